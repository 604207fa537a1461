import { checkOnline } from "carom/testing";
import * as fc from "fast-check";
import { duel } from "../../../apps/battleship/src/rules/index.ts";
import { isMatchOver, TOGETHER_CAPACITY, together } from "../../../apps/survivor/src/rules/index.ts";
import { airHockey, isOver } from "../../../examples/air-hockey/src/rules.ts";

const cell = fc.record({ x: fc.nat(9), y: fc.nat(9) });
const fleet = fc
  .tuple(fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 5, maxLength: 5 }), fc.nat(6))
  .map(([rows, x]) => rows.map((y) => ({ x, y, vertical: false })));

/** Plays so many matches of each online game over a bad network. Horde's are far larger, so it gets a quarter as many. */
export function soakOnline(runs: number, seed: number): void {
  checkOnline(airHockey, { isOver, capacity: 20, runs, seed });
  checkOnline(duel, {
    players: 2,
    idle: null,
    isOver: ({ state }) => state.winner !== null,
    inputs: fc.oneof(fc.record({ shot: cell }), fc.record({ fleet }), fc.constant(null)),
    capacity: 10,
    runs,
    seed,
  });
  checkOnline(together, {
    isOver: isMatchOver,
    options: fc.record({ firstLevel: fc.integer({ min: 1, max: 3 }) }),
    capacity: TOGETHER_CAPACITY,
    ticks: 300,
    runs: Math.ceil(runs / 4),
    seed,
  });
}
