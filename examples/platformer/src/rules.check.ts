import { checkpoint, count, createWorld, Position, read, rewind, select, step } from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { LEVEL } from "./level.ts";
import { Coin, Hero, PHYSICS, platformer } from "./rules.ts";

const COINS = LEVEL.join("").split("o").length - 1;

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("counts each coin once and keeps everyone out of the walls, whatever the player does", { timeout: 120_000 }, () => {
  const jump = fc.record({ held: fc.boolean(), pressed: fc.boolean() });
  checkGame(platformer, {
    inputs: fc.record({
      run: fc.constantFrom(1, 1, 1, 0.5, 0, -1),
      down: fc.constantFrom(false, false, false, true),
      jump,
    }),
    invariants: {
      "each coin is counted once": (world) => world.state.coins + count(world, Coin) === COINS,
      staysOutOfWalls: physicsInvariants(PHYSICS).staysOutOfWalls,
    },
    runs: 8,
    capacity: 200,
  });
});

// Change the level, and this says whether there is still a way through. It always goes on from the furthest place yet.
it("has a way to the flag, with no fall", { timeout: 120_000 }, () => {
  const world = createWorld(platformer, { capacity: 200 });
  const [hero] = select(world, Hero);
  const open = [{ x: 0, mark: checkpoint(world) }];
  const seen = new Set<string>();
  for (let next = open.pop(); next && !world.state.won && seen.size < 20_000; next = open.pop()) {
    for (const [run, held] of [
      [1, 0],
      [1, 1],
      [0, 0],
      [0, 1],
      [-1, 0],
    ]) {
      if (world.state.won) break;
      rewind(world, next.mark);
      for (let i = 0; i < 15; i++)
        step(world, { run, down: false, jump: { held: !!held, pressed: !!held && i === 0 } });
      const { x, y } = read(world, hero, Position);
      // The same place at another time is worth a try, as the lifts have moved.
      const key = [x / 16, y / 16, (world.tick % 300) / 15].map(Math.floor).join();
      if (world.state.falls === 0 && !seen.has(key)) open.push({ x, mark: checkpoint(world) });
      seen.add(key);
    }
    open.sort((a, b) => a.x - b.x);
  }
  expect(world.state).toMatchObject({ won: true, falls: 0 });
});
