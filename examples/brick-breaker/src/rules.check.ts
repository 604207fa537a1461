import { createWorld, hypot, Position, read, select, step, Velocity } from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Ball, brickBreaker, isOver, PHYSICS } from "./rules.ts";
import { WALLS } from "./walls.ts";

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("keeps each ball at the game's speed and out of the bricks, whatever the player does", { timeout: 120_000 }, () => {
  const { staysOutOfWalls, neverTunnels } = physicsInvariants(PHYSICS);
  checkGame(brickBreaker, {
    inputs: fc.record({
      move: fc.integer({ min: -1, max: 1 }),
      to: fc.option(fc.integer({ min: -50, max: 400 })),
      serve: fc.boolean(),
    }),
    invariants: {
      "each ball has the game's speed"(world) {
        for (const ball of select(world, Ball)) {
          const { x, y } = read(world, ball, Velocity);
          expect(hypot(x, y)).toBeCloseTo(world.state.speed);
        }
      },
      staysOutOfWalls,
      neverTunnels,
    },
    runs: 10,
    capacity: 200,
  });
});

it("is won by following the lowest ball, for ten points a hit", () => {
  const world = createWorld(brickBreaker, { seed: 1 });
  while (!isOver(world.state) && world.tick < 60_000) {
    const [lowest] = select(world, Ball)
      .map((ball) => read(world, ball, Position))
      .sort((a, b) => b.y - a.y);
    step(world, { move: 0, to: lowest ? lowest.x + 20 * Math.sin(world.tick / 50) : null, serve: true });
  }
  const hits = [...WALLS.flat().join("")].reduce((sum, sign) => sum + (Number(sign) || 0), 0);
  expect(world.state).toMatchObject({ wall: WALLS.length, score: 10 * hits });
});
