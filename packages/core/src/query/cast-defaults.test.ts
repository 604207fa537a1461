import * as carom from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { add, SHAPE_COMPONENTS } from "../fixtures/shape-world.ts";

const { Body, Collider, NONE, Position, Velocity, castCircle, castRay, castRayAll, castShape, spawn, step } = carom;
const [Shot, Enemy] = ["Shot", "Enemy"].map((name) => carom.component(name));
const worldOf = (...systems) =>
  carom.createWorld(
    carom.defineGame({ name: "range", components: [...SHAPE_COMPONENTS, Body, Shot, Enemy], systems }),
    { capacity: 20 },
  );
const gridOf = (...rows) =>
  carom.createGrid({ width: rows[0].length, height: rows.length, cellSize: 10, blocked: (x, y) => rows[y][x] === "#" });
const at = (x, y) => ({ x, y });
const plus = (point, way, length) => at(point.x + way.x * length, point.y + way.y * length);

describe("a cast from where another hit", () => {
  const real = (min, max) => fc.integer({ min: 0, max: 1e6 }).map((n) => min + ((max - min) * n) / 1_000_003);
  const TRIANGLE = [at(-9, -7), at(11, -3), at(1, 13)];
  const core = fc.oneof(
    fc.constant({}),
    fc.record({ width: real(1, 400), height: real(1, 40) }),
    fc.constant({ points: TRIANGLE }),
  );
  const scene = fc.record({
    middle: fc.constantFrom(0, 1000.3, -7e6),
    core,
    radius: fc.oneof(fc.constant(0), real(1, 20)),
    angle: fc.oneof(fc.constant(0), real(0, 6)),
    bearing: real(0, 6.28),
    mover: fc.constantFrom({ radius: 0 }, { radius: 2.7 }, { radius: 0, width: 3.1, height: 5.3, angle: 0.4 }),
    length: fc.constantFrom(0.01, 30, 1e6),
    isStatic: fc.boolean(),
  });

  it("does not hit that surface by leaving it or going along it, and does by going in", () => {
    fc.assert(
      fc.property(scene, ({ middle, core, radius, angle, bearing, mover, length, isStatic }) => {
        fc.pre(radius > 0 || Object.keys(core).length > 0);
        const [world, centre] = [worldOf(), at(middle, middle)];
        add(world, { ...centre, ...core, radius, angle, isStatic });
        const way = at(Math.cos(bearing), Math.sin(bearing));
        const from = plus(centre, way, 700);
        const { point, normal, time } = castShape(world, { ...mover, ...from }, centre);
        const stop = mover.radius === 0 && !mover.width ? point : plus(from, way, -700 * time);
        const again = (x, y) => castShape(world, { ...mover, ...stop }, plus(stop, at(x, y), length));
        const { x, y } = normal;
        expect([again(x, y), again(way.x, way.y), again(-y, x), again(y, -x), again(x - y, y + x)]).toEqual(
          Array(5).fill(undefined),
        );
        expect(again(-x, -y).time * length).toBeLessThan(1e-6);
      }),
    );
  });

  it.each([
    ["a turned segment", { width: 20, height: 0, angle: 0.5 }, (i) => at(0.07 * i - 3, 0.03 * i - 1)],
    ["a sharp corner", { points: [at(10, 0), at(-8, 7), at(-5, -9)] }, () => at(10, 0)],
  ])("does not hit %s again, going back or along the normal", (_, core, aimOf) => {
    const world = worldOf();
    add(world, { x: 300, y: 300, ...core });
    for (let i = 0; i < 100; i++) {
      const [from, aim] = [at(340, 240 + 0.6 * i), plus(at(300, 300), aimOf(i), 1)];
      const { point, normal } = castRay(world, from, plus(aim, at(aim.x - from.x, aim.y - from.y), 1));
      expect([castRay(world, point, from), castRay(world, point, plus(point, normal, 30))]).toEqual([
        undefined,
        undefined,
      ]);
    }
  });

  it("still hits at time 0 what it starts inside, and what it touches and stays at", () => {
    const world = worldOf();
    add(world, { x: 0, y: 0, width: 20, height: 20 });
    expect(castRay(world, at(9.999999, 0), at(50, 0))).toMatchObject({ entity: 1, time: 0 });
    expect(castRay(world, at(10, 0), at(10, 0))).toMatchObject({ entity: 1, time: 0 });
  });

  it.each(["cells", "boxes"])("goes along a floor of %s to the wall that stands on it, and through no seam", (kind) => {
    const rows = ["....#", "#####", "#####"];
    const [world, options] = [worldOf(), kind === "cells" ? { grid: gridOf(...rows) } : {}];
    for (const [y, row] of kind === "boxes" ? rows.entries() : []) {
      for (const [x, mark] of [...row].entries())
        if (mark === "#") add(world, { x: 10 * x + 5, y: 10 * y + 5, width: 10, height: 10 });
    }
    const { point } = castRay(world, at(1, 1), at(7, 19), options);
    expect(castRayAll(world, point, at(100, 10), options).map((hit) => hit.point)).toEqual([at(40, 10)]);
    expect(castCircle(world, { x: 4, y: 8, radius: 2 }, at(104, 8), options).time).toBeCloseTo(0.34);
    expect(castRay(world, at(40, 10), at(-50, 10), options)).toBeUndefined();
    expect(castRay(world, at(15, 20), at(45, 20), options).time).toBe(0);
  });

  it("hits what it only grazes, if it did not start along it", () => {
    const world = worldOf();
    add(world, { x: 20, y: 5, radius: 5 });
    expect(castRay(world, at(0, 0), at(40, 0))).toMatchObject({ entity: 1, time: 0.5 });
  });
});

describe("the walls that a game makes solid", () => {
  const grid = gridOf(".....#....");

  it.each([
    ["physics", [carom.physics({ grid })]],
    ["solidWalls", [carom.movement(), carom.solidWalls({ grid, only: Body })]],
    ["a system within when", [carom.when(() => true, [carom.physics({ grid })])]],
  ])("by %s stop casts and firstHits, unless the call says otherwise", (_, systems) => {
    const world = worldOf(...systems, carom.collisions());
    const shot = spawn(world, Shot, Position(at(0, 5)), Velocity({ x: 100 }), Collider);
    const enemy = spawn(world, Enemy, Position(at(80, 5)), Collider({ radius: 4 }));
    const ray = (options) => castRay(world, at(10, 5), at(90, 5), options);
    expect([ray(), ray({ grid: false }).entity]).toMatchObject([{ entity: NONE, cell: at(5, 0) }, enemy]);
    expect(ray({ grid: gridOf("..#") }).cell).toEqual(at(2, 0));
    step(world);
    expect([...carom.firstHits(world, Shot, Enemy)]).toEqual([{ a: shot, b: NONE, time: 0.5, cell: at(5, 0) }]);
    expect([...carom.firstHits(world, Shot, Enemy, { grid: false })]).toEqual([{ a: shot, b: enemy, time: 0.76 }]);
  });

  it("are no first hit for a body that they stop anyway", () => {
    const world = worldOf(carom.physics({ grid }), carom.collisions());
    spawn(world, Shot, Position(at(40, 5)), Velocity({ x: 30 }), Collider({ radius: 2 }), Body);
    step(world);
    expect([...carom.firstHits(world, Shot, Enemy)]).toEqual([]);
    expect(carom.firstHits(world, Shot, Enemy, { grid })).toHaveLength(1);
  });

  it("do not include a grid that is only chased round", () => {
    expect(castRay(worldOf(carom.chase({ grid })), at(10, 5), at(90, 5))).toBeUndefined();
  });
});
