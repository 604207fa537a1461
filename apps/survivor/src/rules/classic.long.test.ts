import { Chaser, Collider, checksum, createWorld, despawn, Position, read, select, spawn, step, teleport } from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arenaOf, capacityFor, classic, practice } from "./classic.ts";
import { hunter, quitter } from "./fixtures/bot.ts";
import { Runner, Zombie, zombie } from "./pieces.ts";

const start = (options = {}, game = classic, seed = 1) =>
  createWorld(game, { seed, options, capacity: capacityFor(options) + 8 });
const all = (world, kind) => select(world, kind).map((entity) => read(world, entity, Position));
const one = (world, kind) => all(world, kind)[0];
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const moveOf = (from, to) => [Math.abs(to.x - from.x), Math.abs(to.y - from.y)].sort((a, b) => a - b);

/** A world with these in these places. The zombies stand still. */
function staged({ runner, chaser, zombies = [{ x: 770, y: 770 }], move }, game = classic) {
  const world = start({ zombies: zombies.length, move }, game);
  for (const entity of select(world, Zombie)) despawn(world, entity);
  for (const at of zombies) spawn(world, ...zombie(at, 0));
  if (runner) teleport(world, select(world, Runner)[0], runner);
  if (chaser) teleport(world, select(world, Chaser)[0], chaser);
  return world;
}

describe("the opening", () => {
  it("has an arena of the box size at (20, 20), the runner at (200, 400) and the chaser at (600, 200)", () => {
    const world = start();
    expect(arenaOf(world)).toEqual({ x: 20, y: 20, width: 760, height: 760 });
    expect([all(world, Runner), all(world, Chaser)]).toEqual([[{ x: 200, y: 400 }], [{ x: 600, y: 200 }]]);
  });

  it("has ten zombies, and all are circles of radius 5", () => {
    const world = start();
    expect(select(world, Zombie)).toHaveLength(10);
    expect(select(world).map((entity) => read(world, entity, Collider).radius)).toEqual(Array(12).fill(5));
  });

  it.each([
    [760, 30, 770, { x: 200, y: 400 }, { x: 600, y: 200 }],
    [1520, 40, 1520, { x: 380, y: 780 }, { x: 1180, y: 380 }],
    [40, 25, 55, { x: 29, y: 40 }, { x: 51, y: 29 }],
  ])("in a box of %d has zombies from %d to %d, none on the runner", (box, min, max, runner, chaser) => {
    const world = start({ zombies: 20_000, box });
    const zombies = all(world, Zombie);
    for (const axis of ["x", "y"]) {
      const values = zombies.map((at) => at[axis]);
      expect([Math.min(...values), Math.max(...values)]).toEqual([min, max]);
    }
    expect([one(world, Runner), one(world, Chaser)]).toEqual([runner, chaser]);
    expect(zombies.filter((at) => distance(at, runner) <= 10)).toEqual([]);
  });

  it("makes the sleep time the length of a tick", () => {
    expect([start().game.tickRate, start({ sleep: 25 }).game.tickRate]).toEqual([10, 40]);
  });

  it("has nothing move until the player's first move", () => {
    const world = start();
    const before = all(world, Position);
    for (let i = 0; i < 20; i++) step(world, {});
    expect(all(world, Position)).toEqual(before);
    step(world, { turn: "up" });
    expect(all(world, Position).filter((at, index) => distance(at, before[index]) === 0)).toEqual([]);
  });
});

describe("the runner", () => {
  it.each([
    ["up", 200, 379],
    ["down", 200, 421],
    ["left", 179, 400],
    ["right", 221, 400],
  ])("turned %s keeps going, the move size a tick", (turn, x, y) => {
    const world = start({ move: 7 });
    for (const input of [{ turn }, {}, {}]) step(world, input);
    expect(one(world, Runner)).toEqual({ x, y });
  });

  it("stops at the wall", () => {
    const world = start();
    for (let i = 0; i < 25; i++) step(world, { turn: "left" });
    expect(one(world, Runner)).toEqual({ x: 25, y: 400 });
  });
});

it("steps each zombie by the move size, in each of four directions as often", () => {
  const crowd = createWorld(practice, { options: { zombies: 4000, move: 7, box: 10_000 } });
  const before = all(crowd, Zombie);
  step(crowd, { turn: "up" });
  const steps = {};
  for (const [index, { x, y }] of all(crowd, Zombie).entries()) {
    const key = `${x - before[index].x} ${y - before[index].y}`;
    steps[key] = (steps[key] ?? 0) + 1;
  }
  expect(Object.keys(steps).sort()).toEqual(["-7 0", "0 -7", "0 7", "7 0"]);
  expect(Object.values(steps).filter((count) => Math.abs(count - 1000) > 100)).toEqual([]);
});

describe("the chaser", () => {
  it("moves the move size − 1 along the one axis that ends closest to the runner", () => {
    const world = start();
    step(world, { turn: "up" });
    expect(one(world, Chaser)).toEqual({ x: 591, y: 200 });
  });

  it("aims at the runner's new position", () => {
    const world = staged({ runner: { x: 200, y: 395 }, chaser: { x: 300, y: 300 } });
    step(world, { turn: "down" });
    expect(one(world, Chaser)).toEqual({ x: 300, y: 309 });
  });

  it("aims at where the wall has stopped the runner", () => {
    const world = staged({ runner: { x: 25, y: 405 }, chaser: { x: 125, y: 300 } });
    step(world, { turn: "left" });
    expect(one(world, Chaser)).toEqual({ x: 125, y: 309 });
  });
});

