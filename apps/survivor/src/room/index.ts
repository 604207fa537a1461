import { type GameRoom, rollbackRoom } from "carom/server";
import {
  completeTogetherOptions,
  isMatchOver,
  TOGETHER_CAPACITY,
  type TogetherOptions,
  together,
} from "../rules/index.ts";

/** A room for Horde together. Two can start a match, two more can join it, and others can watch. */
export function togetherRoom(options: Omit<TogetherOptions, "firstLevel"> = {}): GameRoom {
  const levels = Array.from({ length: completeTogetherOptions(options).lastLevel }, (_, index) => index + 1);
  return rollbackRoom(together, {
    isOver: isMatchOver,
    minPlayers: 2,
    spectators: 8,
    countIn: 3,
    choices: { firstLevel: levels },
    capacity: TOGETHER_CAPACITY,
    options,
  });
}
