import { penetration, shapesTouch, timeOfImpact } from "carom";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { anyContour, CUP, concaveShape, gapBetween, ringOf, signedDistance } from "../fixtures/contours.ts";
import { anyShape, pointsOf } from "../fixtures/shapes.ts";
import { impactOn } from "./cast.ts";
import { difference } from "./difference.ts";
import { gapSquared, touches } from "./distance.ts";
import { convexOf } from "./shapes.ts";

const other = fc.oneof(anyShape, anyContour);
const whole = fc.integer({ min: -30, max: 30 });
const place = fc.record({ x: whole, y: whole });
const moved = (shape, way, by) => ({ ...shape, x: shape.x + way.x * by, y: shape.y + way.y * by });
const cup = { x: 0, y: 0, points: CUP };

it("measures the gap that brute force does, in either order", () => {
  fc.assert(
    fc.property(anyContour, other, place, (a, shape, at) => {
      const b = { ...shape, ...at };
      const [first, second, gap] = [convexOf("a", a), convexOf("b", b), gapBetween(a, b)];
      expect(Math.sqrt(gapSquared(first, second)) - a.radius - b.radius).toBeCloseTo(gap, 9);
      expect(gapSquared(second, first)).toBe(gapSquared(first, second));
      if (Math.abs(gap) > 1e-9) expect(shapesTouch(a, b)).toBe(gap < 0);
      expect(penetration(a, b) !== undefined).toBe(shapesTouch(a, b));
    }),
  );
});

it("times the first touch: they touch then, and are apart before", () => {
  fc.assert(
    fc.property(anyContour, other, place, place, (a, b, from, to) => {
      const way = { x: to.x - from.x, y: to.y - from.y };
      const gapAt = (time) => gapBetween(a, moved({ ...b, ...from }, way, time));
      const mover = { ...b, ...to, fromX: from.x, fromY: from.y };
      const time = timeOfImpact(a, mover);
      expect(timeOfImpact(mover, a)).toBe(time);
      if (time !== undefined) expect(gapAt(time)).toBeLessThan(1e-9);
      // With no radius the gap does not go below 0, so these are made a little thicker.
      const thicker = timeOfImpact({ ...a, radius: a.radius + 1e-6 }, mover);
      for (let before = (thicker ?? 1) - 1e-9; before > 0; before -= 1 / 8) expect(gapAt(before)).toBeGreaterThan(0);
      if (time > 0) expect(gapAt(time)).toBeGreaterThan(-1e-9);
      if (shapesTouch(a, { ...b, ...to })) expect(time).toBeLessThanOrEqual(1);
    }),
  );
});

it.each([
  ["a point in a cup's hollow", cup, { x: 15, y: 10 }, false],
  ["a ball that just fits it", cup, { x: 15, y: 10, radius: 5 }, true],
  ["a point on its inner corner", cup, { x: 10, y: 20 }, true],
  ["a point level with its corners", cup, { x: 5, y: 20 }, true],
  ["a point outside, level with its rim", cup, { x: -1, y: 0 }, false],
  ["a box round all of it", cup, { x: 0, y: 0, width: 99, height: 99 }, true],
  ["a chain wholly inside it", cup, { x: 2, y: 2, points: pointsOf(0, 0, 1, 9), chain: "open" }, true],
  ["a point inside a loop", { ...cup, chain: "loop" }, { x: 5, y: 5 }, false],
  ["a point on a loop's closing segment", { ...cup, chain: "loop" }, { x: 0, y: 15 }, true],
  ["that point, if the chain is open", { ...cup, chain: "open" }, { x: 0, y: 15 }, false],
])("knows whether it touches %s", (_, a, b, expected) => {
  expect([shapesTouch(a, b), shapesTouch(b, a)]).toEqual([expected, expected]);
});

it("treats a convex polygon of 1,024 corners as any other", () => {
  const disc = { x: 0, y: 0, points: ringOf(1024, () => 100), angle: 1 };
  expect(penetration(disc, { ...disc, x: 150 }).depth).toBeCloseTo(50, 2);
  expect(timeOfImpact(disc, { ...disc, fromX: 400, fromY: 0 })).toBeCloseTo(0.5, 4);
});

it("looks at only a few segments of a long chain, at any angle", () => {
  const drum = convexOf("drum", { x: 0, y: 0, points: ringOf(20_000, () => 1e4), chain: "loop", angle: 1 });
  const tests = vi.spyOn(difference, "set");
  expect(touches(drum, { x: 9999, y: 0, radius: 2 })).toBe(true);
  expect(touches(drum, { x: 0, y: 0, radius: 2 })).toBe(false);
  expect(impactOn(drum, { fromX: 0, fromY: 0, x: 12_000, y: 16_000, radius: 0 }).time).toBeCloseTo(0.5, 6);
  expect(tests.mock.calls.length).toBeLessThan(20);
  tests.mockRestore();
});

describe("penetration", () => {
  it("takes a circle out by the nearest edge, from inside or outside", () => {
    fc.assert(
      fc.property(anyContour, place, fc.integer({ min: 1, max: 9 }), (shape, at, radius) => {
        const [push, distance] = [penetration(shape, { ...at, radius }), signedDistance(shape, at)];
        if (!push) return;
        expect(push.depth).toBeCloseTo(radius + shape.radius - distance, 9);
        expect(signedDistance(shape, moved(at, push.normal, -distance))).toBeCloseTo(0, 9);
        expect(penetration({ ...at, radius }, shape).depth).toBeCloseTo(push.depth, 9);
      }),
    );
  });

  it("gives a unit normal, and a point that is in both", () => {
    fc.assert(
      fc.property(concaveShape, other, (a, b) => {
        const push = penetration(a, b);
        if (!push) return;
        expect(Math.hypot(push.normal.x, push.normal.y)).toBeCloseTo(1, 9);
        for (const shape of [a, b]) expect(gapBetween(shape, push.point)).toBeLessThan(1e-9);
      }),
    );
  });

  it.each([19, 20, 22])("lifts a box at a height of %d out of a cup's floor", (y) => {
    const box = { x: 15, y, width: 4, height: 6 };
    expect(penetration(cup, box)).toMatchObject({ normal: { x: 0, y: -1 }, depth: y - 17 });
    expect(penetration(box, cup)).toMatchObject({ normal: { x: 0, y: 1 }, depth: y - 17 });
  });
});
