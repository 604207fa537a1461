import { expect, it } from "vitest";
import { describePosition } from "./position.ts";

it.each([
  ["time", 357, 720, "0:11 / 0:24"],
  ["time", 724, 725, "0:24 / 0:25"],
  ["time", 725, 725, "0:25 / 0:25"],
  ["time", 1800, 18_000, "\u20071:00 / 10:00"],
  ["time", 0, 0, "0:00 / 0:00"],
  ["moves", 3, 17, "Move \u20073 / 17"],
  ["ticks", 357, 720, "Tick 357 / 720"],
] as const)("in %s, at 30 ticks a second, tick %d of %d is %s", (measure, tick, length, words) => {
  expect(describePosition(measure, tick, length, 30)).toBe(words);
});
