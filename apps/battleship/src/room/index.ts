import { customRoom, type GameRoom } from "carom/server";
import { duel } from "../rules/index.ts";
import { startReferee } from "./referee.ts";

export const room: GameRoom = customRoom(duel, { players: 2, start: startReferee });
