import fc from "fast-check";
import { expect, it } from "vitest";
import { Broken } from "./laws.ts";
import { checkLaw } from "./properties.ts";

const scenesOf = (more) => () =>
  fc.constant({ options: { gravity: { x: 0, y: 0 } }, bodies: [{ x: 0, y: 0, radius: 1, ...more }] });
const [locked, spinning] = [scenesOf({}), scenesOf({ spin: 0 })];
const throwing = (error) => () => {
  throw error;
};
const broken = throwing(new Broken("It moved."));

it("counts the scenes that break a sensitive law, up to its share", () => {
  const property = { scenes: spinning, law: broken, isSensitive: true };
  expect(checkLaw(property, 1, 1)).toEqual({ ordinary: 1, extreme: 1 });
  expect(() => checkLaw(property, 3, 1)).toThrow("3 of 3 ordinary scenes broke the law");
});

it("lets no scene break another law, nor an ordinary one with no spin or joints break any", () => {
  expect(() => checkLaw({ scenes: spinning, law: broken }, 1, 1)).toThrow("It moved.");
  expect(() => checkLaw({ scenes: locked, law: broken, isSensitive: true }, 1, 1)).toThrow("It moved.");
});

it("fails at a scene that crashes, and prints it", () => {
  expect(() => checkLaw({ scenes: spinning, law: throwing(new Error("A trap.")), isSensitive: true }, 1, 1)).toThrow(
    /A trap.\nThe scene: .*"radius":1/,
  );
});
