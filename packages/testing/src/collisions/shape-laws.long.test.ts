import { contacts, playReplay, shapeOf, shapesTouch, timeOfImpact } from "carom";
import { bruteForcePairs, CheckFailure, checkBroadPhase, checkTouch, sceneGame } from "carom/testing";
import { describe, expect, it } from "vitest";

const SEEDS = Array.from({ length: 12 }, (_, i) => i + 1);
const ALL = ["circle", "box", "capsule", "polygon"];

function failureOf(check, subject, options) {
  try {
    check(subject, { saveIn: false, ...options });
  } catch (error) {
    if (error instanceof CheckFailure) return error;
    throw error;
  }
  return expect.unreachable(`The planted fault was not found from seed ${options.seed}.`);
}

const lengthsOf = ({ points = [], angle, ...rest }) => [rest, ...points].flatMap(Object.values);
const isSmall = (shapes, most) =>
  shapes.flatMap(lengthsOf).every((value) => Number.isInteger(value) && Math.abs(value) <= most);

/** Every seed must find the fault and shrink it to two shapes. Most must reach small whole numbers. */
function expectCaught(check, subject, options, message) {
  const scenes = SEEDS.map((seed) => {
    const failure = failureOf(check, subject, { ...options, seed });
    expect(failure.message).toMatch(message);
    expect(failure.replay.options.shapes).toHaveLength(2);
    return failure.replay.options.shapes;
  });
  expect(scenes.filter((shapes) => isSmall(shapes, 100)).length).toBeGreaterThanOrEqual(SEEDS.length - 2);
}

// What people write: corners in the world's coordinates, and the separating axis test.
function cornersOf({ x, y, width = 0, height = 0, points, angle = 0 }) {
  const [w, h, cos, sin] = [width / 2, height / 2, Math.cos(angle), Math.sin(angle)];
  const own = points ?? [
    { x: -w, y: -h },
    { x: w, y: -h },
    { x: w, y: h },
    { x: -w, y: h },
  ];
  return own.map((at) => ({ x: x + at.x * cos - at.y * sin, y: y + at.x * sin + at.y * cos }));
}

const edgesOf = (corners) => corners.map((at, i) => ({ x: at.x - corners.at(i - 1).x, y: at.y - corners.at(i - 1).y }));
const normalsOf = (corners) => edgesOf(corners).map(({ x, y }) => ({ x: y, y: -x }));
const bothNormals = (a, b) => [...normalsOf(a), ...normalsOf(b)];
/** Shapes of no area can be apart along their own line, or have no edge at all. */
const everyAxis = (a, b) => [...bothNormals(a, b), { x: 1, y: 0 }, { x: 0, y: 1 }];
const shadowOf = (corners, axis) => corners.map(({ x, y }) => x * axis.x + y * axis.y);

const sat =
  (axesOf, meets = (low, high) => low <= high) =>
  (...shapes) => {
    const [a, b] = shapes.map(cornersOf);
    return axesOf(a, b).every((axis) => {
      const [p, q] = [shadowOf(a, axis), shadowOf(b, axis)];
      return meets(Math.min(...p), Math.max(...q)) && meets(Math.min(...q), Math.max(...p));
    });
  };

const holds = (corners, { x, y }) =>
  normalsOf(corners).every((normal, i) => normal.x * (x - corners[i].x) + normal.y * (y - corners[i].y) <= 0);

function byCorners(...shapes) {
  const [a, b] = shapes.map(cornersOf);
  return a.some((corner) => holds(b, corner)) || b.some((corner) => holds(a, corner));
}

function byEdges(...shapes) {
  const [a, b] = shapes.map((shape) =>
    cornersOf(shape).map((at, i, all) => ({ x: 0, y: 0, points: [at, at, all.at(i - 1)] })),
  );
  return a.some((edge) => b.some((other) => shapesTouch(edge, other)));
}

const boxesTouch = (a, b) =>
  a.x - a.width / 2 <= b.x + b.width / 2 &&
  b.x - b.width / 2 <= a.x + a.width / 2 &&
  a.y - a.height / 2 <= b.y + b.height / 2 &&
  b.y - b.height / 2 <= a.y + a.height / 2;

const inSingles = (box) => ({ ...box, x: Math.fround(box.x), y: Math.fround(box.y) });

