import { checksum, createWorld, playReplay, record, restore, snapshot, step } from "carom";
import { checkGame } from "carom/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { mazeGame } from "../fixtures/maze-game.ts";

it("a game whose walls change is deterministic, and resumes in a fresh world", () => {
  const inputs = fc.constantFrom(0, 0, 1, 30);
  expect(() => checkGame(mazeGame, { inputs, capacity: 32, runs: 8, ticks: 150 })).not.toThrow();
});

it("it replays, and rolls back to other walls, exactly", () => {
  const [world, rolled] = [1, 1].map((seed) => createWorld(mazeGame, { seed, capacity: 32 }));
  const recording = record(world, { checksumEvery: 1 });
  while (world.tick < 200) {
    const saved = snapshot(rolled);
    step(rolled, 40);
    restore(rolled, saved);
    for (const each of [world, rolled]) step(each, each.tick % 2);
  }
  expect([checksum(rolled), checksum(playReplay(mazeGame, recording.replay()))]).toEqual(
    Array(2).fill(checksum(world)),
  );
});
