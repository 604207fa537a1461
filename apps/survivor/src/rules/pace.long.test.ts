import { createWorld, step } from "carom";
import { expect, it } from "vitest";
import { CASUAL, herder } from "./fixtures/herder.ts";
import { horde } from "./horde.ts";

it("has a first level that takes a casual bot about 40 seconds", () => {
  const seconds = Array.from({ length: 7 }, (_, seed) => {
    const [world, bot] = [createWorld(horde, { seed }), herder(CASUAL)];
    while (world.state.level === 1 && !world.state.lost) step(world, bot(world));
    return world.state.lost ? Number.POSITIVE_INFINITY : world.tick / horde.tickRate;
  }).sort((a, b) => a - b);
  expect(seconds[3]).toBeGreaterThan(35);
  expect(seconds[3]).toBeLessThan(45);
  expect(seconds[6]).toBeLessThan(60);
});
