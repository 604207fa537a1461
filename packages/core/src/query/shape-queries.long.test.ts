import {
  Box,
  castCircle,
  castRay,
  castRayAll,
  castShape,
  columns,
  createGrid,
  detach,
  NONE,
  queryCircle,
  queryNearest,
  queryPoint,
  queryRectangle,
  queryShape,
  shapesTouch,
  timeOfImpact,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hitsOf } from "../fixtures/cast-oracle.ts";
import { changer, changes, pieces, piecesIn, shapeWorld } from "../fixtures/shape-world.ts";
import { anyShape } from "../fixtures/shapes.ts";
import { gapSquared } from "../geometry/distance.ts";
import { convexOf } from "../geometry/shapes.ts";

const idsOf = (all) => all.map(({ entity }) => entity);
const brief = (hit) => hit && { entity: hit.entity, time: hit.time };
const near = ({ x, y }) => ({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });

describe("against brute force", () => {
  const round = fc.record({
    changed: changes,
    // Enough to have an index built, or not.
    earlier: fc.constantFrom(0, 40),
    from: fc.nat(),
    to: fc.nat(),
    mask: fc.constantFrom(undefined, 1, 6),
    except: fc.nat(3),
  });

  function check(holds) {
    fc.assert(
      fc.property(pieces, fc.array(round, { minLength: 1, maxLength: 5 }), (start, rounds) => {
        const world = shapeWorld(start);
        const change = changer(world, start);
        for (const { changed, earlier, from, to, mask, except } of rounds) {
          changed.forEach(change);
          const [shape, end] = [from, to].map((index) => start[index % start.length]);
          for (let i = 0; i < earlier; i++) queryPoint(world, end);
          const all = piecesIn(world).filter(({ entity, layer }) => entity !== except && (layer & (mask ?? -1)) !== 0);
          holds(world, shape, { x: end.x, y: end.y }, { mask, except }, all);
        }
      }),
    );
  }

  it("finds what touches a point, a circle and a shape", () =>
    check((world, shape, _, options, all) => {
      const { x, y, radius = 0 } = shape;
      const touching = (asked) => idsOf(all.filter((one) => shapesTouch(asked, one)));
      expect(queryPoint(world, { x, y }, options)).toEqual(touching({ x, y }));
      expect(queryCircle(world, { x, y, radius }, options)).toEqual(touching({ x, y, radius }));
      expect(queryShape(world, shape, options)).toEqual(touching(shape));
    }));

  it("finds what touches a rectangle, to within rounding", () =>
    check((world, { x, y }, to, options, all) => {
      const [width, height] = [Math.abs(to.x - x), Math.abs(to.y - y)];
      const box = { x: x + width / 2, y: y + height / 2, width, height };
      const found = queryRectangle(world, { x, y, width, height }, options);
      const slack = 1e-9 + Math.abs(x) * 1e-15;
      for (const one of all) {
        const gap = Math.sqrt(gapSquared(convexOf("", box), convexOf("", one))) - one.radius;
        if (found.includes(one.entity)) expect(gap).toBeLessThan(slack);
        else expect(gap).toBeGreaterThan(-slack);
      }
    }));

  it("finds the nearest", () =>
    check((world, { x, y }, to, options, all) => {
      const point = { x: x + (x - to.x), y: y + (y - to.y) };
      const measured = all.map((one) => ({
        entity: one.entity,
        distance: Math.max(Math.sqrt(gapSquared({ ...point, radius: 0 }, convexOf("", one))) - one.radius, 0),
      }));
      expect(queryNearest(world, point, options)).toEqual(measured.sort((a, b) => a.distance - b.distance)[0]);
    }));

  it("finds what a ray, a circle and a shape hit", () =>
    check((world, shape, to, options, all) => {
      const { x, y, radius = 0 } = shape;
      const every = castRayAll(world, { x, y }, to, options).map(brief);
      expect(every).toEqual(hitsOf({ x, y }, to, all, every));
      expect(brief(castRay(world, { x, y }, to, options))).toEqual(every[0]);
      for (const [cast, mover] of [
        [castCircle, { x, y, radius }],
        [castShape, shape],
      ]) {
        const hit = brief(cast(world, mover, to, options));
        expect(hit).toEqual(hitsOf(mover, to, all, [hit])[0]);
      }
    }));
});

it("gives the point and normal at a box's corner", () => {
  const world = shapeWorld([{ x: 5, y: 5, width: 10, height: 10 }]);
  expect(castCircle(world, { x: 13, y: -20, radius: 5 }, { x: 13, y: 20 })).toEqual({
    entity: 1,
    time: expect.closeTo(0.4, 12),
    point: near({ x: 10, y: 0 }),
    normal: near({ x: 0.6, y: -0.8 }),
  });
});

it("counts a box that only touches a rectangle's edge, however large that is", () => {
  const world = shapeWorld([
    { x: -5, y: 0, width: 10, height: 10 },
    { x: -5.00001, y: 0, width: 10, height: 10 },
  ]);
  expect(queryRectangle(world, { x: 0, y: -5e11, width: 1e12, height: 1e12 })).toEqual([1]);
  expect(queryRectangle(world, { x: -1e12, y: 0, width: 1e12 - 10.25, height: 1 })).toEqual([]);
});

