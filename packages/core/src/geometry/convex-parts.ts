// Splits a simple polygon into convex parts, for a solver. Ear clipping cuts it into triangles, by the shortest cut each
// time, which avoids slivers. Then each cut is undone, the shortest first, if what that joins is convex (Hertel-Mehlhorn).
import type { Point } from "../math/point.ts";
import { type Core, MAX_POINTS } from "./core.ts";
import { coreOf, hullOf, STRAIGHT, slackOf, turnAt } from "./outline.ts";

/** The indices of some corners, in their order. */
type Part = readonly number[];

/** The corners must wind as a core's do. */
export function convexPartsOf(corners: readonly Point[]): Core[] {
  const triangles = clipEars(corners);
  /** By each edge of a part, that part. */
  const owners = new Map<number, Part>();
  const keyOf = (from: number, to: number): number => from * corners.length + to;
  const own = (part: Part): void => {
    for (const [i, from] of part.entries()) owners.set(keyOf(from, part[(i + 1) % part.length]), part);
  };
  triangles.forEach(own);

  const lengthOf = ([from, , to]: Part): number => squaredDistance(corners[from], corners[to]);
  for (const [from, , to] of triangles.slice(0, -1).sort((a, b) => lengthOf(a) - lengthOf(b))) {
    const [ear, rest] = [keyOf(to, from), keyOf(from, to)];
    const joined = [...runFrom(owners.get(ear) as Part, from), ...runFrom(owners.get(rest) as Part, to)];
    if (joined.length > MAX_POINTS || !turnsOneWay(joined.map((i) => corners[i]))) continue;
    owners.delete(ear);
    owners.delete(rest);
    own(joined);
  }
  return [...new Set(owners.values())].map((part) => coreOf(hullOf(part.map((i) => corners[i]))));
}

/** Each triangle has its tip in the middle. All but the last were cut off between the other two corners. */
function clipEars(corners: readonly Point[]): Part[] {
  const slack = slackOf(corners);
  const left = corners.map((_, i) => i);
  const earAt = (at: number): Part => [-1, 0, 1].map((step) => left[(at + step + left.length) % left.length]);
  const costAt = (at: number): number => {
    const ear = earAt(at);
    const [a, b, c] = ear.map((i) => corners[i]);
    if (!(turnAt(a, b, c).sine > STRAIGHT)) return Number.POSITIVE_INFINITY;
    // A corner on the cut, or within rounding of it, is in the way too.
    const margin = slack * Math.sqrt(squaredDistance(a, c));
    const isIn = (point: Point): boolean =>
      cross(c, a, point) >= -margin && cross(a, b, point) >= 0 && cross(b, c, point) >= 0;
    return left.some((i) => isIn(corners[i]) && !ear.includes(i)) ? Number.MAX_VALUE : squaredDistance(a, c);
  };
  const costs = left.map(costAt);
  const triangles: Part[] = [];
  while (left.length > 3) {
    const at = costs.indexOf(Math.min(...costs));
    triangles.push(earAt(at));
    left.splice(at, 1);
    costs.splice(at, 1);
    for (const beside of [at % left.length, (at + left.length - 1) % left.length]) costs[beside] = costAt(beside);
  }
  return [...triangles, left];
}

/** Once round a part from this corner, less the last. */
function runFrom(part: Part, corner: number): Part {
  const at = part.indexOf(corner);
  return [...part.slice(at), ...part.slice(0, at)].slice(0, -1);
}

function turnsOneWay(ring: readonly Point[]): boolean {
  return ring.every((corner, i) => {
    const { sine, isOnward } = turnAt(ring.at(i - 1) as Point, corner, ring[(i + 1) % ring.length]);
    return sine > (isOnward ? -STRAIGHT : 0);
  });
}

function cross(from: Point, to: Point, { x, y }: Point): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

function squaredDistance(a: Point, b: Point): number {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}
