/**
 * Joining a room of `carom/server`, with Colyseus's client.
 *
 * @module carom/online
 */

export type { Lobby, MatchResult, Member } from "../../net/src/internal.ts";
export { type LobbyOptions, type LobbyView, showLobby } from "./lobby/show-lobby.ts";
export { joinParty, type Party, type PartyOptions } from "./party.ts";
