import fc from "fast-check";
import { expect, it } from "vitest";
import { Broken } from "./laws.ts";
import { countBroken } from "./properties.ts";

const scenes = () => fc.constant({ options: { gravity: { x: 0, y: 0 } }, bodies: [{ x: 0, y: 0, radius: 1 }] });
const throwing = (error) => () => {
  throw error;
};

it("counts an extreme scene that breaks a sensitive law", () => {
  expect(countBroken({ scenes, law: throwing(new Broken("It moved.")) }, 3, 1)).toBe(3);
});

it("fails at an extreme scene that crashes, and prints it", () => {
  expect(() => countBroken({ scenes, law: throwing(new Error("A trap.")) }, 3, 1)).toThrow(
    /A trap.\nThe scene: .*"radius":1/,
  );
});
