// What `carom serve` hosts.
import { rollbackRoom } from "carom/server";
import { airHockey, isOver, resultOf } from "./rules.ts";

export const room = rollbackRoom(airHockey, {
  isOver,
  result: resultOf,
  choices: { seconds: [120, 60, 300] },
  countIn: 3,
  spectators: 8,
  capacity: 20,
});
