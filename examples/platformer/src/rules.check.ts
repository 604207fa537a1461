import { count, createWorld, Position, read, select, step, teleport } from "carom";
import { checkGame, explore, physicsInvariants } from "carom/testing";
import { expect, it } from "vitest";
import { Coin, Flag, goal, Hero, Lantern, Lift, PHYSICS, platformer } from "./rules.ts";

const STILL = { run: { x: 0, y: 0 }, jump: { held: false, pressed: false } };

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("counts each coin once and keeps everyone out of the walls, whatever the player does", { timeout: 120_000 }, () => {
  checkGame(platformer, {
    invariants: {
      "each coin is counted once": (world, { before }) =>
        world.state.level > before.state.level ||
        world.state.coins + count(world, Coin) === before.state.coins + count(before, Coin),
      staysOutOfWalls: physicsInvariants(PHYSICS).staysOutOfWalls,
    },
    runs: 8,
    capacity: 200,
  });
});

it("keeps the furthest lantern, and leaves the hero in peace at each", () => {
  const world = createWorld(platformer, { capacity: 200 });
  const [hero] = select(world, Hero);
  const lanterns = select(world, Lantern).map((lantern) => read(world, lantern, Position));
  lanterns.sort((a, b) => a.x - b.x);
  for (const at of [...lanterns, lanterns[0]]) {
    teleport(world, hero, at);
    const ticks = at.x > world.state.home.x ? 900 : 2;
    for (let i = 0; i < ticks; i++) step(world, STILL);
  }
  expect(lanterns.length).toBeGreaterThan(1);
  expect(world.state).toMatchObject({ home: lanterns.at(-1), falls: 0 });
});

it.each([0, 150])("starts a lift from where it was drawn, in a level that begins at tick %i", (wait) => {
  const world = createWorld(platformer, { capacity: 200 });
  const idle = (ticks: number): void => {
    for (let i = 0; i < ticks; i++) step(world, STILL);
  };
  idle(wait);
  for (let level = 0; level < 2; level++) {
    teleport(world, select(world, Hero)[0], read(world, select(world, Flag)[0], Position));
    idle(1);
  }
  const [lift] = select(world, Lift);
  const [from, way] = [read(world, lift, Position), read(world, lift, Lift)];
  idle(150);
  expect(read(world, lift, Position)).toEqual({ x: expect.closeTo(from.x + way.x), y: expect.closeTo(from.y + way.y) });
});

// Change a level, and this says whether there is still a way through. It takes half a minute or so.
it("has a way through every level", { timeout: 600_000 }, () => {
  const { replay, summary } = explore(platformer, { goal, seed: 1, capacity: 200 });
  expect(replay, summary).toBeDefined();
});
