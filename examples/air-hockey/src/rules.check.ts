import { createWorld, Position, read, select, step } from "carom";
import { checkGame, checkOnline, physicsInvariants } from "carom/testing";
import { expect, it } from "vitest";
import { airHockey, computer, isOver, malletOf, Puck, sideOf, TABLE } from "./rules.ts";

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
