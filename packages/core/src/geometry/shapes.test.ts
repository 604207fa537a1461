import { circlesTouch, penetration, shapesTouch, timeOfImpact, timeOfTouch } from "carom";
import { circlePair } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyShape, pointsOf, uprightBox } from "../fixtures/shapes.ts";
import { impactOn, impactOnSquare } from "./cast.ts";
import { gapSquared } from "./distance.ts";
import { convexOf } from "./shapes.ts";
import { circleImpactOnSquare } from "./square-cast.ts";

const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 9)]));
const moved = (shape, { x, y }, by) => ({ ...shape, x: shape.x + x * by, y: shape.y + y * by });
const grown = (shape, by) => ({ ...shape, radius: (shape.radius ?? 0) + by });
const gapOf = (a, b) => Math.sqrt(gapSquared(convexOf("a", a), convexOf("b", b))) - (a.radius ?? 0) - (b.radius ?? 0);

function cast(shape, to, target) {
  return impactOn(convexOf("target", target), { ...convexOf("mover", shape), fromX: shape.x, fromY: shape.y, ...to });
}

describe("touching", () => {
  it("is the same as for circles, to the bit, and so is its time", () => {
    fc.assert(
      fc.property(circlePair({ swept: true }), ([a, b]) => {
        expect([shapesTouch(a, b), timeOfImpact(a, b)]).toEqual([circlesTouch(a, b), timeOfTouch(a, b)]);
      }),
    );
  });

  it("gives unturned boxes, by the fast path, the gap that the general one does", () => {
    fc.assert(
      fc.property(uprightBox, uprightBox, (a, b) => {
        const [first, second] = [a, b].map((shape) => convexOf("shape", shape));
        const fast = gapSquared(first, second);
        for (const { core } of [first, second]) if (core) core.isUpright = false;
        expect(gapSquared(first, second)).toBe(fast);
      }),
      { numRuns: 10 * fc.readConfigureGlobal().numRuns },
    );
  });

  it("does not depend on which shape comes first, to the bit", () => {
    fc.assert(
      fc.property(anyShape, anyShape, fc.integer({ min: -40, max: 40 }), (a, b, step) => {
        const mover = { ...a, fromX: a.x + step, fromY: a.y - step / 2 };
        expect(gapOf({ ...a, radius: 0 }, { ...b, radius: 0 })).toBe(gapOf({ ...b, radius: 0 }, { ...a, radius: 0 }));
        expect(timeOfImpact(mover, b)).toBe(timeOfImpact(b, mover));
      }),
    );
  });

  it.each([1, 1e6, 1e11])("is exact for boxes edge to edge and corner to corner, %d from the origin", (far) => {
    const box = (x, y) => ({ x: far + x, y: far + y, width: 7, height: 3 });
    const others = [box(7, 1), box(8, 1), box(-7, 3), box(7, 4)];
    expect(others.map((other) => shapesTouch(box(0, 0), other))).toEqual([true, false, true, false]);
  });

  it.each([false, true])("takes either winding (reversed: %s)", (reversed) => {
    const points = pointsOf(0, 0, 40, 0, 0, 30);
    const triangle = { x: 0, y: 0, points: reversed ? points.toReversed() : points };
    expect([5, 4.9].map((radius) => shapesTouch(triangle, { x: 23, y: 19, radius }))).toEqual([true, false]);
  });

  it("works on shapes of no area", () => {
    const flat = { x: 0, y: 0, width: 100, height: 0 };
    const slope = { x: 0, y: 0, points: pointsOf(0, 0, 70, 30, 35, 15) };
    expect(penetration(flat, { x: 0, y: 1, width: 10, height: 10 })).toMatchObject({
      normal: { x: 0, y: 1 },
      depth: 4,
    });
    expect(penetration(flat, { x: 20, y: 0 })).toMatchObject({ depth: 0, point: { x: 20, y: 0 } });
    expect([7, 70, 77].map((x) => shapesTouch(slope, { x, y: (3 * x) / 7 }))).toEqual([true, true, false]);
  });

  it("keeps apart two turned segments on one line", () => {
    fc.assert(
      fc.property(fc.double({ min: -7, max: 7, noNaN: true }), fc.constantFrom(0, Math.PI), (angle, flip) => {
        const segment = { x: 0, y: 0, width: 10, angle };
        const other = { ...segment, x: 30 * Math.cos(angle), y: 30 * Math.sin(angle), angle: angle + flip };
        expect(gapOf(segment, other)).toBeCloseTo(20, 9);
      }),
    );
  });
});

