import { expect, it } from "vitest";
import { boxIntersect } from "./contenders/box-intersect.ts";
import { carom } from "./contenders/carom.ts";
import { flatbush } from "./contenders/flatbush.ts";
import { kdbush } from "./contenders/kdbush.ts";
import { race } from "./race.ts";
import { buildScene } from "./scenes/scene.ts";
import { STANDARD_SCENES } from "./scenes/standard.ts";

const once = { warmUp: 0, timed: 1 };

it.each(STANDARD_SCENES)("has every contender agree on $name", (recipe) => {
  const { contacts, times } = race(buildScene(recipe, 1000), [carom, kdbush, flatbush, boxIntersect], once);
  expect(contacts).toBeGreaterThan(0);
  expect(times).toHaveLength(4);
});

it("fails when a contender has one pair wrong", () => {
  const prepare = (circles) => () => {
    const { a, b, length } = carom.prepare(circles)();
    return { a, b: b.with(0, b[0] + 1), length };
  };
  const scene = buildScene(STANDARD_SCENES[0], 1000);
  expect(() => race(scene, [carom, { name: "sloppy", prepare }], once)).toThrow(
    /Carom and sloppy found different pairs/,
  );
});
