import { circlesTouch, timeOfTouch } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bruteForcePairs } from "../collisions/oracle.ts";
import { scene } from "./scenes.ts";

const squared = (a, b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
const somePair = (circles, test) => bruteForcePairs(circles).some(({ a, b }) => test(circles[a], circles[b]));
const thinner = (circle) => ({ ...circle, radius: circle.radius - 1e-6 });

it.each([
  ["exact tangency", false, (a, b) => a.radius > 0 && squared(a, b) === (a.radius + b.radius) ** 2],
  ["one centre", false, (a, b) => a.x === b.x && a.y === b.y],
  ["a point", false, (a) => a.radius === 0],
  ["far coordinates", false, (a) => Math.abs(a.x) > 1e9],
  ["a graze", true, (a, b) => a.radius >= 1 && !circlesTouch(a, b) && timeOfTouch(thinner(a), b) === undefined],
])("has a contact with %s in more than one scene in ten", (_, swept, test) => {
  const scenes = fc.sample(scene({ swept }), 300);
  expect(scenes.filter((circles) => somePair(circles, test)).length).toBeGreaterThan(30);
});

it("shrinks a failure to two circles of small whole numbers", () => {
  const overlapsProperly = (circles) => !somePair(circles, (a, b) => squared(a, b) >= (a.radius + b.radius) ** 2);
  const [circles] = fc.check(fc.property(scene(), overlapsProperly)).counterexample;
  expect(circles).toHaveLength(2);
  for (const value of circles.flatMap(Object.values)) expect([-2, -1, 0, 1, 2]).toContain(value);
});
