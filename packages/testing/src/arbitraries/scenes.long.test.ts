import { circlesTouch, timeOfTouch } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bruteForcePairs } from "../collisions/oracle.ts";
import { circle, circlePair, scene } from "./scenes.ts";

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

const MODES = [{}, { whole: true }, { swept: true }, { swept: true, whole: true }];
const pathOf = ({ x, y, fromX = x, fromY = y }) => Math.hypot(x - fromX, y - fromY);
const isTangent = (a, b) => a.radius > 0 && squared(a, b) === (a.radius + b.radius) ** 2;

describe.each(MODES)("with %o", (mode) => {
  const scenes = fc.sample(scene(mode), 300);

  it("has contacts with radii, distances and paths in every factor of four up to a million", () => {
    const touching = scenes.flatMap((circles) => bruteForcePairs(circles).map(({ a, b }) => [circles[a], circles[b]]));
    const measures = [([a]) => a.radius, ([a, b]) => Math.sqrt(squared(a, b)), ([a]) => pathOf(a)];
    for (const measure of measures.slice(0, mode.swept ? 3 : 2)) {
      const seen = new Set(touching.map((pair) => Math.floor(Math.log2(measure(pair)) / 2)));
      expect([...Array(11).keys()].filter((power) => !seen.has(power))).toEqual([]);
    }
  });

  it.each([
    { maxRadius: 32 },
    { maxRadius: 0 },
    { bounds: { x: 0, y: 0, width: 800, height: 600 }, maxRadius: 7.5 },
    { bounds: { x: 1000.1, y: -70.7, width: 3.3, height: 0.9 } },
    { bounds: { x: 5, y: -5, width: 0, height: 0 }, maxRadius: 1e-320 },
    { bounds: { x: -1e12, y: 1e12 - 9, width: 2e12, height: 9 }, maxRadius: 1e12 },
  ])("stays within %o", (limits) => {
    const { bounds = { x: -1e12, y: -1e12, width: 2e12, height: 2e12 }, maxRadius = 1e12 } = limits;
    const options = { ...mode, ...limits };
    const inside = (x, y) =>
      x >= bounds.x && x <= bounds.x + bounds.width && y >= bounds.y && y <= bounds.y + bounds.height;
    const fits = ({ x, y, fromX = x, fromY = y, radius }) =>
      inside(x, y) && inside(fromX, fromY) && radius >= 0 && radius <= maxRadius;
    const circles = [scene, circlePair, circle].flatMap((make) => fc.sample(make(options), 100)).flat();
    expect(circles.filter((one) => !fits(one))).toEqual([]);
    if (mode.whole) expect(circles.flatMap(Object.values).filter((value) => !Number.isInteger(value))).toEqual([]);
  });
});

it.each([
  { bounds: { x: 0, y: 0, width: 800, height: 600 }, maxRadius: 32 },
  { bounds: { x: 5000, y: -900, width: 40, height: 40 }, maxRadius: 3, whole: true },
  { bounds: { x: 0, y: 0, width: 1, height: 1 }, maxRadius: 1 / 64 },
])("has the hard cases in more than one scene in ten within %o", (limits) => {
  const { bounds, maxRadius } = limits;
  const isGraze = (a, b) =>
    a.radius >= maxRadius / 8 && !circlesTouch(a, b) && timeOfTouch(thinner(a), b) === undefined;
  const cases = {
    tangency: isTangent,
    "tangency at the largest radius": (a, b) => isTangent(a, b) && a.radius + b.radius === 2 * maxRadius,
    "one centre": (a, b) => a.x === b.x && a.y === b.y,
    "a point": (a) => a.radius === 0,
    "the near edge": (a) => a.x === bounds.x || a.y === bounds.y,
    "the far edge": (a) => a.x === bounds.x + bounds.width || a.y === bounds.y + bounds.height,
    "a graze": isGraze,
  };
  const [still, swept] = [false, true].map((moves) => fc.sample(scene({ ...limits, swept: moves }), 1000));
  for (const [name, test] of Object.entries(cases)) {
    const scenes = test === isGraze ? swept : still;
    expect(scenes.filter((circles) => somePair(circles, test)).length, name).toBeGreaterThan(100);
  }
});

it.each([false, true])("keeps the arithmetic of whole scenes exact (swept: %s)", (swept) => {
  fc.assert(
    fc.property(circlePair({ whole: true, swept }), (pair) => {
      // The squared distance, less the squared reach, is a·t² + 2b·t + c.
      const termsIn = (type) => {
        const [p, q] = pair.map(({ x, y, fromX = x, fromY = y, radius }) => [x, y, fromX, fromY, radius].map(type));
        const [endX, endY, x, y] = p.map((value, i) => value - q[i]);
        const [dx, dy, reach] = [endX - x, endY - y, p[4] + q[4]];
        const [a, b, c] = [dx * dx + dy * dy, x * dx + y * dy, x * x + y * y - reach * reach];
        return [a, b, c, b * b - a * c, reach * reach * a - (x * dy - y * dx) * (x * dy - y * dx)];
      };
      expect(termsIn(Number).map(BigInt)).toEqual(termsIn(BigInt));
    }),
    { numRuns: 5000 },
  );
});

it.each([
  [{ maxRadius: -1 }, /^scene: maxRadius: expected a number from 0 to 1000000000000, got -1/],
  [{ maxRadius: Number.NaN }, /maxRadius: .* got NaN/],
  [{ maxRadius: "5" }, /maxRadius: .* got "5"/],
  [{ bounds: null }, /bounds: expected { x, y, width, height }, got null/],
  [{ bounds: [0, 0, 9, 9] }, /bounds: .* got an array/],
  [{ bounds: { width: 9, height: 9 } }, /bounds.x: expected a number .* got undefined/],
  [{ bounds: { x: 0, y: 0, width: 9, height: -1 } }, /bounds.height: expected a number from 0 .* got -1/],
  [{ bounds: { x: 1e12 - 5, y: 0, width: 9, height: 9 } }, /bounds.width: expected a number from 0 to 5, got 9/],
  [{ bounds: { x: 0.25, y: 0, width: 0.5, height: 9 }, whole: true }, /room for a whole x, got only 0.25 to 0.75/],
])("refuses %o", (options, message) => {
  expect(() => scene(options)).toThrow(message);
});
