import { penetration, shapesTouch, timeOfImpact } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cornersOf, hullOf } from "./outline.ts";
import { obeys, rulesOf } from "./shape-options.ts";
import { shape, shapePair, shapeScene } from "./shapes.ts";

const cornersAt = (one) => cornersOf(one).map(({ x, y }) => ({ x: x + one.x, y: y + one.y }));
const hasCore = ({ width, points }) => width !== undefined || points !== undefined;
const isTangent = (a, b) => penetration(a, b)?.depth === 0;
const isSegment = (one) => cornersOf(one).length === 2;
const isDeepIn = (a, point) => penetration(a, point)?.depth > 0;
const beside = (one, x, y) => ({ ...one, x: one.x + x, y: one.y + y, fromX: one.fromX + x, fromY: one.fromY + y });

describe("of 2,000 pairs, at least 10 are", () => {
  const [still, turned, swept] = [{}, { turned: true }, { swept: true }].map((options) =>
    fc.sample(shapePair({ rounded: true, ...options }), 2000),
  );

  it.each([
    ["tangent boxes", still, (a, b) => a.width > 0 && a.height > 0 && b.width > 0 && isTangent(a, b)],
    ["tangent polygons", still, (a, b) => a.points && b.points && isTangent(a, b)],
    ["tangent and rounded", still, (a, b) => hasCore(a) && a.radius > 0 && b.radius > 0 && isTangent(a, b)],
    [
      "turned, and within a billionth of tangent",
      turned,
      (a, b) => a.angle && b.angle && a.width > 1 && penetration({ ...a, radius: a.radius + 1e-9 }, b)?.depth < 2e-9,
    ],
    [
      "segments on one line that do not meet",
      still,
      (a, b) =>
        isSegment(a) &&
        isSegment(b) &&
        hullOf([a, b].flatMap(cornersAt)).length === 2 &&
        !shapesTouch({ ...a, radius: 0 }, { ...b, radius: 0 }),
    ],
    ["touching, with a polygon of no area", still, (a, b) => a.points && isSegment(a) && shapesTouch(a, b)],
    [
      "a polygon inside another shape",
      still,
      (a, b) => b.points && Math.hypot(b.x, b.y) < 1e9 && cornersAt(b).every((corner) => isDeepIn(a, corner)),
    ],
    ["touching, far from the origin", still, (a, b) => Math.abs(a.x) > 1e9 && hasCore(a) && shapesTouch(a, b)],
    ["touching, with a long thin box", still, (a, b) => a.width > 1000 * a.height && a.height > 0 && shapesTouch(a, b)],
    ["led by a polygon of 32 corners", [...still, ...turned], (a) => a.points?.length === 32],
    [
      "grazing",
      swept,
      (a, b) =>
        hasCore(a) &&
        !shapesTouch(a, b) &&
        timeOfImpact(a, b) > 0 &&
        [-1e-6, 1e-6].some((step) => timeOfImpact(beside(a, step, step), b) === undefined),
    ],
  ])("%s", (_, pairs, test) => {
    const isInRange = ({ x, y, fromX = x, fromY = y, radius }) =>
      Math.max(...[x, y, fromX, fromY, radius].map(Math.abs)) < 1e12;
    expect(pairs.filter(([a, b]) => isInRange(a) && test(a, b)).length).toBeGreaterThanOrEqual(10);
  });
});

describe.each([
  {},
  { whole: true },
  { swept: true, turned: true, rounded: true },
  { swept: true, whole: true, rounded: true },
])("with %o", (mode) => {
  it.each([
    {},
    { degenerate: false },
    { shapes: ["capsule"], maxRadius: 3, maxSize: 7, rounded: false },
    { shapes: ["polygon"], maxSize: 2, degenerate: false },
    { shapes: ["box", "polygon"], maxSize: 0 },
    {
      bounds: { x: 1000.1, y: -70.7, width: 3.3, height: 0.9 },
      maxSize: 2.5,
      maxRadius: 0,
      degenerate: false,
      rounded: false,
    },
    { bounds: { x: -1e12, y: 1e12 - 9, width: 2e12, height: 9 }, maxSize: 1e12, maxRadius: 1e12 },
  ])("gives only shapes that the engine takes, within %o", (limits) => {
    const options = { ...mode, ...limits };
    const shapes = [shapeScene, shapePair, shape].flatMap((make) => fc.sample(make(options), 100)).flat();
    const rules = rulesOf("test", options);
    expect(shapes.filter((one) => !obeys(one, rules))).toEqual([]);
    const lengths = shapes.flatMap(({ points = [], ...rest }) => [rest, ...points].flatMap(Object.values));
    if (options.whole) expect(lengths.filter((value) => !Number.isInteger(value))).toEqual([]);
  });
});

it("shrinks, in fast-check's own runs, to two shapes of small whole numbers", () => {
  const [boxes] = fc.check(fc.property(shapePair({ shapes: ["box"] }), ([a, b]) => !isTangent(a, b))).counterexample;
  for (const value of boxes.flatMap(Object.values)) expect([-2, -1, 0, 1, 2]).toContain(value);
});

it.each([
  [
    { shapes: "box" },
    /^shapeScene: shapes: expected a list of some of "circle", "box", "capsule", "polygon", got "box"/,
  ],
  [{ shapes: [] }, /shapes: .* got none/],
  [{ maxSize: -1 }, /^shapeScene: maxSize: expected a number from 0 to 1000000000000, got -1/],
  [{ maxSize: 1, whole: true, degenerate: false }, /maxSize: expected a number from 2 /],
  [{ maxRadius: Number.NaN }, /^shapeScene: maxRadius: .* got NaN/],
])("refuses %o", (options, message) => {
  expect(() => shapeScene(options)).toThrow(message);
});
