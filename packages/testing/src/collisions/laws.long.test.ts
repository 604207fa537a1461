import { circlesTouch, contacts, playReplay, timeOfTouch } from "carom";
import { bruteForcePairs, CheckFailure, checkBroadPhase, checkTouch, sceneGame } from "carom/testing";
import { describe, expect, it } from "vitest";

function failureOf(check, subject, options) {
  try {
    check(subject, { saveIn: false, ...options });
  } catch (error) {
    expect(error).toBeInstanceOf(CheckFailure);
    return error;
  }
  return expect.unreachable("The planted fault was not found.");
}

function expectSmall({ replay }, count) {
  const { circles } = replay.options;
  expect(circles).toHaveLength(count);
  for (const value of circles.flatMap(Object.values))
    expect(Number.isInteger(value) && Math.abs(value) <= 30).toBe(true);
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const allPairs = (circles) => circles.flatMap((_, a) => circles.slice(a + 1).map((_, gap) => [a + 1 + gap, a]));

describe("checkTouch", () => {
  it("passes the definitions, and a test by square roots on whole numbers", () => {
    expect(() => checkTouch(circlesTouch)).not.toThrow();
    expect(() => checkTouch((a, b) => timeOfTouch(a, b) !== undefined, { swept: true })).not.toThrow();
    const byRoot = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) <= a.radius + b.radius;
    expect(() => checkTouch(byRoot, { whole: true })).not.toThrow();
  });

  it.each([
    ["< for <=", (a, b) => distance(a, b) < a.radius + b.radius, {}, /misses two circles that touch/],
    ["no sweep", circlesTouch, { swept: true }, /misses two circles that touch/],
    ["no layers", circlesTouch, { layers: true }, /reports two circles that do not touch/],
    ["one radius twice", (a, b) => distance(a, b) <= 2 * a.radius, { whole: true }, /not symmetric|do not touch/],
    [
      "boxes",
      (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= a.radius + b.radius,
      { whole: true },
      /do not touch/,
    ],
  ])("catches %s, shrunk to two circles of small whole numbers", (_, touches, options, message) => {
    const failure = failureOf(checkTouch, touches, options);
    expect(failure.message).toMatch(message);
    expectSmall(failure, 2);
  });

  it("shrinks a near miss between huge circles to one between small ones", () => {
    const boxes = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= a.radius + b.radius;
    for (let seed = 1; seed <= 20; seed++) expectSmall(failureOf(checkTouch, boxes, { whole: true, seed }), 2);
  });

  it("gives a replay in which the missed contact happens", () => {
    const { replay } = failureOf(checkTouch, circlesTouch, { swept: true });
    expect([...contacts(playReplay(sceneGame, replay))]).toMatchObject([{ a: 1, b: 2 }]);
  });

  it("repeats itself from the seed that it reports", () => {
    const { message } = failureOf(checkTouch, circlesTouch, { swept: true, seed: 1234 });
    expect(message).toContain("{ seed: 1234 }");
    expect(failureOf(checkTouch, circlesTouch, { swept: true, seed: 1234 }).message).toBe(message);
  });
});

describe("checkBroadPhase", () => {
  it("passes an exact search, and a loose one only as candidates", () => {
    expect(() => checkBroadPhase(bruteForcePairs, { swept: true, layers: true })).not.toThrow();
    expect(() => checkBroadPhase(allPairs, { candidates: true })).not.toThrow();
    expect(failureOf(checkBroadPhase, allPairs).message).toMatch(/returns circles 0 and 1, which do not touch/);
  });

  const sameCell = (circles) =>
    bruteForcePairs(circles).filter(({ a, b }) => Math.floor(circles[a].x / 16) === Math.floor(circles[b].x / 16));

  it.each([
    ["a grid that ignores neighbouring cells", sameCell, /misses circles 0 and 1/, 2],
    [
      "pairs in both orders",
      (circles) =>
        bruteForcePairs(circles).flatMap(({ a, b }) => [
          [a, b],
          [b, a],
        ]),
      /twice/,
      2,
    ],
    ["a circle paired with itself", (circles) => circles.map((_, i) => [i, i]), /not a pair/, 1],
    ["a crash on no circles", (circles) => circles[0].x && bruteForcePairs(circles), /It throws/, 0],
  ])("catches %s", (_, findPairs, message, count) => {
    const failure = failureOf(checkBroadPhase, findPairs);
    expect(failure.message).toMatch(message);
    expectSmall(failure, count);
  });

  it("refuses a misspelt option, and no runs", () => {
    expect(() => checkBroadPhase(allPairs, { sweep: true })).toThrow(/expected only "swept", .* got "sweep"/);
    expect(() => checkBroadPhase(allPairs, { runs: 0 })).toThrow(/runs: expected a whole number of at least 1/);
  });
});

describe("a spatial hash that looks only at the 3 × 3 cells around a circle", () => {
  const SEEDS = [1, 2, 3, 4, 5];
  const hashOf = (size) => (circles) => {
    const apart = (a, b, axis) => Math.abs(Math.floor(circles[a][axis] / size) - Math.floor(circles[b][axis] / size));
    return bruteForcePairs(circles).filter(({ a, b }) => apart(a, b, "x") <= 1 && apart(a, b, "y") <= 1);
  };

  describe.each([{}, { whole: true }, { whole: true, layers: true }, { whole: true, swept: true }])("%o", (mode) => {
    it.each([16, 64, 256, 1000, 100_000])("fails with cells of %i, shrunk to two circles", (size) => {
      for (const seed of SEEDS) {
        const { message, replay } = failureOf(checkBroadPhase, hashOf(size), { ...mode, seed });
        expect(message).toMatch(/misses circles 0 and 1/);
        expect(replay.options.circles).toHaveLength(2);
      }
    });
  });

  it.each(SEEDS)("passes with radii of up to half a cell, and fails with more (seed %i)", (seed) => {
    expect(() => checkBroadPhase(hashOf(64), { whole: true, maxRadius: 32, seed })).not.toThrow();
    const { replay } = failureOf(checkBroadPhase, hashOf(64), { whole: true, maxRadius: 33, seed });
    expect(replay.options.circles).toHaveLength(2);
    expect(Math.max(...replay.options.circles.map(({ radius }) => radius))).toBe(33);
  });
});

describe.each([
  ["checkTouch", checkTouch, false],
  ["checkBroadPhase", checkBroadPhase, []],
])("%s with limits", (name, check, nothing) => {
  it("tries no circle outside them, even while shrinking", () => {
    const tried = [];
    const findsNothing = (...circles) => {
      tried.push(...circles.flat());
      return nothing;
    };
    failureOf(check, findsNothing, { swept: true, bounds: { x: 500, y: 500, width: 90, height: 90 }, maxRadius: 2 });
    const coordinates = tried.flatMap(({ x, y, fromX, fromY }) => [x, y, fromX, fromY]);
    expect(tried.length).toBeGreaterThan(2);
    expect(coordinates.filter((value) => !(value >= 500 && value <= 590))).toEqual([]);
    expect(tried.filter(({ radius }) => radius > 2)).toEqual([]);
  });

  it("refuses bad ones under its own name", () => {
    expect(() => check(() => nothing, { maxRadius: -1 })).toThrow(`${name}: maxRadius: expected a number from 0`);
  });
});
