// The one distance, and so the definition of touching.
import { type Convex, contourOf, POINT } from "./core.ts";
import { type Difference, difference } from "./difference.ts";

/** Where a point is, as seen from a polygon. */
export class Proximity {
  /** The square of the distance; 0 from inside. */
  gapSquared = 0;
  isInside = false;
  /** The nearest vertex; or, if `isOnEdge`, the edge that holds the nearest point. */
  nearest = 0;
  isOnEdge = false;
  /** The edge whose line the point is furthest outside, or least inside; and how far. */
  face = 0;
  separation = 0;

  measure(polygon: Difference, x: number, y: number): this {
    const { count, edgeCount } = polygon;
    let gapSquared = Number.POSITIVE_INFINITY;
    let most = Number.NEGATIVE_INFINITY;
    // A bit for each side of the bounding box that the point is within.
    let sides = 0;
    for (let i = 0; i < count; i++) {
      const dx = x - polygon.x[i];
      const dy = y - polygon.y[i];
      sides |= +(dx >= 0) | (+(dx <= 0) << 1) | (+(dy >= 0) << 2) | (+(dy <= 0) << 3);
      if (dx * dx + dy * dy < gapSquared) {
        gapSquared = dx * dx + dy * dy;
        this.nearest = i;
        this.isOnEdge = false;
      }
      if (edgeCount === 0) break;
      const separation = polygon.separation(i, x, y);
      if (separation > most) {
        most = separation;
        this.face = i;
      }
      if (separation * separation > gapSquared) continue;
      if (polygon.along(i, i, x, y) <= 0 || polygon.along(i, polygon.after(i), x, y) >= 0) continue;
      gapSquared = separation * separation;
      this.nearest = i;
      this.isOnEdge = true;
    }
    // The edges alone would not do for a polygon of no width: they let in the whole of its line.
    this.isInside = most <= 0 && sides === 15;
    this.gapSquared = this.isInside || (x === 0 && y === 0 && polygon.holdsOrigin) ? 0 : gapSquared;
    this.separation = most;
    return this;
  }
}

export const proximity: Proximity = /* @__PURE__ */ new Proximity();

/** The square of the distance between two cores. */
export function gapSquared(a: Convex, b: Convex): number {
  const [first, second] = [a.core ?? POINT, b.core ?? POINT];
  if (!first.isUpright || !second.isUpright) {
    const contour = first.contour ?? second.contour;
    if (contour) return contour.gapSquared(a, b, Number.POSITIVE_INFINITY);
    return proximity.measure(difference.set(first, second), a.x - b.x, a.y - b.y).gapSquared;
  }
  // The same sums as above, with those that cannot matter left out.
  const dx = Math.max(Math.abs(a.x - b.x) - (first.halfWidth + second.halfWidth), 0);
  const dy = Math.max(Math.abs(a.y - b.y) - (first.halfHeight + second.halfHeight), 0);
  return dx * dx + dy * dy;
}

export function touches(a: Convex, b: Convex): boolean {
  const reachSquared = (a.radius + b.radius) * (a.radius + b.radius);
  const contour = contourOf(a, b);
  return (contour ? contour.gapSquared(a, b, reachSquared) : gapSquared(a, b)) <= reachSquared;
}
