import type { Lobby, Member } from "../../../net/src/internal.ts";

export function memberLine({ name, ready, connected }: Member, isMe: boolean): string {
  const state = connected ? (ready ? "ready" : "not ready") : "reconnecting…";
  return `\u2068${name}\u2069${isMe ? " (you)" : ""}: ${state}`;
}

export function prompt({ phase, minPlayers, members, seat }: Lobby): string {
  const missing = minPlayers - members.filter(Boolean).length;
  if (missing > 0)
    return `Send the link or the code. Waiting for ${missing === 1 ? "one more player" : `${missing} more players`}.`;
  if (members[seat]?.ready) return "Waiting for the others to be ready.";
  return phase === "over"
    ? "Another match starts when everyone asks for it."
    : "The match starts when everyone is ready.";
}

/** What a player should know in the middle of a match, if anything. */
export function notice(lobby: Lobby, code: string): string {
  const away = lobby.members.find((member) => member && !member.connected);
  if (away) return `\u2068${away.name}\u2069 is reconnecting…`;
  return isShort(lobby) ? `A player has left. The code ${code} lets one in.` : "";
}

export function isShort({ members, minPlayers }: Lobby): boolean {
  return members.filter(Boolean).length < minPlayers;
}