describe("checkTouch, with shapes", () => {
  const solid = { shapes: ["box", "polygon"], turned: true, degenerate: false };

  it.each([
    ["the edges of boxes", boxesTouch, { shapes: ["box"] }],
    ["the edges of whole boxes, with no tolerance", boxesTouch, { shapes: ["box"], whole: true, tolerance: 0 }],
    ["a separating axis test", sat(bothNormals), solid],
    ["one that allows for shapes of no area", sat(everyAxis), { ...solid, degenerate: true }],
    ["the definition, with no tolerance", shapesTouch, { shapes: ALL, turned: true, rounded: true, tolerance: 0 }],
    ["the swept definition", (a, b) => timeOfImpact(a, b) !== undefined, { shapes: ALL, turned: true, swept: true }],
  ])("passes %s", (_, touches, options) => {
    for (const seed of SEEDS.slice(0, 3)) {
      expect(() => checkTouch(touches, { ...options, seed, saveIn: false })).not.toThrow();
    }
  });

  it.each([
    ["the axes of only one shape", sat(normalsOf), solid, /not symmetric/],
    [
      "no axis for the edge that closes an outline",
      sat((a, b) => [...normalsOf(a).slice(1), ...normalsOf(b).slice(1)]),
      { ...solid, shapes: ["polygon"] },
      /do not touch/,
    ],
    ["no axis for shapes of no area", sat(bothNormals), { shapes: ["box", "polygon"] }, /do not touch/],
    ["< for <= on polygons", sat(bothNormals, (low, high) => low < high), { ...solid, shapes: ["polygon"] }, /misses/],
    [
      "< for <= on boxes",
      sat(bothNormals, (low, high) => low < high),
      { shapes: ["box"], degenerate: false },
      /misses/,
    ],
    ["no rotation", boxesTouch, { shapes: ["box"], turned: true }, /misses|do not touch/],
    [
      "rotation the wrong way",
      (...both) => shapesTouch(...both.map((one) => ({ ...one, angle: -one.angle }))),
      solid,
      /misses|do not touch/,
    ],
    ["containment of corners alone", byCorners, solid, /misses/],
    [
      "crossing of edges alone",
      byEdges,
      { ...solid, bounds: { x: -999, y: -999, width: 2000, height: 2000 }, maxSize: 500 },
      /misses/,
    ],
    [
      "square corners on rounded boxes",
      (...both) =>
        boxesTouch(
          ...both.map((box) => ({ ...box, width: box.width + 2 * box.radius, height: box.height + 2 * box.radius })),
        ),
      { shapes: ["box", "capsule"], rounded: true },
      /do not touch/,
    ],
    ["no sweep", shapesTouch, { shapes: ALL, swept: true }, /misses/],
  ])("catches %s", (_, touches, options, message) => {
    expectCaught(checkTouch, touches, options, message);
  });

  it("catches 32-bit floats, unless the tolerance allows for them", () => {
    const touches = (a, b) => boxesTouch(inSingles(a), inSingles(b));
    for (const seed of SEEDS)
      expect(failureOf(checkTouch, touches, { shapes: ["box"], seed }).message).toMatch(/two shapes/);
    expect(() => checkTouch(touches, { shapes: ["box"], whole: true, tolerance: 1e-6, saveIn: false })).not.toThrow();
  });

  it("holds a test to the definition's own rounding with a tolerance of 0", () => {
    expect(failureOf(checkTouch, sat(bothNormals), { ...solid, tolerance: 0 }).message).toMatch(/two shapes/);
  });

  it("gives a replay that has the shapes, and the missed contact", () => {
    const { replay, message } = failureOf(checkTouch, byCorners, solid);
    const world = playReplay(sceneGame, replay);
    for (const [index, shape] of replay.options.shapes.entries()) {
      expect(message).toContain(`shape ${index}: ${JSON.stringify(shape)}`);
      const { points, ...rest } = shape;
      expect(shapeOf(world, index + 1)).toMatchObject(rest);
      expect(new Set(shapeOf(world, index + 1).points)).toEqual(new Set(points));
    }
    expect([...contacts(world)]).toMatchObject([{ a: 1, b: 2 }]);
  });

  it("does not let the test change a polygon", () => {
    const { message } = failureOf(checkTouch, (a) => a.points[0].x++, { shapes: ["polygon"] });
    expect(message).toMatch(/It throws: .*read only/);
  });

  it("tries nothing that the options rule out, even while shrinking", () => {
    const tried = [];
    const options = {
      shapes: ["box"],
      degenerate: false,
      maxSize: 9,
      bounds: { x: 500, y: 500, width: 90, height: 90 },
    };
    failureOf(checkTouch, (...both) => tried.push(...both) < 0, options);
    const isAllowed = ({ x, y, radius, width, height, angle }) =>
      [x, y].every((at) => at >= 500 && at <= 590) &&
      [width, height].every((side) => side > 0 && side <= 9) &&
      !radius &&
      !angle;
    expect(tried.length).toBeGreaterThan(4);
    expect(tried.filter((box) => !isAllowed(box))).toEqual([]);
  });

  it.each([
    [{ turned: true }, /expected only .*shapes.* got "turned"/],
    [{ shapes: ["cube"] }, /^checkTouch: shapes: expected a list of some of "circle", .* got "cube"/],
    [{ shapes: ["box"], tolerance: -1 }, /^checkTouch: tolerance: expected a number from 0 to 0.01, got -1/],
  ])("refuses %o", (options, message) => {
    expect(() => checkTouch(shapesTouch, options)).toThrow(message);
  });
});

