import {
  attach,
  Chaser,
  Collider,
  chase,
  createGrid,
  createWorld,
  defineGame,
  despawn,
  detach,
  gridOf,
  Position,
  read,
  restore,
  snapshot,
  solidWalls,
  spawn,
  step,
  teleport,
} from "carom";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { clearance, dijkstra, drawnGrid, openCellsOf, scatteredGrid } from "../fixtures/maps.ts";
import { FlowField } from "./flow-field.ts";

const at = (x, y) => ({ x, y });
const KINDS = ["direct", "four-way"];

/** A chaser and a resting target. `go` plays a tick, and says where the chaser is. */
function route({ from, to, speed = 1, radius = 0, solid = false, capacity = 4, ...options }) {
  const { grid } = options;
  const systems = [chase(options), ...(solid ? [solidWalls({ grid, only: Chaser })] : [])];
  const game = defineGame({
    name: "chase",
    components: [Position, Chaser, Collider],
    grids: grid && { grid },
    systems,
  });
  const world = createWorld(game, { capacity });
  const target = spawn(world, Position(to));
  const chaser = spawn(world, Position(from), Chaser({ target, speed }), Collider({ radius }));
  function go() {
    step(world);
    return read(world, chaser, Position);
  }
  return { world, target, chaser, go };
}

afterEach(() => vi.restoreAllMocks());

describe("in the open", () => {
  it("a direct chaser heads straight, at its speed", () => {
    expect(route({ from: at(1, 1), to: at(31, -39), speed: 5 }).go()).toEqual(at(4, -3));
  });

  it("a direct chaser of speed 10, 4 from a resting target, stops on it and stays", () => {
    const { go } = route({ moves: "direct", from: at(0.1, 0), to: at(4.1, 0), speed: 10 });
    expect([go(), go(), go()]).toEqual(Array(3).fill(at(4.1, 0)));
  });

  it("a four-way chaser takes the move that ends closest, with ties going up, down, left, right", () => {
    const place = fc.record({ x: fc.integer({ min: -6, max: 6 }), y: fc.integer({ min: -6, max: 6 }) });
    fc.assert(
      fc.property(place, place, fc.integer({ min: 1, max: 9 }), (from, to, speed) => {
        const ends = [at(0, -1), at(0, 1), at(-1, 0), at(1, 0)].map(({ x, y }) =>
          at(from.x + x * speed, from.y + y * speed),
        );
        const gap = ({ x, y }) => (x - to.x) ** 2 + (y - to.y) ** 2;
        expect(route({ moves: "four-way", from, to, speed }).go()).toEqual(ends.toSorted((a, b) => gap(a) - gap(b))[0]);
      }),
    );
  });

  it("two that chase each other meet, and do not cross", () => {
    const world = createWorld(defineGame({ name: "g", components: [Position, Chaser], systems: [chase()] }));
    const a = spawn(world, Position(at(0, 0)));
    const b = spawn(world, Position(at(4, 0)), Chaser({ target: a, speed: 3 }));
    attach(world, a, Chaser({ target: b, speed: 3 }));
    step(world);
    expect([read(world, a, Position), read(world, b, Position)]).toEqual([at(3, 0), at(3, 0)]);
  });
});

describe.each(KINDS)("a %s chaser stays still", (moves) => {
  it("when its target is gone, even if a newcomer has its id", () => {
    const { world, target, go } = route({ moves, from: at(5, 5), to: at(9, 9) });
    despawn(world, target);
    expect(go()).toEqual(at(5, 5));
    expect([spawn(world, Position(at(9, 9))), go()]).toEqual([target, at(5, 5)]);
  });

  it("when its target has no position, or is itself", () => {
    const { world, target, chaser, go } = route({ moves, from: at(5, 5), to: at(9, 9) });
    detach(world, target, Position);
    expect(go()).toEqual(at(5, 5));
    attach(world, chaser, Chaser({ target: chaser }));
    expect(go()).toEqual(at(5, 5));
  });

  it.each([
    ["walled off", at(3.5, 0.5)],
    ["in a wall", at(2.5, 0.5)],
    ["off the grid", at(0.5, -3)],
  ])("when its target is %s", (_, to) => {
    expect(route({ moves, grid: drawnGrid(["..#."]), from: at(0.5, 0.5), to }).go()).toEqual(at(0.5, 0.5));
  });
});

