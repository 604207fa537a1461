// Solid shapes in a form that is easy to join.
import type { Bounds, Point, Shape } from "carom";
import { boundsOf } from "../outlines.ts";

/** All that is within `radius` of a polygon, a chain or one point. */
export interface Piece {
  readonly points: readonly Point[];
  readonly radius: number;
  readonly isChain: boolean;
}

/** Of a shape that `transformed` has made. A bare point is a marker, and has none. */
export function pieceOf({ x, y, points, radius = 0, chain }: Shape): Piece | undefined {
  if (!points) return radius > 0 ? { points: [{ x, y }], radius, isChain: false } : undefined;
  return { points: points.map((point) => ({ x: x + point.x, y: y + point.y })), radius, isChain: chain !== undefined };
}

/** The upright box that a piece is, if it is one. */
export function boxOf({ points, radius, isChain }: Piece): Bounds | undefined {
  if (radius > 0 || isChain) return undefined;
  const ring = convexRing(points);
  const isUpright =
    ring?.length === 4 && ring.every(({ x, y }, i) => x === ring[(i + 1) % 4].x || y === ring[(i + 1) % 4].y);
  return isUpright ? boundsOf(ring) : undefined;
}

/** A convex outline's corners, clockwise on the screen and with none to spare; or `undefined` for any other. */
export function convexRing(points: readonly Point[]): Point[] | undefined {
  const distinct = points.filter((point, i) => !isSame(point, points[(i + 1) % points.length]));
  const ring: Point[] = [];
  let [winding, reversals, heading] = [0, 0, 0];
  for (let i = 0; i < distinct.length; i++) {
    const [before, point, after] = [distinct.at(i - 1) as Point, distinct[i], distinct[(i + 1) % distinct.length]];
    const turn = turnAt(before, point, after);
    if (turn * winding < 0 || Number.isNaN(turn)) return undefined;
    if (turn !== 0) ring.push(point);
    winding ||= turn;
    // A star turns one way too, but goes to and fro more than once.
    const way = Math.sign(after.x - point.x);
    if (way * heading < 0) reversals++;
    heading = way || heading;
  }
  if (ring.length < 3 || reversals > 2) return undefined;
  return winding > 0 ? ring : ring.reverse();
}

function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** 1 for clockwise, −1 for the other way, 0 for straight on, and NaN for straight back. */
function turnAt(a: Point, b: Point, c: Point): number {
  const cross = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
  const dot = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  // A slope in thirds of a tile is straight only to within its corners' rounding.
  if (Math.abs(cross) > 2e-4 * Math.abs(dot)) return Math.sign(cross);
  return dot > 0 ? 0 : Number.NaN;
}
