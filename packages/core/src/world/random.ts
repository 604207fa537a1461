import { checkWhole } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { nextWhole, WHOLE_VALUES } from "../math/generator.ts";
import type { World } from "./game.ts";
import { storeOf } from "./store.ts";

const MAX_BOUND = 1e15;

/** The next number in [0, 1) from the world's seeded generator. */
export function random(world: World): number {
  return nextWhole(storeOf("random", world).generator) / WHOLE_VALUES;
}

/** A whole number from `min` to `max`, both included and all equally likely. */
export function randomInt(world: World, min: number, max: number): number {
  const { generator } = storeOf("randomInt", world);
  checkWhole("randomInt: min", min, -MAX_BOUND, MAX_BOUND);
  checkWhole("randomInt: max", max, min, MAX_BOUND);
  const count = max - min + 1;
  // Draws past the last whole multiple of `count` would favour the low numbers.
  const fairDraws = WHOLE_VALUES - (WHOLE_VALUES % count);
  let draw = nextWhole(generator);
  while (draw >= fairDraws) draw = nextWhole(generator);
  return min + (draw % count);
}

/** One of the items, all equally likely. */
export function randomPick<T>(world: World, items: ArrayLike<T>): T {
  if (!(items?.length > 0)) throw badInput("randomPick", "an array with at least one item", items);
  return items[randomInt(world, 0, items.length - 1)];
}
