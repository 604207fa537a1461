import { expect, it } from "vitest";
import { boxIntersect } from "./contenders/box-intersect.ts";
import { carom } from "./contenders/carom.ts";
import { check2d } from "./contenders/check2d.ts";
import { flatbush } from "./contenders/flatbush.ts";
import { kdbush } from "./contenders/kdbush.ts";
import { matter } from "./contenders/matter.ts";
import { rapier } from "./contenders/rapier.ts";
import { race } from "./race.ts";
import { buildScene } from "./scenes/scene.ts";
import { STANDARD_SCENES } from "./scenes/standard.ts";

const once = { warmUp: 0, timed: 1 };

it.each(STANDARD_SCENES)("has every contender agree on $name", (recipe) => {
  const { contacts, finishes } = race(buildScene(recipe, 1000), [carom, kdbush, flatbush, boxIntersect], once);
  expect(contacts).toBeGreaterThan(0);
  expect(finishes.map(({ missed, extra }) => missed + extra)).toEqual([0, 0, 0, 0]);
});

it.each([check2d, rapier, matter])("has $name find nearly the exact pairs, with layers too", (engine) => {
  for (const name of ["uniform", "layers"]) {
    const scene = buildScene(
      STANDARD_SCENES.find((recipe) => recipe.name === name),
      2000,
    );
    const { contacts, finishes } = race(scene, [carom, engine], { warmUp: 1, timed: 1 });
    expect(finishes[1].missed + finishes[1].extra).toBeLessThan(contacts / 8);
  }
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
