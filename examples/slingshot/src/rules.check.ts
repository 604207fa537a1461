import { checkpoint, cos, count, createWorld, rewind, sin, step, type World } from "carom";
import { checkGame, physicsInvariants } from "carom/testing";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Imp, type Input, Made, PHYSICS, type State, slingshot } from "./rules.ts";
import { LEVELS } from "./towers.ts";

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("spends only the stones that it has, and lets nothing through the ground", { timeout: 120_000 }, () => {
  const pull = fc.record({ x: fc.integer({ min: -200, max: 20 }), y: fc.integer({ min: -30, max: 100 }) });
  checkGame(slingshot, {
    inputs: fc.option(pull, { freq: 2 }),
    invariants: {
      "no stone is owed": ({ state }) => state.shots >= 0,
      staysOutOfWalls: physicsInvariants(PHYSICS).staysOutOfWalls,
    },
    runs: 8,
    capacity: 200,
  });
});

/** Returns how many imps are left of the level, once things have settled. */
function shoot(world: World<State, Input>, pull: Input): number {
  const { level } = world.state;
  const isCleared = (): boolean => world.state.level > level || world.state.outcome === "won";
  step(world, pull);
  for (let tick = 0; tick < 240 && !isCleared(); tick++) step(world, null);
  return isCleared() ? 0 : count(world, Imp);
}

const PULLS = [0.1, 0.25, 0.4, 0.6, 0.9, 1.1].flatMap((angle) =>
  [80, 100].map((length) => ({ x: -length * cos(angle), y: length * sin(angle) })),
);

// Change a tower, and this says whether it still stands, and can still be brought down.
it.each([...LEVELS.keys()])(
  "has a level %i that stands by itself, and can be cleared",
  { timeout: 120_000 },
  (level) => {
    const world = createWorld(slingshot, { options: { level }, capacity: 200 });
    let left = shoot(world, null);
    expect([count(world, Made), world.state.score]).toEqual([LEVELS[level].pieces.length, 0]);
    while (left > 0 && world.state.shots > 0) {
      const before = checkpoint(world);
      const tries = PULLS.map((pull) => {
        const imps = shoot(world, pull);
        rewind(world, before);
        return imps;
      });
      left = shoot(world, PULLS[tries.indexOf(Math.min(...tries))]);
    }
    expect(left).toBe(0);
  },
);
