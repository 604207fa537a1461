// Convex outlines: their corners, and their cores.
import type { Point } from "../math/point.ts";
import { Core } from "./core.ts";

/** A turn with a smaller sine is no corner. It is far above rounding, so turning a core never reorders its edges. */
export const STRAIGHT = 1e-14;
/** A point may be inside the outline by this share of its coordinates, as one worked out to be on an edge will be. */
const ON_THE_EDGE = 1e-12;

/** Makes the error for an outline that has this fault at this point. */
export type Refuse = (point: Point, fault: string) => Error;

/** How far a point may be from an edge of this outline, and be on it. */
export function slackOf(corners: readonly Point[]): number {
  return ON_THE_EDGE * Math.max(...corners.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
}

export function coreOf(corners: readonly Point[]): Core {
  const core = new Core(corners.length);
  core.count = 0;
  core.isUpright = core.isCentred = false;
  for (const [i, corner] of corners.entries()) {
    const { x, y } = edgeBetween(corner, corners[(i + 1) % corners.length]);
    core.push(corner.x, corner.y, x, y, Math.sqrt(x * x + y * y));
  }
  return core;
}

/** The corners as `createPolygon` takes them: three at least. */
export function pointsOf({ x, y, count }: Core): Point[] {
  return Array.from({ length: Math.max(count, 3) }, (_, i) => ({
    x: x[Math.min(i, count - 1)],
    y: y[Math.min(i, count - 1)],
  }));
}

/** Level and upright edges become unit vectors, which multiply exactly. Minute ones are scaled too, lest they underflow. */
function edgeBetween(from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const longer = Math.max(Math.abs(x), Math.abs(y));
  return longer > 0 && (x === 0 || y === 0 || longer < 1e-50) ? { x: x / longer, y: y / longer } : { x, y };
}

/** The sine of the turn at `b`, from +x towards +y; and whether the way goes on forwards. */
export function turnAt(a: Point, b: Point, c: Point): { readonly sine: number; readonly isOnward: boolean } {
  const [first, second] = [edgeBetween(a, b), edgeBetween(b, c)];
  const lengths = lengthOf(first) * lengthOf(second);
  return {
    sine: (first.x * second.y - first.y * second.x) / lengths,
    isOnward: first.x * second.x + first.y * second.y > 0,
  };
}

function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

/** Andrew's monotone chain, from the leftmost point, less the corners that hardly turn. Its own result is left as it is. */
export function hullOf(points: readonly Point[]): Point[] {
  const sorted = points
    .map(({ x, y }) => ({ x: x + 0, y: y + 0 }))
    .sort(byPlace)
    .filter((point, i, all) => i === 0 || byPlace(point, all[i - 1]) !== 0);
  if (sorted.length < 3) return sorted;
  const hull = [...chainOf(sorted), ...chainOf([...sorted].reverse())];
  for (const [i, corner] of hull.entries()) {
    const { sine, isOnward } = turnAt(hull.at(i - 1) as Point, corner, hull[(i + 1) % hull.length]);
    if (sine > STRAIGHT) continue;
    if (isOnward) return hullOf(hull.filter((other) => other !== corner));
    // All of it is within a wedge of no angle, so it is a segment.
    return hullOf([corner, hull.reduce((a, b) => (distance(corner, b) > distance(corner, a) ? b : a))]);
  }
  return hull.length === sorted.length ? hull : hullOf(hull);
}

function distance(a: Point, b: Point): number {
  const [x, y] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  const longer = Math.max(x, y);
  return longer && longer * lengthOf({ x: x / longer, y: y / longer });
}

export function byPlace(a: Point, b: Point): number {
  return a.x - b.x || a.y - b.y;
}

/** One side of the hull, without its last point. */
function chainOf(sorted: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    while (chain.length > 1 && !(turnAt(chain[chain.length - 2], chain[chain.length - 1], point).sine > 0)) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** Whether the points are all on their hull. If so, they must go round it once. */
export function isConvex(points: readonly Point[], corners: readonly Point[], refuse: Refuse): boolean {
  const slack = slackOf(corners);
  const sides = corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const edge = edgeBetween(from, to);
    return { from, to, edge, length: lengthOf(edge) };
  });
  const isOn = ({ from, edge, length }: (typeof sides)[number], { x, y }: Point): boolean =>
    (edge.x * (y - from.y) - edge.y * (x - from.x)) / length <= slack;
  const path = points.filter((point, i) => byPlace(point, points.at(i - 1) as Point) !== 0);
  if (path.some((point) => !sides.some((side) => isOn(side, point)))) return false;

  let left = sides.reduce((total, { from, to }) => total + distance(from, to) + 4 * slack, 0);
  for (const [i, point] of path.entries()) {
    const next = path[(i + 1) % path.length];
    if (!sides.some((side) => isOn(side, point) && isOn(side, next))) throw refuse(point, "crosses itself");
    left -= distance(point, next);
    if (left >= 0) continue;
    const turns = path.map((at, j) => turnAt(path.at(j - 1) as Point, at, path[(j + 1) % path.length]));
    const reversal = turns.findIndex(({ sine, isOnward }) => !isOnward && Math.abs(sine) < ON_THE_EDGE);
    throw refuse(path[reversal] ?? point, "goes over itself");
  }
  return true;
}
