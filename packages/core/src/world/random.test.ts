import { createWorld, defineGame, random, randomInt, randomPick } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";

const game = defineGame({ name: "dice", components: [], systems: [] });
const seeded = (seed) => createWorld(game, { seed, capacity: 1 });
const draw = (world, count, next = random) => Array.from({ length: count }, () => next(world));

/** Pearson's statistic, which has a mean of one less than the number of bins. */
function chiSquared(values, bins) {
  const counts = Array(bins).fill(0);
  for (const value of values) counts[Math.floor(value * bins)]++;
  return counts.reduce((sum, count) => sum + (count - values.length / bins) ** 2 / (values.length / bins), 0);
}

it("gives the numbers that it always has", () => {
  expect(draw(seeded(7), 3)).toMatchInlineSnapshot(`
    [
      0.36725683365701867,
      0.7796884931804665,
      0.9479172837114924,
    ]
  `);
});

it("takes a seed as a number or as its text, and 0 by default", () => {
  expect(random(seeded("7"))).toBe(random(seeded(7)));
  expect(random(seeded(undefined))).toBe(random(seeded(0)));
});

it("is even within one run, and across the first numbers of neighbouring seeds", () => {
  const firsts = Array.from({ length: 5000 }, (_, seed) => random(seeded(seed)));
  expect(new Set(firsts).size).toBe(5000);
  // With 50 bins, one fair generator in a thousand passes 85.
  expect(chiSquared(firsts, 50)).toBeLessThan(85);
  expect(chiSquared(draw(seeded(1), 50_000), 50)).toBeLessThan(85);
});

it("gives whole numbers within both ends", () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), fc.integer({ min: 0, max: 1e14 }), (seed, min, span) => {
      const value = randomInt(seeded(seed), min, min + span);
      return Number.isInteger(value) && value >= min && value <= min + span;
    }),
  );
});

it("reaches both ends, and every item", () => {
  expect(new Set(draw(seeded(1), 99, (world) => randomInt(world, -1, 1)))).toEqual(new Set([-1, 0, 1]));
  expect(new Set(draw(seeded(1), 99, (world) => randomPick(world, ["a", "b"])))).toEqual(new Set(["a", "b"]));
});

it("refuses an empty range without drawing", () => {
  const world = seeded(1);
  expect(() => randomInt(world, 5, 4)).toThrow(/max: expected a whole number from 5/);
  expect(() => randomInt(world, 0.5, 4)).toThrow(/min: expected a whole number/);
  expect(() => randomPick(world, [])).toThrow(/at least one item/);
  expect(random(world)).toBe(random(seeded(1)));
});