describe("checkBroadPhase, with shapes", () => {
  const turned = { shapes: ALL, turned: true, rounded: true, candidates: true };

  function boundsOf(...shapes) {
    const [xs, ys] = ["x", "y"].map((axis) => shapes.flatMap(cornersOf).map((corner) => corner[axis]));
    const [{ radius }] = shapes;
    return {
      left: Math.min(...xs) - radius,
      right: Math.max(...xs) + radius,
      top: Math.min(...ys) - radius,
      bottom: Math.max(...ys) + radius,
    };
  }

  const sweepAndPrune = (bound) => (shapes) => {
    const sorted = shapes.map((shape, index) => ({ ...bound(shape), index })).sort((a, b) => a.left - b.left);
    return sorted.flatMap((a, i) =>
      sorted
        .slice(i + 1)
        .filter((b) => b.left <= a.right && b.top <= a.bottom && a.top <= b.bottom)
        .map((b) => [a.index, b.index]),
    );
  };

  const byCentre = (shapes) => {
    const apart = (a, b, axis) => Math.abs(Math.floor(shapes[a][axis] / 64) - Math.floor(shapes[b][axis] / 64));
    return bruteForcePairs(shapes).filter(({ a, b }) => apart(a, b, "x") <= 1 && apart(a, b, "y") <= 1);
  };

  it.each([
    ["true bounds", sweepAndPrune(boundsOf), turned],
    [
      "bounds of the whole path",
      sweepAndPrune((shape) => boundsOf(shape, { ...shape, x: shape.fromX, y: shape.fromY })),
      { ...turned, swept: true },
    ],
    ["a hash by centre, of boxes no larger than a cell", byCentre, { shapes: ["box"], maxSize: 64 }],
  ])("passes %s", (_, findPairs, options) => {
    for (const seed of SEEDS.slice(0, 3)) {
      expect(() => checkBroadPhase(findPairs, { ...options, seed, saveIn: false })).not.toThrow();
    }
  });

  it.each([
    ["bounds that ignore rotation", sweepAndPrune((shape) => boundsOf({ ...shape, angle: 0 })), turned],
    ["bounds that ignore the radius", sweepAndPrune((shape) => boundsOf({ ...shape, radius: 0 })), turned],
    ["bounds that ignore the path", sweepAndPrune(boundsOf), { ...turned, swept: true }],
    ["a hash by centre, of boxes a little larger than a cell", byCentre, { shapes: ["box"], whole: true, maxSize: 70 }],
    [
      "a hash by centre, of boxes that fit a cell until they turn",
      byCentre,
      { shapes: ["box"], turned: true, maxSize: 64 },
    ],
  ])("catches %s", (_, findPairs, options) => {
    expectCaught(checkBroadPhase, findPairs, options, /misses shapes 0 and 1/);
  });

  it("catches candidates that are given as pairs", () => {
    expectCaught(
      checkBroadPhase,
      sweepAndPrune(boundsOf),
      { ...turned, candidates: false },
      /shapes 0 and 1, which do not touch/,
    );
  });

  it("refuses a count of circles", () => {
    expect(() => checkBroadPhase(bruteForcePairs, { shapes: ALL, maxCircles: 5 })).toThrow(
      /maxShapes.* got "maxCircles"/,
    );
  });
});
