import {
  attach,
  Collider,
  createGrid,
  createWorld,
  defineGame,
  despawn,
  gridOf,
  isAlive,
  movement,
  Position,
  previousPositions,
  read,
  solidWalls,
  spawn,
  step,
  Velocity,
} from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clearance, dijkstra, drawnGrid, openCellsOf, scatteredGrid } from "../fixtures/maps.ts";

/** One circle on a grid. `go` moves it for a tick, and says where it is. */
function circleOn(grid, x, y, radius, onHit = undefined) {
  const systems = [movement(), solidWalls({ grid, onHit })];
  const game = defineGame({ name: "walls", components: [Position, Velocity, Collider], grids: { grid }, systems });
  const world = createWorld(game, { capacity: 2 });
  const entity = spawn(world, Position({ x, y }), Collider({ radius }));
  function go(dx, dy) {
    attach(world, entity, Velocity({ x: dx, y: dy }));
    step(world);
    return isAlive(world, entity) ? read(world, entity, Position) : undefined;
  }
  return { world, entity, go };
}

const room = () => drawnGrid(["######", "#....#", "#....#", "#....#", "######"], 10);

describe("a circle", () => {
  it.each([30, 1000, 1e12 - 100])("stops just touching a wall, at speed %d", (speed) => {
    expect(circleOn(room(), 25, 25, 3).go(speed, 0)).toEqual({ x: 47, y: 25 });
  });

  it.each([0, 0.01, 3])("of radius %d stops at a wall from a trillion away", (radius) => {
    const { x } = circleOn(room(), -1e12 + 99.7, 25, radius).go(1e12, 0.3);
    expect(x).toBeCloseTo(-radius, 4);
  });

  it("slides along a wall, over the seams between its cells, and rests in a corner", () => {
    const { go } = circleOn(room(), 15, 15, 3);
    expect([go(4, -4), go(1, -4), go(20, -1), go(50, -50)]).toEqual([19, 20, 40, 47].map((x) => ({ x, y: 13 })));
  });

  it("rolls round a corner", () => {
    const { go } = circleOn(drawnGrid(["...", ".#.", "..."], 10), 2, 9, 3);
    const path = Array.from({ length: 30 }, () => go(1, 0));
    expect(path.at(-1).x).toBeGreaterThan(25);
    // It leaves along a tangent, so a little more than its radius from the wall's top.
    expect([path.at(-1).y > 6.9, path.at(-1).y <= 7]).toEqual([true, true]);
  });

  it("gets through a gap of exactly its width, and not through a narrower one", () => {
    const ends = [5, 5.01].map((radius) => {
      const { go } = circleOn(drawnGrid([".#..", "....", ".#.."], 10), 2, 13, radius);
      return Array.from({ length: 40 }, () => go(1, 0)).at(-1).x;
    });
    expect([ends[0] > 30, ends[1] < 10]).toEqual([true, true]);
  });

  it("may leave the grid, which has no walls outside it", () => {
    expect(circleOn(drawnGrid([".."]), 0.5, 0.5, 0.4).go(-9, 4)).toEqual({ x: -8.5, y: 4.5 });
  });

  it("is pushed clear of a wall that it overlaps", () => {
    expect(circleOn(room(), 11, 10, 3).go(0, 0)).toEqual({ x: 13, y: 13 });
  });

  it("is put in the nearest opening when a wall is built on it, leaving no path", () => {
    const grid = room();
    const { world, entity, go } = circleOn(grid, 28, 25, 3);
    gridOf(world, grid).setBlocked(2, 2, true);
    expect([go(1, 0), previousPositions(world).x[entity]]).toEqual([{ x: 34, y: 25 }, 33]);
  });

  it("that is too large for its corridor moves along it steadily", () => {
    const { go } = circleOn(drawnGrid(["#####", ".....", "#####"], 10), 15, 15, 8);
    expect([go(0, 0), go(5, 5), go(5, -5)]).toEqual([15, 20, 25].map((x) => ({ x, y: 15 })));
  });

  it("moves freely where there is no opening at all", () => {
    expect(circleOn(drawnGrid(["##"]), 0.5, 0.5, 0.1).go(1, 0)).toEqual({ x: 1.5, y: 0.5 });
  });
});

