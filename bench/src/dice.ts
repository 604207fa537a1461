import { createWorld, defineGame, random } from "carom";

/** Seeded numbers in [0, 1). */
export type Random = () => number;

export function dice(seed: number | string): Random {
  const world = createWorld(defineGame({ name: "dice", components: [], systems: [] }), { seed, capacity: 1 });
  return () => random(world);
}
