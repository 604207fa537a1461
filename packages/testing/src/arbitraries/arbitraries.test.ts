import { circle, circlePair, inputSequence, scene, velocity } from "carom/testing";
import fc from "fast-check";
import { expect, it } from "vitest";

const simplest = (arbitrary) => fc.check(fc.property(arbitrary, () => false)).counterexample[0];

it("shrinks each arbitrary to its plainest value", () => {
  const point = { x: 0, y: 0, radius: 0 };
  expect([circle(), circlePair(), velocity(), inputSequence(fc.nat())].map(simplest)).toEqual([
    point,
    [point, point],
    { x: 0, y: 0 },
    [0],
  ]);
});

it("keeps to whole numbers when asked", () => {
  const values = fc
    .sample(scene({ whole: true, swept: true }), 200)
    .flat()
    .flatMap(Object.values);
  expect(values.length).toBeGreaterThan(1000);
  expect(values.filter((value) => !Number.isInteger(value))).toEqual([]);
});

it("gives velocities that are still, along an axis and fast, all within the limit", () => {
  const all = fc.sample(velocity({ max: 200 }), 500);
  const share = (test) => all.filter(test).length / all.length;
  expect(share(({ x, y }) => Math.abs(x) <= 200 && Math.abs(y) <= 200)).toBe(1);
  expect(share(({ x, y }) => x === 0 && y === 0)).toBeGreaterThan(0.1);
  expect(share(({ x, y }) => (x === 0) !== (y === 0))).toBeGreaterThan(0.1);
  expect(share(({ x, y }) => Math.hypot(x, y) > 100)).toBeGreaterThan(0.1);
});

it("gives input sequences with single taps and long holds, within the limit", () => {
  const texts = fc
    .sample(inputSequence(fc.constantFrom("a", "b"), { maxTicks: 100 }), 100)
    .map((inputs) => inputs.join(""));
  expect(Math.max(...texts.map(({ length }) => length))).toBe(100);
  expect(texts.filter((text) => text.includes("aba")).length).toBeGreaterThan(20);
  expect(texts.filter((text) => text.includes("b".repeat(25))).length).toBeGreaterThan(20);
});
