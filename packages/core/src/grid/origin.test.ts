import * as fc from "fast-check";
import { expect, it } from "vitest";
import * as carom from "../index.ts";

const { Body, Box, Chaser, Collider, Position, Velocity, createGrid, createWorld, defineGame, read, spawn } = carom;
const MAP = ["##########", "#........#", "#..##....#", "#..##.--.#", "#........#", "#........#", "##########"];
const cells = {
  width: 10,
  height: 7,
  cellSize: 16,
  blocked: (x, y) => MAP[y][x] === "#",
  oneWay: (x, y) => MAP[y][x] === "-",
};
const origins = fc.record({ x: fc.integer({ min: -999, max: 999 }), y: fc.integer({ min: -999, max: 999 }) });

const RULES = {
  solidWalls: (grid) => [carom.movement(), carom.solidWalls({ grid })],
  physics: (grid) => [carom.physics({ grid, gravity: { y: 0.3 } })],
  "a direct chase": (grid) => [carom.chase({ grid })],
  "a four-way chase": (grid) => [carom.chase({ grid, moves: "four-way" })],
  "a steered chase": (grid) => [carom.chase({ grid, steer: true }), carom.physics({ grid })],
};

function sceneAt(origin, rules, radius) {
  const grid = createGrid({ ...cells, origin });
  const components = [Position, Velocity, Collider, Box, Body, Chaser];
  const world = createWorld(defineGame({ name: "moved", components, systems: rules(grid) }), { capacity: 8 });
  const at = (x, y) => Position({ x: origin.x + x, y: origin.y + y });
  const target = spawn(world, at(123, 37));
  const mover = spawn(
    world,
    at(31, 43),
    Velocity({ x: 3, y: 1.3 }),
    Collider({ radius }),
    Body,
    Chaser({ target, speed: 1.7 }),
  );
  return { world, mover };
}

function endOf(origin, rules, radius) {
  const { world, mover } = sceneAt(origin, rules, radius);
  for (let tick = 0; tick < 50; tick++) carom.step(world);
  const { x, y } = read(world, mover, Position);
  return { x: x - origin.x, y: y - origin.y };
}

it.each(Object.keys(RULES))("gives the same under %s, wherever the grid is", (name) => {
  const property = fc.property(origins, fc.constantFrom(5, 11), (origin, radius) => {
    const { x, y } = endOf({ x: 0, y: 0 }, RULES[name], radius);
    expect(endOf(origin, RULES[name], radius)).toEqual({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
  });
  fc.assert(property, { numRuns: 30 });
});

it("counts cells from the origin", () => {
  const grid = createGrid({ ...cells, origin: { x: -32, y: -160 } });
  expect(grid.cellAt({ x: -32, y: -160 })).toEqual({ x: 0, y: 0 });
  expect(grid.cellAt({ x: 0, y: 0 })).toBeUndefined();
  expect(grid.centreOf({ x: 2, y: 1 })).toEqual({ x: 8, y: -136 });
  const world = createWorld(defineGame({ name: "ray", components: [Position, Collider], systems: [] }));
  const hit = carom.castRay(world, { x: -8, y: -120 }, { x: 92, y: -120 }, { grid });
  expect(hit).toMatchObject({ cell: { x: 3, y: 2 }, point: { x: 16, y: -120 } });
});

it("keeps a resting body's contact through a snapshot", () => {
  const [a, b] = [0, 1].map(() => sceneAt({ x: -1003, y: -77 }, RULES.physics, 5).world);
  for (let tick = 0; tick < 40; tick++) carom.step(a);
  carom.restore(b, carom.snapshot(a));
  for (const world of [a, b]) for (let tick = 0; tick < 40; tick++) carom.step(world);
  expect(carom.diffWorlds(a, b)).toBeUndefined();
});

it("saves, rewinds and sums up a loaded map's origin", () => {
  const grid = createGrid({ width: 1, height: 1 });
  const game = defineGame({ name: "loaded", components: [], systems: [], grids: { grid } });
  const [world, other] = [createWorld(game), createWorld(game)];
  carom.loadGrid(world, grid, { ...cells, origin: { x: -16, y: 0.5 } });
  const [mark, sum] = [carom.checkpoint(world), carom.checksum(world)];
  carom.restore(other, carom.snapshot(world));
  expect(carom.gridOf(other, grid).origin).toEqual({ x: -16, y: 0.5 });
  carom.loadGrid(world, grid, cells);
  expect(carom.checksum(world)).not.toBe(sum);
  expect(carom.diffWorlds(world, other).message).toContain("left");
  carom.rewind(world, mark);
  expect(carom.checksum(world)).toBe(sum);
});

it("refuses an origin that is no point", () => {
  expect(() => createGrid({ ...cells, origin: { x: 1 } })).toThrow("createGrid: origin.y: expected");
});
