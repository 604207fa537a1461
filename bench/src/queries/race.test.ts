import { expect, it } from "vitest";
import { ENTRANTS } from "./askers.ts";
import { raceQueries } from "./race.ts";

const rounds = { warmUp: 1, timed: 1 };
const size = { colliders: 1000, queries: 300 };

it.each([
  ["ray", false, 4],
  ["ray", true, 4],
  ["nearest", false, 3],
  ["nearest", true, 3],
  ["circle", false, 3],
  ["circle", true, 3],
])("has the libraries agree on each %s (moving: %s)", (kind, areMoving, finishers) => {
  expect(raceQueries({ ...size, kind, areMoving }, rounds).filter(Number.isFinite)).toHaveLength(finishers);
});

it("fails on one that finds nothing", () => {
  const idle = { name: "idle", tolerance: 0.01, prepare: () => ({ ask: () => -1 }) };
  expect(() => raceQueries({ ...size, kind: "ray" }, rounds, [ENTRANTS[0], idle])).toThrow(/idle gave \d+ other/);
});