describe("touches", () => {
  it("eliminate a zombie at 10 apart, and not at 11", () => {
    const world = staged({ zombies: [410, 411].map((y) => ({ x: 210, y })) });
    step(world, { turn: "right" });
    expect([all(world, Zombie), world.state.eliminated, world.state.phase]).toEqual([
      [{ x: 210, y: 411 }],
      1,
      "running",
    ]);
  });

  it("are swept, so no move size jumps over a zombie", () => {
    const world = staged({ move: 300, zombies: [{ x: 350, y: 400 }] });
    step(world, { turn: "right" });
    expect([one(world, Runner).x, world.state.phase]).toEqual([500, "won"]);
  });

  it("are swept, so the runner and the chaser cannot change places", () => {
    const world = staged({ move: 100, chaser: { x: 350, y: 400 } });
    step(world, { turn: "right" });
    expect([one(world, Runner).x, one(world, Chaser).x, world.state.phase]).toEqual([300, 251, "lost"]);
  });

  it("of the last zombie and of the chaser in one tick lose the game", () => {
    const world = staged({ zombies: [{ x: 215, y: 400 }], chaser: { x: 225, y: 400 } });
    step(world, { turn: "right" });
    expect([world.state.eliminated, world.state.phase]).toEqual([1, "lost"]);
  });
});

it("leaves an ended game as it is", () => {
  const world = staged({ chaser: { x: 225, y: 400 } });
  step(world, { turn: "right" });
  const ended = all(world, Position);
  step(world, { turn: "up" });
  expect([all(world, Position), world.state.phase]).toEqual([ended, "lost"]);
});

it("has no chaser in Practice, which ends at the first zombie touched", () => {
  const world = staged({ zombies: [225, 500].map((x) => ({ x, y: 400 })) }, practice);
  step(world, { turn: "right" });
  expect([all(world, Chaser), world.state.phase]).toEqual([[], "running"]);
  step(world, {});
  expect([all(world, Zombie).length, world.state.phase]).toEqual([1, "won"]);
});

it("plays with 10,000 zombies, in just the capacity that it asks for", () => {
  const play = () => {
    const options = { zombies: 10_000 };
    const world = createWorld(classic, { options, capacity: capacityFor(options) });
    for (let i = 0; i < 15; i++) step(world, { turn: "down" });
    return world;
  };
  const world = play();
  expect(world.state.eliminated).toBeGreaterThan(50);
  expect([select(world, Zombie).length + world.state.eliminated, checksum(world)]).toEqual([10_000, checksum(play())]);
});

it.each([
  { box: 40, zombies: 500 },
  { box: 40, move: 40 },
  { move: 760 },
  { box: 10_000, move: 10_000 },
  { move: 1, box: 100 },
])("can be played to an end with the settings %j", (options) => {
  const world = start(options);
  while (world.tick < 1500 && !["won", "lost"].includes(world.state.phase)) {
    step(world, (world.tick < 1000 ? hunter : quitter)(world));
  }
  expect(["won", "lost"]).toContain(world.state.phase);
});

describe.each([classic, practice])("$name", (game) => {
  const moved = (world, before) =>
    world.state.phase !== "waiting" && ["waiting", "running"].includes(before.state.phase);
  const atWall = (world, { x, y }) => [x, y].some((value) => value === 25 || value === 15 + world.state.settings.box);
  const stepsOf =
    (kind, less) =>
    (world, { before }) =>
      select(world, kind).every((entity) => {
        const [from, to] = [before, world].map((either) => read(either, entity, Position));
        const [least, most] = moveOf(from, to);
        const wanted = moved(world, before) ? world.state.settings.move - less : 0;
        return least === 0 && (most === wanted || (most < wanted && atWall(world, to)));
      });

  it("keeps its invariants, is deterministic and resumes, whatever the player does", () => {
    const inputs = fc.record({ turn: fc.constantFrom(undefined, "up", "down", "left", "right") });
    const options = fc.record({
      zombies: fc.integer({ min: 1, max: 40 }),
      box: fc.constantFrom(120, 333, 760, 2000),
      move: fc.constantFrom(1, 2, 10, 37, 120),
    });
    const invariants = {
      "the chaser moves exactly move size − 1 on one axis, unless the wall stops it": stepsOf(Chaser, 1),
      "so does the runner, by the move size": stepsOf(Runner, 0),
      "and so does each zombie": stepsOf(Zombie, 0),
      "nobody leaves the arena": (world) =>
        all(world, Position).every(
          ({ x, y }) => Math.min(x, y) >= 25 && Math.max(x, y) <= 15 + world.state.settings.box,
        ),
      "the eliminated never return": (world, { before }) =>
        select(world, Zombie).every((entity) => select(before, Zombie).includes(entity)),
      "every zombie is at large or eliminated": (world) =>
        select(world, Zombie).length + world.state.eliminated === world.state.settings.zombies,
      "no zombie is left touching the runner": (world) =>
        all(world, Zombie).every((at) => distance(at, one(world, Runner)) > 10),
      "the chaser touches the runner only in a lost game": (world) =>
        world.state.phase === "lost" || all(world, Chaser).every((at) => distance(at, one(world, Runner)) > 10),
    };
    expect(() => checkGame(game, { inputs, options, invariants, ticks: 120, runs: 25, capacity: 64 })).not.toThrow();
  });
});
