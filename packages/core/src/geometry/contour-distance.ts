// Two shapes whose edges are apart touch only if one is wholly inside the other, and any one point of it tells that.
import type { Point } from "../math/point.ts";
import { impactOn } from "./cast.ts";
import { type Convex, type Core, POINT } from "./core.ts";
import { gapSquared } from "./distance.ts";
import { edgeSearch } from "./edge-search.ts";
import { normalOf } from "./penetration.ts";

/** A few rounding errors, as a share of the numbers that they come from. */
const ROUNDING = 1e-15;
/** What rounding can put between a hit and its edge, as `departure.ts` has it: shares of a place and of a size. */
const OF_PLACE = 1e-14;
const OF_SIZE = 1e-11;

/** The shortest way to a contour's edge, from a point in it or on it. */
export interface Exit {
  /** On the edge of its core, relative to its position. */
  readonly point: Point;
  /** The unit vector out of it. */
  readonly normal: Point;
  /** 0 if that is within rounding. */
  readonly distance: number;
}

/** The square of the distance between two cores, of which one at least is a contour; Infinity if it is over the limit. */
export function contourGap(a: Convex, b: Convex, limit: number): number {
  if (isEitherInside(a, b, 1)) return 0;
  let least = Number.POSITIVE_INFINITY;
  edgeSearch.byGap(a, b, limit, (first, second) => {
    least = Math.min(least, gapSquared(first, second));
    return least || -1;
  });
  return least;
}

export function isEitherInside(a: Convex, b: Convex, time: number): boolean {
  return (anchorInside(a, b, time) ?? anchorInside(b, a, time)) !== undefined;
}

/** Where the other's anchor is at this time, relative to the first shape, if that is a concave polygon and holds it. */
export function anchorInside(shape: Convex, other: Convex, time: number): Point | undefined {
  if (shape.core?.contour?.kind !== "concave") return undefined;
  const { x, y } = anchorOf(other.core);
  const point = {
    x: x + ((other.fromX ?? other.x) - (shape.fromX ?? shape.x)) * (1 - time) + (other.x - shape.x) * time,
    y: y + ((other.fromY ?? other.y) - (shape.fromY ?? shape.y)) * (1 - time) + (other.y - shape.y) * time,
  };
  return holds(shape.core, point, shape.core.contour.reach) ? point : undefined;
}

/** A point of a core: a contour's first corner, or the middle of the box round a convex one. */
export function anchorOf(core: Core = POINT): Point {
  const { contour, cosine, sine } = core;
  if (contour) {
    const [{ x, y }] = contour.corners;
    return { x: x * cosine - y * sine, y: x * sine + y * cosine };
  }
  return {
    x: (core.reachAlong(1, 0) - core.reachAlong(-1, 0)) / 2,
    y: (core.reachAlong(0, 1) - core.reachAlong(0, -1)) / 2,
  };
}

/** By the even-odd rule, along a ray towards +x. */
function holds(core: Core, { x, y }: Point, reach: number): boolean {
  let [isInside, isOnEdge] = [false, false];
  const ray = { fromX: x, fromY: y, x: Math.max(x, reach), y, radius: 0 };
  edgeSearch.byTime({ x: 0, y: 0, radius: 0, core }, ray, ({ core: edge }) => {
    const [dx, dy, edgeX, edgeY] = [x - edge.x[0], y - edge.y[0], edge.edgeX[0], edge.edgeY[0]];
    const outside = edgeY * dx - edgeX * dy;
    if (dy < 0 !== y < edge.y[1] && outside < 0 === dy >= 0) isInside = !isInside;
    // A cast meets an edge only from outside it by this same sum, so what is a hair behind it must count as inside.
    const hair = ROUNDING * reach * edge.edgeLength[0];
    const isAbreast = edgeX * dx + edgeY * dy >= 0 && edgeX * (x - edge.x[1]) + edgeY * (y - edge.y[1]) <= 0;
    isOnEdge ||= isAbreast && outside <= 0 && outside >= -hair;
    return 1;
  });
  return isInside || isOnEdge;
}

/** From a point that is relative to the shape's position. */
export function exitFrom(shape: Convex, { x, y }: Point): Exit {
  // With this radius a cast at rest gives the nearest point of an edge, however far that is.
  const probe = { x, y, radius: Number.POSITIVE_INFINITY };
  const place = Math.abs(shape.x) + Math.abs(shape.y) + Math.abs(shape.x + x) + Math.abs(shape.y + y);
  let least = Number.POSITIVE_INFINITY;
  let exit: Exit | undefined;
  edgeSearch.byGap({ x: 0, y: 0, radius: 0, core: shape.core }, probe, least, (edge) => {
    const gap = gapSquared(edge, probe);
    const near = gap < least && impactOn(edge, probe);
    if (!near) return least;
    const { core } = edge;
    const size = Math.abs(core.x[1] - core.x[0]) + Math.abs(core.y[1] - core.y[0]);
    const distance = Math.sqrt(gap) > OF_PLACE * place + OF_SIZE * size ? Math.sqrt(gap) : 0;
    const normal = distance > 0 ? { x: 0 - near.normal.x, y: 0 - near.normal.y } : normalOf(core, 0);
    [exit, least] = [{ point: near.point, normal, distance }, gap];
    return least;
  });
  return exit as Exit;
}
