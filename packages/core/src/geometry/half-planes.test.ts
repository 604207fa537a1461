import fc from "fast-check";
import { expect, it } from "vitest";
import { HalfPlanes } from "./half-planes.ts";

type Plane = { normalX: number; normalY: number; least: number };

const tenths = (most: number) => fc.integer({ min: -10 * most, max: 10 * most }).map((n) => n / 10);
const plane = fc.tuple(fc.nat(23), tenths(2)).map(([turn, least]) => {
  return { normalX: Math.cos((turn * Math.PI) / 12), normalY: Math.sin((turn * Math.PI) / 12), least };
});
const depthIn = ({ normalX, normalY, least }: Plane, x: number, y: number) => x * normalX + y * normalY - least;
const samples = Array.from({ length: 41 * 41 }, (_, i) => [(i % 41) / 10 - 2, Math.floor(i / 41) / 10 - 2]);

it("finds the nearest point within its radius and the half-planes, and leaves out only one that has no room", () => {
  fc.assert(
    fc.property(tenths(3), tenths(3), fc.array(plane, { maxLength: 6 }), (wantedX, wantedY, planes) => {
      const search = Object.assign(new HalfPlanes(), { wantedX, wantedY, radius: 2, tolerance: 1e-12 });
      const distanceOf = ([x, y]: number[]) => Math.hypot(x - wantedX, y - wantedY);
      search.reset();
      let allowed = samples.filter(([x, y]) => Math.hypot(x, y) < 1.999);
      const kept = planes.filter((next) => {
        const left = allowed.filter(([x, y]) => depthIn(next, x, y) > 1e-9);
        const isKept = Object.assign(search, next).add();
        if (isKept) allowed = left;
        else expect(left).toEqual([]);
        return isKept;
      });
      for (const each of kept) expect(depthIn(each, search.x, search.y)).toBeGreaterThan(-1e-9);
      expect(Math.hypot(search.x, search.y)).toBeLessThan(2 + 1e-9);
      expect(distanceOf([search.x, search.y])).toBeLessThan(Math.min(...allowed.map(distanceOf)) + 1e-9);
    }),
  );
});
