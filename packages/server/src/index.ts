/**
 * Rooms for online games, on Colyseus. It runs in Node.
 *
 * @module carom/server
 */

export type { MatchResult } from "../../net/src/internal.ts";
export { attachRooms, type Rooms, type RoomsOptions } from "./attach-rooms.ts";
export { customRoom, type GameRoom } from "./room/custom-room.ts";
export type { CustomRoomRules, Referee } from "./room/referee.ts";
export { type RollbackRoomRules, rollbackRoom } from "./room/rollback-room.ts";
export { roomsPlugin } from "./vite-plugin.ts";