describe("penetration", () => {
  it("takes a shape that is wholly inside out by the nearest side", () => {
    const push = penetration({ x: 0, y: 0, width: 100, height: 60 }, { x: -40, y: 5, radius: 2 });
    expect(push).toEqual({ normal: { x: -1, y: 0 }, depth: 12, point: near({ x: -40, y: 5 }) });
  });

  it("parts two circles on one centre", () => {
    const circle = { x: 3, y: 4, radius: 2 };
    expect(penetration(circle, circle)).toEqual({ normal: { x: 1, y: 0 }, depth: 4, point: { x: 3, y: 4 } });
  });

  it("is the least move that parts them, with a point that is in both", () => {
    fc.assert(
      fc.property(anyShape, anyShape, (a, b) => {
        const push = penetration(a, b);
        expect(push !== undefined).toBe(shapesTouch(a, b));
        if (!push) return;
        expect(Math.hypot(push.normal.x, push.normal.y)).toBeCloseTo(1, 9);
        expect(shapesTouch(a, moved(b, push.normal, push.depth + 1e-6))).toBe(false);
        for (let angle = 0; angle < 6.3; angle += 0.2) {
          const way = { x: Math.cos(angle), y: Math.sin(angle) };
          expect(gapOf(a, moved(b, way, push.depth))).toBeLessThan(1e-9);
        }
        for (const shape of [a, b]) expect(gapOf(shape, push.point)).toBeLessThan(1e-9);
      }),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    );
  });
});

describe("a cast", () => {
  it("has a corner's own normal", () => {
    const hit = cast({ x: 13, y: -20, radius: 5 }, { x: 13, y: 20 }, { x: 5, y: 5, width: 10, height: 10 });
    expect(hit).toEqual({ time: 0.4, point: { x: 10, y: 0 }, normal: { x: 0.6, y: -0.8 } });
  });

  it("meets a thin wall at a slant", () => {
    const wall = { x: 9.05, y: 0, width: 0.1, height: 1e4 };
    const hit = cast({ x: 0, y: 0, height: 20, radius: 4 }, { x: 10, y: 1000 }, wall);
    expect(hit).toMatchObject({ time: expect.closeTo(0.5, 12), normal: { x: -1, y: 0 } });
  });

  it("cannot slip through a corner", () => {
    fc.assert(
      fc.property(fc.double({ min: 0, max: 7, noNaN: true }), fc.constantFrom(0, 1e-15), (angle, radius) => {
        const [x, y] = [Math.cos(angle + Math.PI / 4), Math.sin(angle + Math.PI / 4)];
        const hit = cast(
          { x: 9 * x, y: 9 * y, radius },
          { x: -9 * x, y: -9 * y },
          { x: 0, y: 0, width: 2, height: 2, angle },
        );
        expect(hit.time).toBeCloseTo((9 - Math.SQRT2) / 18, 9);
        expect(hit.normal.x * x + hit.normal.y * y).toBeGreaterThan(0.7);
      }),
    );
  });

  it("stops where they first touch, on the target's edge, and misses only what it never touches", () => {
    const path = fc.record({ x: fc.integer({ min: -90, max: 90 }), y: fc.integer({ min: -90, max: 90 }) });
    fc.assert(
      fc.property(anyShape, anyShape, path, (shape, target, way) => {
        const start = moved(shape, way, -0.5);
        const end = moved(start, way, 1);
        const hit = cast(start, { x: end.x, y: end.y }, target);
        const clearUntil = hit ? hit.time - 1e-6 : 1;
        for (let time = clearUntil; time >= 0; time -= 1 / 32) {
          const push = penetration(moved(start, way, time), target);
          expect(push?.depth ?? 0).toBeLessThan(1e-9);
        }
        if (!hit) return;
        const there = moved(start, way, hit.time);
        expect(gapOf(there, target)).toBeLessThan(1e-9);
        expect(gapOf(hit.point, target)).toBeLessThan(1e-9);
        expect(Math.hypot(hit.normal.x, hit.normal.y)).toBeCloseTo(1, 9);
        if (hit.time === 0) return;
        expect(shapesTouch(grown(there, 1e-6), hit.point)).toBe(true);
        expect(hit.normal.x * way.x + hit.normal.y * way.y).toBeLessThan(1e-4);
        expect(shapesTouch(moved(there, hit.normal, 1e-4), target)).toBe(false);
      }),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    );
  });
});

