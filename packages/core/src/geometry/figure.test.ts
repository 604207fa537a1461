import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { outlineOf } from "../broad-phase/outline.ts";
import { areaOf, CUP, isSimple, ringOf, signedDistance, simpleOutline } from "../fixtures/contours.ts";
import { pointsOf } from "../fixtures/shapes.ts";
import { chainFigure, coreOfFigure, polygonFigure } from "./figure.ts";
import { pointsOf as cornersOf } from "./outline.ts";

const polygon = (points) => polygonFigure("points", points);
const partsOf = (figure) => outlineOf(coreOfFigure(figure)).parts;

it("gives one form for any start and winding, with repeated and collinear points, and leaves that as it is", () => {
  fc.assert(
    fc.property(simpleOutline, fc.nat(), (points, seed) => {
      const start = seed % points.length;
      const [first, ...rest] = [...points.slice(start), ...points.slice(0, start)].reverse();
      const between = { x: first.x + (rest[0].x - first.x) / 3, y: first.y + (rest[0].y - first.y) / 3 };
      const figure = polygon(points);
      expect(polygon([first, first, ...rest, first])).toEqual(figure);
      if (figure.kind === "concave") expect(polygon([first, between, ...rest])).toEqual(figure);
      expect(polygon(figure.corners)).toEqual(figure);
      expect(areaOf(figure.corners)).toBeCloseTo(Math.abs(areaOf(points)), 9);
    }),
  );
});

it("takes every simple outline, and keeps no other", () => {
  const small = fc.record({ x: fc.nat(5), y: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(small, { minLength: 4, maxLength: 7 }), (points) => {
      let corners = [];
      try {
        corners = polygon(points).corners;
      } catch (error) {
        expect([isSimple(points), error.message]).toEqual([false, expect.stringMatching(/itself at point \d/)]);
      }
      expect(isSimple(corners)).toBe(true);
    }),
  );
});

it("takes a last point that is the first but for rounding", () => {
  expect(polygon([...CUP, { x: 1e-14, y: -1e-14 }]).corners).toHaveLength(8);
});

it.each([
  ["crosses", [0, 0, 20, 0, 20, 20, 10, -5, 8, 10, 0, 20], /crosses itself at point 0, \(0, 0\)/],
  ["touches", [0, 0, 0, 0, 10, 5, 20, 0, 20, 10, 10, 5, 0, 10], /crosses itself at point 1, \(0, 0\)/],
  ["has a spike of no width", [0, 0, 9, 0, 9, 9, 5, 5, 5, 2, 5, 5, 0, 9], /crosses itself at point 2, \(9, 9\)/],
])("refuses a concave outline that %s, and names the point that the edge leaves", (_, numbers, message) => {
  expect(() => polygon(pointsOf(...numbers))).toThrow(message);
});

describe("parts", () => {
  function expectToTile(points) {
    const parts = partsOf(polygon(points)).map(cornersOf);
    const total = parts.reduce((sum, part) => sum + areaOf(part), 0);
    expect(total / Math.abs(areaOf(points))).toBeCloseTo(1, 9);
    for (const part of parts) {
      const [x, y] = ["x", "y"].map((axis) => part.reduce((sum, at) => sum + at[axis], 0) / part.length);
      expect(part.length).toBeLessThanOrEqual(32);
      expect(polygon(part)).toEqual({ kind: "convex", corners: part });
      expect(signedDistance({ x: 0, y: 0, points }, { x, y })).toBeLessThan(0);
    }
    return parts;
  }

  it("are convex, and tile the polygon", () => {
    fc.assert(fc.property(simpleOutline, (points) => void expectToTile(points)));
  });

  it.each([
    ["a cup", CUP, 3],
    ["a disc of 33 corners", ringOf(33, () => 9), 2],
    ["a disc of 1,024", ringOf(1024, () => 9), 64],
    ["a gear of 1,024", ringOf(1024, (i) => (i & 2 ? 100 : 90)), 300],
  ])("are few for %s", (_, points, most) => {
    expect(expectToTile(points).length).toBeLessThanOrEqual(most);
  });

  it("are a small convex polygon's own core", () => {
    const { core, parts, isChain } = outlineOf(coreOfFigure(polygon(ringOf(32, () => 9))));
    expect([parts.length, parts[0] === core, isChain]).toEqual([1, true, false]);
  });

  it("are a chain's segments, in order", () => {
    const points = pointsOf(9, 0, 5, 0, 5, 0, 0, 0, 0, 4, 9, 0);
    for (const kind of ["open", "loop"]) {
      const { parts, isChain } = outlineOf(coreOfFigure(chainFigure("points", points, kind)));
      expect(isChain).toBe(true);
      expect(parts.map(({ x, y, count }) => [count, x[0], y[0], x[1], y[1]])).toEqual([
        [2, 9, 0, 5, 0],
        [2, 5, 0, 0, 0],
        [2, 0, 0, 0, 4],
        [2, 0, 4, 9, 0],
      ]);
    }
  });
});
