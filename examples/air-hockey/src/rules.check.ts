import { createWorld, Position, read, select, step, teleport } from "carom";
import { checkGame, checkOnline, physicsInvariants } from "carom/testing";
import { expect, it } from "vitest";
import { airHockey, computer, isOver, malletOf, PATIENCE, Puck, resultOf, sideOf, TABLE } from "./rules.ts";

// Break a rule, and this prints a command that shows a short run in which it goes wrong.
it("keeps the puck on the table and each mallet at its own end, whatever the players do", { timeout: 120_000 }, () => {
  const { staysOutOfWalls, neverTunnels } = physicsInvariants({});
  checkGame(airHockey, {
    invariants: {
      "the puck is between the rails": (world) =>
        Math.abs(read(world, select(world, Puck)[0], Position).x) < TABLE.width / 2,
      "each mallet is in its own half": (world) =>
        [0, 1].every((seat) => sideOf(seat) * read(world, malletOf(world, seat), Position).y > 0),
      staysOutOfWalls,
      neverTunnels,
    },
    runs: 10,
    capacity: 20,
  });
});

it("is the same game for both players, however bad the network", { timeout: 120_000 }, () => {
  checkOnline(airHockey, { isOver, runs: 5, capacity: 20 });
});

const STILL = { push: { x: 0, y: 0 } };

it("goes to sudden death when the scores are level, and the next goal wins", () => {
  const world = createWorld(airHockey, { options: { seconds: 2 } });
  while (world.state.ticksLeft > 0) step(world, [STILL, STILL]);
  expect(isOver(world)).toBe(false);
  teleport(world, select(world, Puck)[0], { x: 0, y: TABLE.height });
  step(world, [STILL, STILL]);
  expect([isOver(world), resultOf(world).winners]).toEqual([true, [1]]);
});

it("stops the clock for a player who is away, for a minute, and then they lose", () => {
  const world = createWorld(airHockey);
  while (!isOver(world)) step(world, [null, STILL]);
  expect([world.tick, world.state.ticksLeft, resultOf(world).winners]).toEqual([PATIENCE, 120 * 60, [1]]);
});

it("has a computer that scores against itself, more than twice a match", { timeout: 120_000 }, () => {
  // One match is mostly luck, so these begin at different moments.
  const goals = [60, 80, 100, 120, 140, 160, 180, 200].map((start) => {
    const world = createWorld(airHockey);
    while (world.tick < start) step(world, [null, null]);
    while (!isOver(world)) step(world, [computer(world, 0), computer(world, 1)]);
    return world.state.goals[0] + world.state.goals[1];
  });
  expect(Math.min(...goals)).toBeGreaterThan(0);
  expect(goals.reduce((sum, count) => sum + count) / goals.length).toBeGreaterThan(2);
});
