import { createWorld, step } from "carom";
import { expect, it } from "vitest";
import { classic } from "./classic.ts";
import { beginner } from "./fixtures/bot.ts";
import { BEGINNER, DEFAULTS } from "./settings.ts";

/** Of 100 games, each of two minutes at most. */
function winsWith(options) {
  return Array.from({ length: 100 }, (_, seed) => {
    const [world, bot] = [createWorld(classic, { seed, options, capacity: 20 }), beginner(seed)];
    while (!["won", "lost"].includes(world.state.phase) && world.tick * options.sleep < 120_000)
      step(world, bot(world));
    return world.state.phase;
  }).filter((phase) => phase === "won").length;
}

it("has a preset at which a clumsy player mostly wins, though not always", () => {
  const wins = winsWith(BEGINNER);
  expect(wins).toBeGreaterThanOrEqual(60);
  expect(wins).toBeLessThan(100);
});

it("has defaults at which the same player hardly ever does", () => {
  expect(winsWith(DEFAULTS)).toBeLessThan(5);
});
