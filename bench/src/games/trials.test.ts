// A few seeds of what `--balance` measures on hundreds.
import { describe, expect, it } from "vitest";
import { TRIALS } from "./trials.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe.each(Object.entries(TRIALS))("%s", (_, trial) => {
  it("is lost within half a minute by a player who does nothing", () => {
    expect(Math.max(...seeds(10).map((seed) => trial("idle", seed).seconds))).toBeLessThan(30);
  });

  it("has its first level cleared by a careful bot on every seed", () => {
    expect(seeds(6).map((seed) => trial("careful", seed, 1).cleared.length)).toEqual(Array(6).fill(1));
  });

  it("lasts a casual bot two to five minutes", () => {
    const [, middle] = seeds(3)
      .map((seed) => trial("casual", seed).seconds)
      .sort((a, b) => a - b);
    expect([middle > 120, middle < 300]).toEqual([true, true]);
  });
});