it("sees a detach at once, and a write to a box's column only from the next system on", () => {
  const world = shapeWorld([0, 0].map(() => ({ x: 0, y: 0, width: 10, height: 10 })));
  expect(queryPoint(world, { x: 4, y: 0 })).toEqual([1, 2]);
  columns(world, Box).width[1] = 2;
  detach(world, 2, Box);
  expect(queryPoint(world, { x: 4, y: 0 })).toEqual([1]);
});

describe("with a grid", () => {
  const gridOfRows = (rows, cellSize = 10) =>
    createGrid({ width: rows[0].length, height: rows.length, cellSize, blocked: (x, y) => rows[y][x] === "#" });
  const grid = gridOfRows([".....#..."]);
  const [from, to] = [0, 100].map((x) => ({ x, y: 5 }));
  const wall = { entity: NONE, time: 0.5, point: { x: 50, y: 5 }, normal: near({ x: -1, y: 0 }), cell: { x: 5, y: 0 } };

  it("stops at the wall, which is the last hit", () => {
    const world = shapeWorld([82, 52, 32].map((x) => ({ x, y: 5, width: 4, height: 4 })));
    expect(castRayAll(world, from, to, { grid })).toEqual([
      expect.objectContaining({ entity: 3, time: 0.3 }),
      expect.objectContaining({ entity: 2, time: 0.5 }),
      wall,
    ]);
    expect(castRay(world, from, to, { grid, except: 3 }).entity).toBe(2);
    expect(castRay(shapeWorld([{ x: 82, y: 5, radius: 2 }]), from, to, { grid })).toEqual(wall);
  });

  it("meets the walls when a cast at a box for each would", () => {
    const world = shapeWorld();
    const rows = fc.array(fc.stringMatching(/^[.#]{6}$/), { minLength: 1, maxLength: 6 });
    const place = fc.record({ x: fc.integer({ min: -40, max: 90 }), y: fc.integer({ min: -40, max: 90 }) });
    fc.assert(
      fc.property(rows, fc.constantFrom(1, 7, 10), anyShape, place, place, (map, size, core, start, end) => {
        const walls = map.flatMap((row, y) =>
          [...row].flatMap((cell, x) =>
            cell === "#" ? [{ x: (x + 0.5) * size, y: (y + 0.5) * size, width: size, height: size }] : [],
          ),
        );
        const shape = { ...core, ...start };
        // A graze may round either way, so the time is held between those for slightly larger and smaller walls.
        const mover = { ...shape, fromX: start.x, fromY: start.y, ...end };
        const [earliest, latest] = [1e-9, -1e-9].map((by) =>
          Math.min(2, ...walls.map((box) => timeOfImpact(mover, { ...box, width: size + by, height: size + by }) ?? 2)),
        );
        const hit = castShape(world, shape, end, { grid: gridOfRows(map, size) });
        expect(hit?.time ?? 2).toBeGreaterThanOrEqual(earliest - 1e-9);
        expect(hit?.time ?? 2).toBeLessThanOrEqual(latest + 1e-9);
        if (hit) expect(map[hit.cell.y][hit.cell.x]).toBe("#");
      }),
      { numRuns: 10 * fc.readConfigureGlobal().numRuns },
    );
  });

  it("gives a floor's own normal at a seam, and lets no ray between two walls that meet at a corner", () => {
    const world = shapeWorld();
    for (const size of [10, 0.1, 1 / 3]) {
      const floor = gridOfRows(["......", "......", "######"], size);
      for (const way of [-2, -1, 0, 1, 2]) {
        const [start, end] = [-1, 1].map((side) => ({ x: (3 + way * side) * size, y: (2 + 2 * side) * size }));
        expect(castRay(world, start, end, { grid: floor }).normal).toEqual(near({ x: 0, y: -1 }));
        const box = { ...start, width: 2 * size, height: size };
        expect(castShape(world, box, end, { grid: floor }).normal).toEqual(near({ x: 0, y: -1 }));
      }
      const corner = { grid: gridOfRows([".#", "#."], size) };
      expect(castRay(world, { x: size / 2, y: size / 2 }, { x: size * 1.5, y: size * 1.5 }, corner).time).toBeCloseTo(
        0.5,
        9,
      );
    }
  });

  it("hits at once from inside a wall", () => {
    expect(castRay(shapeWorld(), { x: 55, y: 5 }, to, { grid })).toMatchObject({ time: 0, cell: wall.cell });
  });
});

it.each([
  [(world) => queryShape(world, { x: 0, y: 0, width: -1 }), /queryShape: shape.width: expected a number from 0/],
  [(world) => castShape(world, { x: 0, y: 0 }, { x: 1 }), /castShape: to.y/],
  [(world) => castRayAll(world, { x: 0, y: 0 }, { x: 1, y: 1 }, { grid: 5 }), /castRayAll: grid: expected a grid/],
  [(world) => queryPoint(world, { x: columns(world, Box).width.fill(-1).length, y: 0 }), /Box.width of entity 1/],
])("refuses bad input: %#", (query, message) => {
  expect(() => query(shapeWorld([{ x: 0, y: 0, width: 1 }]))).toThrow(message);
});
