/**
 * Rooms for online games, on Colyseus. It runs in Node.
 *
 * @module carom/server
 */

export { attachRooms, type Rooms, type RoomsOptions } from "./attach-rooms.ts";
export { type CustomRoomRules, customRoom, type GameRoom, type Referee } from "./room/custom-room.ts";
export { type RollbackRoomRules, rollbackRoom } from "./room/rollback-room.ts";
export { roomsPlugin } from "./vite-plugin.ts";
