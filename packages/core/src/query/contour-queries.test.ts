import {
  castCircle,
  castRay,
  castRayAll,
  castShape,
  collisions,
  confine,
  contacts,
  createGrid,
  cull,
  firstHits,
  movement,
  Polygon,
  queryNearest,
  queryPoint,
  queryRectangle,
  queryShape,
  Static,
  select,
  shapeOf,
  step,
  timeOfImpact,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyContour, CUP, concaveShape, edgesOf, gapBetween, signedDistance } from "../fixtures/contours.ts";
import { add, shapeWorld } from "../fixtures/shape-world.ts";
import { anyShape, pointsOf } from "../fixtures/shapes.ts";
import { convexOf } from "../geometry/shapes.ts";

const whole = fc.integer({ min: -30, max: 30 });
const place = fc.record({ x: whole, y: whole });
const moved = (from, way, by) => ({ x: from.x + way.x * by, y: from.y + way.y * by });
const wayOf = (from, to) => moved(to, from, -1);
const worldOf = (...shapes) => shapeWorld(shapes, 16);
const cup = { x: 0, y: 0, points: CUP };
const floor = { x: 0, y: 0, points: pointsOf(0, 0, 10, 0, 20, 0, 30, 0, 30, -20), chain: "open" };

const scenes = fc.array(
  fc
    .tuple(fc.oneof(anyContour, anyShape), place, fc.boolean())
    .map(([shape, at, isStatic]) => ({ ...shape, ...at, isStatic, radius: shape.radius + 0.01 })),
  { minLength: 1, maxLength: 6 },
);

it("finds one contact for each pair that brute force finds, among movers and statics", () => {
  fc.assert(
    fc.property(scenes, fc.boolean(), (shapes, swept) => {
      const world = worldOf(...shapes);
      step(world, collisions({ swept }));
      const expected = shapes.flatMap((a, i) =>
        shapes.flatMap((b, j) =>
          i < j && !(a.isStatic && b.isStatic) && gapBetween(a, b) < 0 ? [[i + 1, j + 1]] : [],
        ),
      );
      expect([...contacts(world)].map(({ a, b }) => [a, b])).toEqual(expected);
    }),
  );
});

it("answers overlaps and the nearest as brute force does", () => {
  fc.assert(
    fc.property(scenes, anyContour, place, (shapes, probe, at) => {
      const world = worldOf(...shapes);
      const touching = (other) => select(world).filter((entity) => gapBetween(shapes[entity - 1], other) < 0);
      expect(queryShape(world, probe)).toEqual(touching(probe));
      expect(queryPoint(world, at)).toEqual(touching(at));
      expect(queryRectangle(world, { ...at, width: 6, height: 2 })).toEqual(
        touching({ x: at.x + 3, y: at.y + 1, width: 6, height: 2 }),
      );
      const least = Math.min(...shapes.map((shape) => gapBetween(shape, at)));
      expect(queryNearest(world, at).distance).toBeCloseTo(Math.max(least, 0), 9);
    }),
  );
});

