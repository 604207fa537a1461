// How deep two convex shapes overlap, with no contender's geometry.
import type { Point } from "carom";

/** All within `radius` of a point, a segment or a polygon that goes clockwise on the screen. */
export interface Figure {
  readonly core: readonly Point[];
  readonly radius: number;
}

/** Segments in one line have no gap across it, give or take this, however far apart they are. */
const ROUNDING = 1e-9;

/** Below 0 if they are apart. */
export function depthOf(a: Figure, b: Figure): number {
  const radii = a.radius + b.radius;
  const gap = Math.max(widestGap(a.core, b.core), widestGap(b.core, a.core));
  const coresOverlap = gap < -ROUNDING && gap > -Infinity;
  if (coresOverlap || radii === 0 || gap > radii) return radii - gap;
  return radii - Math.min(nearest(a.core, b.core), nearest(b.core, a.core));
}

/** How far `other` lies beyond the edge of `core` that it is furthest beyond. A point has no edge. */
function widestGap(core: readonly Point[], other: readonly Point[]): number {
  let widest = -Infinity;
  if (core.length === 1) return widest;
  for (let i = 0; i < core.length; i++) {
    const from = core[i];
    const to = core[(i + 1) % core.length];
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    let least = Infinity;
    for (const { x, y } of other) least = Math.min(least, (x - from.x) * dy - (y - from.y) * dx);
    widest = Math.max(widest, least / Math.sqrt(dx * dx + dy * dy));
  }
  return widest;
}

/** From an edge of `core` to a corner of `other`. */
function nearest(core: readonly Point[], other: readonly Point[]): number {
  let least = Infinity;
  for (let i = 0; i < core.length; i++) {
    const from = core[i];
    const to = core[(i + 1) % core.length];
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    for (const { x, y } of other) {
      const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
      const share = Math.min(Math.max(along, 0), 1);
      least = Math.min(least, (x - from.x - share * dx) ** 2 + (y - from.y - share * dy) ** 2);
    }
  }
  return Math.sqrt(least);
}