it("a point does not slip between walls that meet at a corner", () => {
  const grid = drawnGrid(["####", "#.##", "##.#", "####"]);
  expect(grid.cellAt(circleOn(grid, 1.5, 1.5, 0).go(1, 1))).toEqual({ x: 1, y: 1 });
  expect(grid.cellAt(circleOn(grid, 2, 2, 0).go(-0.5, -0.5))).toEqual({ x: 2, y: 2 });
});

it("onHit is told of the first wall, and may break it or despawn the entity", () => {
  const grid = room();
  const hits = [];
  const { world, go } = circleOn(grid, 25, 15, 3, (own, entity, hit) => {
    hits.push(hit);
    gridOf(own, grid).setBlocked(hit.cell.x, hit.cell.y, false);
    despawn(own, entity);
  });
  expect([go(1, 0), go(100, -100)]).toEqual([{ x: 26, y: 15 }, undefined]);
  expect([hits, gridOf(world, grid).blocked(2, 0)]).toEqual([
    [{ cell: { x: 2, y: 0 }, normal: { x: 0, y: 1 } }],
    false,
  ]);
});

describe("on any map, at any speed", () => {
  const map = fc.record({
    seed: fc.nat(),
    percent: fc.constantFrom(10, 30, 45),
    cellSize: fc.constantFrom(1, 0.1, 7.3, 32),
  });
  const amount = fc.oneof(
    fc.integer({ min: -8, max: 8 }).map((quarters) => quarters / 4),
    fc.noBias(fc.integer({ min: -3e6, max: 3e6 })).map((millionths) => millionths / 1e6),
    fc.double({ min: -1e10, max: 1e10, noNaN: true }),
  );
  const moves = fc.array(fc.tuple(amount, amount, fc.integer({ min: 1, max: 4 })), { maxLength: 20, size: "max" });

  /** Calls `check` after each move of a circle that starts at a cell's centre, on a map with a wall round it. */
  function roam(radii, check) {
    fc.assert(
      fc.property(map, radii, fc.nat(), moves, (scatter, cells, pick, wishes) => {
        const inner = scatteredGrid({ width: 9, height: 9, ...scatter });
        const { cellSize } = scatter;
        const blocked = (x, y) => x % 8 === 0 || y % 8 === 0 || inner.blocked(x, y);
        const grid = createGrid({ width: 9, height: 9, cellSize, blocked });
        const open = openCellsOf(grid);
        const home = open[pick % open.length];
        const lengthTo = dijkstra(grid, home, false);
        const radius = cells * cellSize;
        const { go } = circleOn(grid, grid.centreOf(home).x, grid.centreOf(home).y, radius);
        let from = go(0, 0);
        for (const [dx, dy] of wishes.flatMap(([x, y, ticks]) => Array(ticks).fill([x * cellSize, y * cellSize]))) {
          const to = go(dx, dy);
          check({ grid, lengthTo, radius, from, to, dx, dy, slack: 3e-6 * cellSize });
          from = to;
        }
      }),
    );
  }

  const fitting = fc.oneof(fc.constantFrom(0, 0.25, 0.5), fc.double({ min: 0, max: 0.5, noNaN: true }));

  it("no circle, of any size, gets out of the rooms that it started in", () => {
    roam(fc.oneof(fitting, fc.constantFrom(0.51, 0.7, 1, 2.5, 100)), ({ grid, lengthTo, to }) => {
      expect(lengthTo(grid.cellAt(to))).toBeLessThan(Infinity);
    });
  });

  it("a circle that fits ends clear of the walls, and no further than it meant to go", () => {
    roam(fitting, ({ grid, radius, from, to, dx, dy, slack }) => {
      expect(clearance(grid, to)).toBeGreaterThanOrEqual(radius - slack);
      expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThanOrEqual(Math.hypot(dx, dy) + 8 * slack);
    });
  });

  it("a move is changed if it goes through a wall, and not if it is clear of them", () => {
    const SAMPLES = 60;
    roam(fitting, ({ grid, radius, from, to, dx, dy, slack }) => {
      const along = (_, i) => clearance(grid, { x: from.x + (dx * i) / SAMPLES, y: from.y + (dy * i) / SAMPLES });
      const nearest = Math.min(...Array.from({ length: SAMPLES + 1 }, along));
      const unchanged = to.x === from.x + dx && to.y === from.y + dy;
      if (nearest < radius - slack) expect(unchanged).toBe(false);
      if (nearest > radius + Math.hypot(dx, dy) / SAMPLES) expect(unchanged).toBe(true);
    });
  });
});