describe("a cast", () => {
  it("from clear of a shape, or from in it, hits when they first touch, and on its edge", () => {
    fc.assert(
      fc.property(anyContour, fc.oneof(anyShape, anyContour), place, place, fc.boolean(), (a, b, from, to, swaps) => {
        const [target, mover] = swaps ? [b, { ...a, ...from }] : [a, { ...b, ...from }];
        const gap = gapBetween(target, mover);
        const hit = castShape(worldOf(target), mover, to);
        if (Math.abs(gap) < 1e-6) return;
        const time = timeOfImpact(target, { ...mover, ...to, fromX: from.x, fromY: from.y });
        expect(hit?.time).toEqual(time && expect.closeTo(time, 9));
        if (!hit) return;
        expect(signedDistance(target, moved(hit.point, hit.normal, -target.radius))).toBeCloseTo(0, 9);
        if (time > 0)
          expect(gapBetween({ ...mover, ...moved(from, wayOf(from, to), time) }, hit.point)).toBeLessThan(1e-6);
      }),
    );
  });

  it("from inside a polygon hits it at once, at the nearest edge, with a normal out of it", () => {
    fc.assert(
      fc.property(concaveShape, place, place, (shape, near, to) => {
        const from = moved(shape, near, 1 / 4);
        const depth = -signedDistance(shape, from);
        if (depth < 1e-6) return;
        const hits = castRayAll(worldOf(shape), from, to);
        expect(hits.map(({ time }) => time)).toEqual([0]);
        const { x, y } = moved(from, hits[0].normal, depth + shape.radius);
        expect(hits[0].point).toEqual({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
      }),
    );
  });

  it("from a point on an edge hits at once if it goes in, and otherwise only what it meets later", () => {
    const share = fc.constantFrom(0.1, 1 / 3, 0.5, 0.77);
    fc.assert(
      fc.property(concaveShape, fc.nat(), share, place, (rounded, index, along, way) => {
        const shape = { ...rounded, radius: 0 };
        const [start, end] = edgesOf(shape)[index % shape.points.length];
        const from = moved(start, wayOf(start, end), along);
        const soon = signedDistance(shape, moved(from, way, 1e-5));
        if (Math.abs(soon) < 1e-9) return;
        const hit = castRay(worldOf(shape), from, moved(from, way, 1));
        if (soon < 0) expect(hit.time).toBeCloseTo(0, 9);
        else expect(hit?.time ?? 1).toBeGreaterThan(1e-5);
      }),
    );
  });

  it("from a polygon's corner hits it at once only if it goes in, and from a chain's joint never", () => {
    fc.assert(
      fc.property(concaveShape, fc.nat(), place, (rounded, index, way) => {
        const shape = { ...rounded, radius: 0 };
        const [from] = edgesOf(shape)[index % shape.points.length];
        const soon = signedDistance(shape, moved(from, way, 1e-5));
        if (Math.abs(soon) < 1e-9) return;
        const timeAt = (target) => castRay(worldOf(target), from, moved(from, way, 1))?.time ?? 1;
        expect(timeAt({ ...shape, chain: "loop" })).toBeGreaterThan(1e-5);
        if (soon < 0) expect(timeAt(shape)).toBeCloseTo(0, 9);
        else if (convexOf("it", shape).core.contour) expect(timeAt(shape)).toBeGreaterThan(1e-5);
      }),
    );
  });

  it.each([
    ["into the hollow", [15, -20, 15, 60], { time: 0.5, normal: { x: 0, y: -1 } }],
    ["from one wall of the hollow to the other", [10, 5, 30, 5], { time: 0.5, normal: { x: -1, y: 0 } }],
    ["along the floor to the wall", [12, 20, 28, 20], { time: 0.5, normal: { x: -1, y: 0 } }],
    ["along the rim, and over the hollow", [5, 0, 45, 0], undefined],
    ["out of an inner corner", [10, 20, 15, 10], undefined],
    ["into an inner corner, from it", [10, 20, 5, 25], { time: 0 }],
    ["away from an outer corner", [10, 0, 15, 5], undefined],
    ["from an outer corner through the cup", [0, 30, 30, 0], { time: 0 }],
  ])("of a ray at a cup goes %s", (_, numbers, expected) => {
    const hit = castRay(worldOf(cup), ...pointsOf(...numbers));
    expect(hit).toEqual(expected && expect.objectContaining(expected));
  });

  it("meets a chain from either side, and a drum from within", () => {
    const world = worldOf({ ...cup, chain: "loop" });
    expect(castRay(world, { x: 5, y: 25 }, { x: 5, y: 35 })).toMatchObject({ time: 0.5, normal: { x: 0, y: -1 } });
    expect(castRay(world, { x: 5, y: 35 }, { x: 5, y: 25 })).toMatchObject({ time: 0.5, normal: { x: 0, y: 1 } });
  });

  it("catches on no joint of a level chain", () => {
    const world = worldOf(floor);
    const box = { x: 8, y: -2, width: 4, height: 4 };
    const wall = { time: 0.5, normal: { x: -1, y: 0 } };
    expect(castCircle(world, { x: 8, y: -2, radius: 2 }, { x: 48, y: -2 })).toMatchObject(wall);
    expect(castShape(world, box, { x: 48, y: -2 })).toMatchObject(wall);
    expect(castShape(world, box, { x: 12, y: -9 })).toBeUndefined();
    for (const x of [8, 12, 18, 22]) {
      for (const way of [-4, 4])
        expect(castShape(world, { ...box, x: x - way, y: -6 }, { x: x + way, y: 2 }).normal).toEqual({ x: 0, y: -1 });
    }
  });

  it("of a cup leaves a box or a wall that is in its hollow, and hits it with its other side", () => {
    const grid = createGrid({ width: 9, height: 9, cellSize: 5, blocked: (x, y) => x === 2 && y === 1 });
    const box = { x: 12.5, y: 7.5, width: 5, height: 5 };
    const expected = { time: 0.5, normal: { x: 1, y: 0 } };
    expect(castShape(worldOf(box), cup, { x: -10, y: 0 })).toMatchObject(expected);
    expect(castShape(worldOf(), cup, { x: -10, y: 0 }, { grid })).toMatchObject({ ...expected, cell: { x: 2, y: 1 } });
    expect(castShape(worldOf(), cup, { x: 10, y: 0 }, { grid })).toMatchObject({ time: 0 });
    expect(castShape(worldOf(), cup, { x: 0, y: 40 }, { grid })).toBeUndefined();
  });
});

it.each([
  ["a peg", 0, { b: 2, time: 0.5 }],
  ["a wall", 47, { time: 0.75, cell: { x: 12, y: 1 } }],
])("sweeps a cup over %s, which it hits with the floor of its hollow", (_, x, expected) => {
  const grid = createGrid({ width: 20, height: 9, cellSize: 5, blocked: (x, y) => x === 12 && y === 1 });
  const world = worldOf();
  add(world, { ...cup, x, y: 20 }, Velocity({ y: -40 }));
  add(world, { x: 15, y: 19, radius: 1, isStatic: true });
  const hits = [];
  step(world, () => {
    movement()(world);
    collisions()(world);
    hits.push(...firstHits(world, Polygon, Static, { grid }));
  });
  expect(hits).toMatchObject([expected]);
});

it("culls a cup that has the bounds in its hollow, and confines one by its turned corners", () => {
  const world = worldOf(cup, { ...cup, x: 8 });
  step(world, cull({ bounds: { x: 12, y: 2, width: 4, height: 4 }, by: "shape" }));
  expect([...select(world)]).toEqual([2]);

  const wedge = worldOf({ x: 0, y: 0, points: pointsOf(0, 0, 10, 0, 2, 2, 0, 10), angle: -0.75 * Math.PI });
  step(wedge, confine({ bounds: { x: -99, y: -99, width: 99, height: 199 }, by: "shape" }));
  expect(shapeOf(wedge, 1).x).toBeCloseTo(-10 * Math.SQRT1_2, 9);
});
