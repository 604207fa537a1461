import { Collider, checksum, createWorld, playReplay, read, record, select, step, type World } from "carom";
import { checkGame } from "carom/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { asteroids, Rock } from "./rules.ts";

/** How many more hits the rocks will take: 7 for a large one, 3 for a middling one, and 1 for a small one. */
function hitsLeft(world: World): number {
  return select(world, Rock).reduce((sum, rock) => sum + read(world, rock, Collider).radius / 5 - 1, 0);
}

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("scores a point for each hit, whatever the pilot does", { timeout: 60_000 }, () => {
  checkGame(asteroids, {
    inputs: fc.record({ turn: fc.integer({ min: -1, max: 1 }), thrust: fc.boolean(), fire: fc.boolean() }),
    invariants: { "every hit is scored": (world) => world.state.score + hitsLeft(world) === 35 },
    capacity: 200,
  });
});

it("plays a replay back exactly", () => {
  const world = createWorld(asteroids, { seed: 7 });
  const recording = record(world);
  while (world.tick < 300) step(world, { turn: 1, thrust: false, fire: world.tick % 5 === 0 });
  expect(world.state.score).toBeGreaterThan(0);
  expect(checksum(playReplay(asteroids, recording.replay()))).toBe(checksum(world));
});
