import {
  Chaser,
  createWorld,
  despawn,
  findPath,
  gridOf,
  Lifetime,
  Position,
  read,
  select,
  spawn,
  step,
  teleport,
} from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ARENA, MIDDLE, placesAwayFrom, wallsOf } from "./arena.ts";
import { horde, runnerAt } from "./horde.ts";
import { Frozen, GIFTS, Hunter, Lull, Magnet, Pickup, pickup, zombie } from "./horde-pieces.ts";
import { isOn } from "./horde-systems.ts";
import { levelOf } from "./levels.ts";
import { Runner, Zombie } from "./pieces.ts";

const start = (seed = 1) => createWorld(horde, { seed, capacity: 2000 });
const all = (world, kind) => select(world, kind).map((entity) => read(world, entity, Position));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function play(world, ticks, input = {}) {
  for (let i = 0; i < ticks; i++) step(world, input);
  return world;
}

/** With no walls and no lull, and its hunter this far to the runner's right. */
function open(gap = 300) {
  const world = start();
  for (const { x, y } of wallsOf(world)) gridOf(world, ARENA).setBlocked(x, y, false);
  despawn(world, select(world, Lull)[0]);
  teleport(world, select(world, Hunter)[0], { x: MIDDLE.x + gap, y: MIDDLE.y });
  return world;
}

it("builds each seed its own walls, with every open cell in reach and the hunter far off", () => {
  const arenas = Array.from({ length: 100 }, (_, seed) => {
    const world = start(seed);
    const grid = gridOf(world, ARENA);
    expect(placesAwayFrom(world, MIDDLE, 0).every((at) => findPath(grid, grid.cellAt(MIDDLE), grid.cellAt(at)))).toBe(
      true,
    );
    expect(distance(all(world, Hunter)[0], MIDDLE)).toBeGreaterThan(350);
    return JSON.stringify(wallsOf(world));
  });
  expect(new Set(arenas).size).toBe(100);
});

it("runs eight ways at one speed, and stops when let go", () => {
  for (const x of [-1, 0, 1]) {
    for (const y of [-1, 0, 1]) {
      const at = runnerAt(play(play(open(), 5, { x, y }), 3));
      expect([Math.sign(at.x - MIDDLE.x), Math.sign(at.y - MIDDLE.y)]).toEqual([x, y]);
      expect(distance(at, MIDDLE)).toBeCloseTo(x || y ? 28 : 0);
    }
  }
});

it("dashes through a hunter unharmed, and cannot dash again until it has its breath back", () => {
  const world = play(open(50), 7, { x: 1, dash: true });
  expect([runnerAt(world).x - MIDDLE.x, world.state.shields, world.state.dashes]).toEqual([112, 1, 1]);
  spawn(world, Frozen, Lifetime({ ticks: 999 }));
  expect([play(world, 68, { dash: true }).state.dashes, play(world, 1, { dash: true }).state.dashes]).toEqual([1, 2]);
});

it("spends a shield to freeze the hunters, and is lost at a touch without one", () => {
  const world = play(open(30), 5);
  expect([world.state.shields, isOn(world, Frozen), world.state.lost]).toEqual([0, true, false]);
  expect(play(world, 61).state.lost).toBe(true);
  const ended = all(world, Position);
  expect(all(play(world, 3, { x: 1 }), Position)).toEqual(ended);
});

it("has hunters find their way round the walls", () => {
  for (let seed = 0; seed < 10; seed++) expect(play(start(seed), 260).state.escapes).toBe(1);
});

it.each([
  ["shield", (world) => world.state.shields === 2],
  ["freeze", (world) => isOn(world, Frozen)],
  ["magnet", (world) => isOn(world, Magnet)],
])("gives the gift of a %s pick-up", (gift, isGiven) => {
  const world = play(open(), 1);
  expect(isGiven(world)).toBe(false);
  spawn(world, ...pickup(MIDDLE, GIFTS.indexOf(gift)));
  expect(isGiven(play(world, 1))).toBe(true);
});

it("has zombies jostle each other", () => {
  const world = open();
  const pair = [0, 0].map(() => spawn(world, ...zombie({ x: 40, y: 40 }, 5)));
  expect(distance(...pair.map((entity) => read(play(world, 1), entity, Position)))).toBeGreaterThan(7);
});

it("sends the stragglers to the runner, and then begins a larger level with other walls", () => {
  const world = start();
  const walls = wallsOf(world);
  spawn(world, Frozen, Lifetime({ ticks: 9999 }));
  for (const entity of select(world, Zombie).slice(10)) despawn(world, entity);
  expect(select(play(world, 40), Zombie, Chaser)).toHaveLength(select(world, Zombie).length);
  while (world.state.level === 1 && world.tick < 600) play(world, 1, { choose: 0 });
  expect([world.state.caught, select(world, Zombie).length, select(world, Hunter).length]).toEqual([10, 600, 3]);
  expect([world.state.score > 100, levelOf(5).zombies]).toEqual([true, 3000]);
  expect(wallsOf(world)).not.toEqual(walls);
});

it("keeps its invariants, is deterministic and resumes, whatever the player does", () => {
  const way = fc.constantFrom(-1, 0, 1);
  const invariants = {
    "everyone is on the floor, and nobody in a wall": (world) =>
      [Runner, Hunter, Zombie, Pickup]
        .flatMap((kind) => all(world, kind))
        .every((at) => {
          const cell = ARENA.cellAt(at);
          return cell !== undefined && !gridOf(world, ARENA).blocked(cell.x, cell.y);
        }),
    "every zombie is at large or caught": (world) => select(world, Zombie).length + world.state.caught === 200,
    "the runner goes no faster than a dash": (world, { before }) =>
      distance(all(world, Runner)[0], runnerAt(before)) < 16.001,
  };
  const inputs = fc.record({ x: way, y: way, dash: fc.boolean(), choose: way });
  expect(() => checkGame(horde, { inputs, invariants, ticks: 250, runs: 4, capacity: 400 })).not.toThrow();
});
