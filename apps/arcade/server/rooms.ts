// The arcade's rooms, for `npm start` and `npm run serve`.
import { togetherRoom } from "@carom/survivor/room";

export const hordeTogether = togetherRoom();
export { room as battleship } from "@carom/battleship/room";
export { room as airHockey } from "../../../examples/air-hockey/src/rooms.ts";