describe("round walls", () => {
  const trip = fc.record({
    map: fc.record({ seed: fc.nat(), percent: fc.constantFrom(5, 20, 35), cellSize: fc.constantFrom(1, 0.1, 7.3, 32) }),
    picks: fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat())),
    offsets: fc.array(fc.constantFrom(0.001, 0.2, 0.5, 0.5, 0.77, 0.999), { minLength: 4, maxLength: 4 }),
    speed: fc.constantFrom(0.07, 0.3, 0.5, 1, 1.3, 2.5, 1000),
    radius: fc.constantFrom(0, 0.1, 0.3, 0.49, 0.5),
    solid: fc.boolean(),
  });

  it.each(KINDS)("a %s chaser arrives if there is a way, in good time and never through a wall", (moves) => {
    fc.assert(
      fc.property(trip, ({ map, picks, offsets, speed, radius, solid }) => {
        const grid = scatteredGrid({ width: 12, height: 9, ...map });
        const { cellSize } = grid;
        const open = openCellsOf(grid);
        const cells = picks.map((pick) => open[pick % open.length]);
        const inside = (offset) => radius + offset * (1 - 2 * radius);
        const [from, to] = cells.map(({ x, y }, i) =>
          at((x + inside(offsets[i])) * cellSize, (y + inside(offsets[i + 2])) * cellSize),
        );
        const { go } = route({ moves, grid, from, to, speed: speed * cellSize, radius: radius * cellSize, solid });
        const length = dijkstra(grid, cells[0], moves === "direct")(cells[1]);
        if (length === Infinity) return void expect(go()).toEqual(from);

        let place = from;
        for (let ticks = 0; Math.hypot(place.x - to.x, place.y - to.y) > 1e-5 * cellSize; ticks++) {
          expect(ticks).toBeLessThan((length + 2) * (1.25 / speed + 2));
          const next = go();
          const [dx, dy] = [next.x - place.x, next.y - place.y];
          expect(Math.hypot(dx, dy)).toBeLessThan((speed + 1e-4) * cellSize);
          if (moves === "four-way") expect(dx * dy + 0).toBe(0);
          if (moves === "four-way" || solid) expect(clearance(grid, next)).toBeGreaterThan((radius - 1e-5) * cellSize);
          const way = Array.from({ length: 20 }, (_, i) =>
            grid.cellAt(at(next.x - (dx * i) / 20, next.y - (dy * i) / 20)),
          );
          if (!solid) expect(way.filter(({ x, y }) => grid.blocked(x, y))).toEqual([]);
          place = next;
        }
      }),
    );
  });

  it("a four-way chaser that moves a cell a tick takes a shortest path, from a cell's centre or its corner", () => {
    fc.assert(
      fc.property(trip, fc.constantFrom(0, 0.5), ({ map, picks, solid }, offset) => {
        const grid = scatteredGrid({ ...map, width: 12, height: 9, cellSize: 1 });
        const open = openCellsOf(grid);
        const cells = picks.map((pick) => open[pick % open.length]);
        const length = dijkstra(grid, cells[0], false)(cells[1]);
        const [from, to] = cells.map(({ x, y }) => at(x + offset, y + offset));
        fc.pre(length > 0 && length < Infinity);
        const { go } = route({ moves: "four-way", grid, from, to, solid });
        expect(Array.from({ length }, go).at(-1)).toEqual(to);
      }),
    );
  });

  it("a direct chaser that can see its target moves as in the open", () => {
    const settings = { from: at(5, 5), to: at(48, 26), speed: 3, radius: 2 };
    const [walled, free] = [route({ ...settings, grid: drawnGrid(["....#", ".....", "#...."], 10) }), route(settings)];
    expect(Array.from({ length: 20 }, walled.go)).toEqual(Array.from({ length: 20 }, free.go));
  });

  it("a chaser takes a door as soon as it opens, and stops when it shuts", () => {
    const grid = drawnGrid(["..#.."]);
    const { world, go } = route({ moves: "four-way", grid, from: at(0.5, 0.5), to: at(4.5, 0.5) });
    const xs = [true, false, true].map((shut) => {
      gridOf(world, grid).setBlocked(2, 0, shut);
      return go().x;
    });
    expect(xs).toEqual([0.5, 1.5, 1.5]);
  });
});