describe("bad input", () => {
  const polygon = (...numbers) => ({ x: 0, y: 0, points: pointsOf(...numbers) });

  it.each([
    [polygon(0, 0, 10, 0, 0, 10, 10, 10), /b.points: .* crosses itself at point 1, \(10, 0\)/],
    [polygon(0, -10, 6, 8, -9, -3, 9, -3, -6, 8), /crosses itself at point 0/],
    [polygon(0, 0, 9, 0, 0, 9, 0, 0, 9, 0, 0, 9), /goes over itself at point 3/],
    [polygon(0, 0, 8, 0, 4, 0, 9, 0, 0, 9), /goes over itself at point 1/],
    [polygon(0, 0, 1, 1), /expected 3 to 1024 points, got 2/],
    [polygon(...Array(2050).fill(0)), /expected 3 to 1024 points, got 1025/],
    [polygon(0, 0, 1, 1, Number.NaN, 2), /points\[2\].x: .* got NaN/],
    [{ ...polygon(0, 0, 1, 0, 0, 1), width: 2 }, /either points or a width and height/],
    [{ x: 0, y: 0, width: -1 }, /b.width: expected a number from 0/],
    [{ x: 0, y: 0, angle: Number.POSITIVE_INFINITY }, /b.angle: expected a finite number/],
    [{ x: 0 }, /b.y: /],
  ])("is refused, with its place (%#)", (shape, message) => {
    expect(() => shapesTouch({ x: 0, y: 0 }, shape)).toThrow(message);
  });

  it("is not made of repeated points, or of points worked out to lie on an edge", () => {
    const [from, to] = pointsOf(0.1, 0.7, 31.3, 17.9);
    const between = [0.1, 0.3, 1 / 3, 0.9].map((t) => ({
      x: from.x + (to.x - from.x) * t,
      y: from.y + (to.y - from.y) * t,
    }));
    const points = [from, from, ...between, to, { x: 0, y: 20 }, from];
    expect(convexOf("it", { x: 0, y: 0, points }).core.count).toBe(3);
  });
});

it("pushes outwards from within rounding of a turned corner", () => {
  const box = { x: 0, y: 0, width: 20, height: 10, angle: 1.4 };
  const ball = { x: -3.22757722093989, y: 10.704333014385806, radius: 4 };
  const { normal, depth } = penetration(box, ball);
  expect(gapOf(box, moved(ball, normal, depth))).toBeCloseTo(0, 9);
});

it("has every shape touch itself, and every box its centre, even with no area", () => {
  fc.assert(
    fc.property(anyShape, (shape) => {
      const others = shape.points ? [shape] : [shape, { x: shape.x, y: shape.y }];
      for (const other of others) expect([shapesTouch(shape, other), timeOfImpact(shape, other)]).toEqual([true, 0]);
    }),
    { examples: [[{ x: 0, y: 0, width: 24, height: 0, angle: 6 }]] },
  );
});

it("casts a circle at a square, by the fast path, as the general one does", () => {
  const whole = fc.integer({ min: -12, max: 20 });
  const movers = fc.record({ fromX: whole, fromY: whole, x: whole, y: whole, radius: fc.nat(5) });
  const square = { x: 0, y: 0, size: 8 };
  fc.assert(
    fc.property(movers, (mover) => {
      const [fast, general] = [circleImpactOnSquare(square, mover), impactOnSquare(square, mover)];
      expect(fast?.time).toEqual(general && expect.closeTo(general.time, 9));
      // A point on a corner, or as deep behind one face as another, may be given either.
      if (!fast || mover.radius === 0 || fast.time === 0) return;
      expect(fast).toMatchObject({ point: near(general.point), normal: near(general.normal) });
    }),
    { numRuns: 20 * fc.readConfigureGlobal().numRuns },
  );
});

it("gives a point in both for a great circle at the end of a thin box, whose two corners are equally near", () => {
  const circle = { x: -999999999994, y: 417051000028, radius: 95154743256 };
  const box = { x: -440844736486.03235, y: 213201644595.78503, width: 1e12, height: 16, angle: 2.792 };
  const { point } = penetration(circle, box);
  expect(gapOf({ ...point, radius: 0 }, { ...box, radius: 0 })).toBeLessThan(1);
});

it("has no impact for a very long path that ends in line with an edge, just short of it", () => {
  const level = { x: -183.2, y: 3, fromX: -160.2, fromY: 33, width: 22, height: 0 };
  const upright = { x: -195.2, y: -2.5, fromX: -559398000432.2, fromY: 17.5, width: 0, height: 11 };
  expect(timeOfImpact(level, upright)).toBeUndefined();
});
