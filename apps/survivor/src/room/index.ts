import { type GameRoom, rollbackRoom } from "carom/server";
import { isMatchOver, TOGETHER_CAPACITY, type TogetherOptions, together } from "../rules/index.ts";

/** A room for Horde together. Two can start a match, and two more can join it. */
export function togetherRoom(options: TogetherOptions = {}): GameRoom {
  return rollbackRoom(together, { isOver: isMatchOver, minPlayers: 2, capacity: TOGETHER_CAPACITY, options });
}
