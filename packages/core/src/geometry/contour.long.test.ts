// Concave polygons and chains at other scales, far from the origin, and of many corners.
import { castRay, shapesTouch } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";
import { outlineOf } from "../broad-phase/outline.ts";
import { anyContour, areaOf, concaveShape, gapBetween, ringOf, signedDistance } from "../fixtures/contours.ts";
import { shapeWorld } from "../fixtures/shape-world.ts";
import { coreOfFigure, polygonFigure } from "./figure.ts";
import { pointsOf } from "./outline.ts";

const scales = fc.constantFrom(1e-20, 1e-3, 1, 1 / 3, 1e9);
const offsets = fc.constantFrom(0, 100);
const place = fc.record({ x: fc.integer({ min: -40, max: 40 }), y: fc.integer({ min: -40, max: 40 }) });

function scaled(shape, scale, offset = 0) {
  const times = ({ x, y }) => ({ x: x * scale, y: y * scale });
  const at = times({ x: shape.x + offset, y: shape.y - offset });
  return { ...shape, ...at, radius: (shape.radius ?? 0) * scale, points: shape.points?.map(times) };
}

it("touches the same at any scale", () => {
  fc.assert(
    fc.property(anyContour, anyContour, place, scales, offsets, (a, shape, at, scale, offset) => {
      const b = { ...shape, ...at };
      const gap = gapBetween(a, b);
      if (Math.abs(gap) > 1e-6) expect(shapesTouch(scaled(a, scale, offset), scaled(b, scale, offset))).toBe(gap < 0);
    }),
  );
});

it("keeps a bouncing ray inside a drum, and out of a polygon", () => {
  const targets = fc.oneof(
    concaveShape,
    concaveShape.map((shape) => ({ ...shape, chain: "loop" })),
  );
  fc.assert(
    fc.property(targets, place, scales, offsets, (rounded, start, scale, offset) => {
      const shape = scaled({ ...rounded, radius: 0 }, scale, offset);
      const sideOf = (point) => signedDistance({ ...shape, chain: undefined }, point) / scale;
      const world = shapeWorld([shape], 4);
      let from = scaled({ x: start.x / 3 + 0.0123, y: start.y / 3 + 0.0457 }, scale, offset);
      let way = { x: 61.7 * scale, y: 43.1 * scale };
      const side = shape.chain ? Math.sign(sideOf(from)) : 1;
      if (side * sideOf(from) < 1e-6) return;
      for (let bounce = 0; bounce < 20; bounce++) {
        const hit = castRay(world, from, { x: from.x + way.x, y: from.y + way.y });
        const half = (hit?.time ?? 1) / 2;
        expect(half).toBeGreaterThan(0);
        expect(side * sideOf({ x: from.x + way.x * half, y: from.y + way.y * half })).toBeGreaterThan(-1e-9);
        if (!hit) return;
        const along = 2 * (way.x * hit.normal.x + way.y * hit.normal.y);
        [from, way] = [hit.point, { x: way.x - along * hit.normal.x, y: way.y - along * hit.normal.y }];
      }
    }),
  );
});

it("splits polygons into parts that add up to them, however they are turned and scaled", () => {
  const large = fc
    .array(fc.integer({ min: 10, max: 14 }), { minLength: 5, maxLength: 400, size: "max" })
    .map((radii) => ({ x: 0, y: 0, angle: 0, points: ringOf(radii.length, (i) => radii[i]) }));
  fc.assert(
    fc.property(fc.oneof(concaveShape, concaveShape, large), scales, offsets, ({ points, angle }, scale, offset) => {
      const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
      const turned = points.map(({ x, y }) => ({
        x: (x * cosine - y * sine + offset) * scale,
        y: (x * sine + y * cosine) * scale,
      }));
      const { parts } = outlineOf(coreOfFigure(polygonFigure("points", turned)));
      const areas = parts.map((part) => areaOf(pointsOf(part)) / scale / scale);
      expect(Math.min(...areas)).toBeGreaterThan(1e-6);
      expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(Math.abs(areaOf(points)), 6);
    }),
  );
});
