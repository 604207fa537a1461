import {
  Box,
  Collider,
  createChain,
  createPolygon,
  createWorld,
  defineGame,
  Polygon,
  Position,
  penetration,
  Rotation,
  spawn,
} from "carom";
import { shapePair } from "carom/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Outline, outlinesOf } from "./outline.ts";

const game = defineGame({ name: "shapes", components: [Position, Collider, Box, Polygon, Rotation], systems: [] });
const bounds = { x: -20, y: -20, width: 40, height: 40 };
const pairs = shapePair({ turned: true, rounded: true, whole: true, bounds, maxSize: 40, maxRadius: 9 });

/** As a world would give it. */
function outlineOf({ radius, width, height, points, chain, angle }) {
  const world = createWorld(game, { capacity: 2 });
  const shape =
    points && (chain ? createChain(world, points, { loop: chain === "loop" }) : createPolygon(world, points));
  const core = points ? Polygon({ shape }) : Box({ width, height });
  return outlinesOf(world)(
    spawn(world, Position, Collider({ radius }), ...(points || width !== undefined ? [core] : []), Rotation({ angle })),
  );
}

/** By the engine, which measures only overlaps. */
const gapOf = (shape, { x, y }) => 999 - penetration(shape, { x, y, radius: 999 }).depth;

it("measures the gap to a point as the engine does", () => {
  fc.assert(
    fc.property(pairs, ([shape, at]) => {
      expect(outlineOf(shape).gapTo(at.x - shape.x, at.y - shape.y)).toBeCloseTo(gapOf(shape, at), 9);
    }),
  );
});

it("traces the shape's edge, with no corner cut", () => {
  fc.assert(
    fc.property(pairs, ([shape]) => {
      const traced = [];
      const graphics = {
        circle: (x, y, radius) => traced.push({ x: x + radius, y }),
        poly: (points) => traced.push(...points),
      };
      outlineOf(shape).trace(graphics, 10 * shape.x, 10 * shape.y, 10, 0);
      expect(traced.length).toBeGreaterThan(0);
      for (const [i, { x, y }] of traced.entries()) {
        expect(gapOf(shape, { x: x / 10, y: y / 10 })).toBeCloseTo(0, 9);
        expect(gapOf(shape, { x: (x + traced.at(i - 1).x) / 20, y: (y + traced.at(i - 1).y) / 20 })).toBeCloseTo(0, 1);
      }
    }),
  );
});

const ELL = [
  [0, 0],
  [10, 0],
  [10, 20],
  [30, 20],
  [30, 30],
  [0, 30],
].map(([x, y]) => ({ x, y }));

function polysOf(shape) {
  const polys = [];
  outlineOf(shape).trace({ poly: (points) => polys.push(points) }, 0, 0, 1, 0);
  return polys;
}

it.each([undefined, "open", "loop"])("measures the gap to a concave outline as the engine does: chain %s", (chain) => {
  const shape = { x: 0, y: 0, radius: 2, points: ELL, chain, angle: 1 };
  const outline = outlineOf(shape);
  for (let x = -30; x <= 30; x += 5) {
    for (let y = -5; y <= 45; y += 5) expect(outline.gapTo(x, y)).toBeCloseTo(gapOf(shape, { x, y }), 9);
  }
});

it("traces a rounded concave polygon, with no loop at its inner corner", () => {
  const shape = { x: 0, y: 0, radius: 2, points: ELL, angle: 1 };
  for (const point of polysOf(shape)[0]) expect(gapOf(shape, point)).toBeCloseTo(0, 9);
});

it("traces each segment of a chain by itself, even one that comes back to a point", () => {
  const [a, b, c] = ELL;
  expect(polysOf({ points: [a, b, c], chain: "loop" })).toEqual([
    [a, b],
    [b, c],
    [c, a],
  ]);
  expect(polysOf({ points: [a, b, a, c], chain: "open" })).toEqual([
    [a, b],
    [b, a],
    [a, c],
  ]);
});

it.each([{ width: Number.NaN }, { width: 2, angle: Number.POSITIVE_INFINITY }, { radius: Number.NaN }])(
  "has no reach and no gap with %o",
  (shape) => {
    expect([new Outline(shape).reach, new Outline(shape).gapTo(1, 1)]).toEqual([Number.NaN, Number.NaN]);
  },
);
