import { count, createWorld, Position, read, select, step, teleport } from "carom";
import { checkGame, explore, physicsInvariants } from "carom/testing";
import { expect, it } from "vitest";
import { Coin, goal, Hero, Lantern, PHYSICS, platformer } from "./rules.ts";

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
    for (let i = 0; i < ticks; i++) step(world, { run: { x: 0, y: 0 }, jump: { held: false, pressed: false } });
  }
  expect(lanterns.length).toBeGreaterThan(1);
  expect(world.state).toMatchObject({ home: lanterns.at(-1), falls: 0 });
});

// Change a level, and this says whether there is still a way through. It takes a minute or so.
it("has a way through every level", { timeout: 600_000 }, () => {
  const { replay, summary } = explore(platformer, { goal, seed: 1, ticks: 5_000_000, capacity: 200 });
  expect(replay, summary).toBeDefined();
});
