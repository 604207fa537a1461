import { checkWhole } from "../checks/arguments.ts";
import type { World } from "./game.ts";
import { storeOf } from "./store.ts";

/**
 * For a system of a game with `input` and `players`: whether somebody is playing in that seat in this tick. Online,
 * nobody is while it is empty, or its player has lost their connection or has been silent for two seconds.
 */
export function isSeatTaken(world: World, seat: number): boolean {
  const { inputLayout: layout, inputCodes, stepping, game } = storeOf("isSeatTaken", world);
  if (layout?.players === undefined) {
    throw new TypeError(`isSeatTaken: expected a game with input and players, got ${game.name}, which lacks one.`);
  }
  if (!stepping) throw new Error("isSeatTaken: expected a call from a system, got one between ticks.");
  checkWhole("isSeatTaken: seat", seat, 0, layout.players - 1);
  return inputCodes[seat * layout.sizes.length] === 1;
}