describe("a flow field", () => {
  it("serves all chasers of a target, until the target changes cell or a wall changes", () => {
    const grid = drawnGrid(["..#..", "..#..", "....."]);
    const { world, target } = route({ grid, from: at(0.5, 0.5), to: at(4.5, 0.5), speed: 0.01, capacity: 60 });
    for (let i = 0; i < 50; i++) spawn(world, Position(at(i / 50, 1.5)), Chaser({ target, speed: 0.01 }));
    const restarts = vi.spyOn(FlowField.prototype, "restart");
    const changes = [
      () => {},
      () => teleport(world, target, at(4.9, 0.1)),
      () => restore(world, snapshot(world)),
      () => gridOf(world, grid).setBlocked(2, 0, true),
      () => teleport(world, target, at(3.9, 0.1)),
      () => gridOf(world, grid).setBlocked(4, 2, true),
    ];
    const counts = changes.map((change) => {
      change();
      step(world);
      return restarts.mock.calls.length;
    });
    expect(counts).toEqual([1, 1, 1, 1, 2, 3]);
  });

  it("is kept for each of 200 resting targets on 256 × 256 cells", () => {
    const grid = createGrid({ width: 256, height: 256 });
    const { world } = route({ moves: "four-way", grid, from: at(0, 0), to: at(9, 0), capacity: 500 });
    for (let y = 1; y < 200; y++)
      spawn(world, Position(at(0, y)), Chaser({ target: spawn(world, Position(at(9, y))) }));
    const restarts = vi.spyOn(FlowField.prototype, "restart");
    for (let tick = 0; tick < 3; tick++) step(world);
    expect(restarts).toHaveBeenCalledTimes(200);
  });

  it("is searched at most once a tick for each target, when there are more than memory allows", () => {
    const grid = createGrid({ width: 1600, height: 1600 });
    const { world } = route({ moves: "four-way", grid, from: at(0, 0), to: at(9, 0), capacity: 50 });
    const targets = Array.from({ length: 7 }, (_, i) => spawn(world, Position(at(20, 10 + i))));
    const chasers = Array.from({ length: 35 }, (_, i) =>
      spawn(world, Position(at(10, 10 + (i % 7))), Chaser({ target: targets[i % 7] })),
    );
    const restarts = vi.spyOn(FlowField.prototype, "restart");
    for (let tick = 0; tick < 3; tick++) step(world);
    // Four of the eight keep a field.
    expect(restarts).toHaveBeenCalledTimes(8 + 4 + 4);
    expect(chasers.map((chaser) => read(world, chaser, Position))).toEqual(chasers.map((_, i) => at(13, 10 + (i % 7))));
  });
});

it("refuses bad options", () => {
  expect(() => chase({ moves: "eight-way" })).toThrow(
    'chase: moves: expected one of "direct", "four-way", got "eight-way".',
  );
  expect(() => chase({ grid: [[0]] })).toThrow("chase: grid: expected a grid from createGrid, got an array.");
});
