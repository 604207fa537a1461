// The least move that parts two concave shapes would take a search of all their Minkowski difference, and may be a leap
// out of a notch. This is the local answer instead: the move out of one edge.
import { anchorInside, anchorOf, exitFrom } from "./contour-distance.ts";
import { type Convex, POINT } from "./core.ts";
import { edgeSearch } from "./edge-search.ts";
import { type Penetration, penetrate } from "./penetration.ts";

/** As `penetrate`, for two shapes of which one at least is a contour. */
export function penetrateContour(a: Convex, b: Convex): Penetration | undefined {
  const reachSquared = (a.radius + b.radius) * (a.radius + b.radius);
  let deepest: Penetration | undefined;
  edgeSearch.byGap(a, b, reachSquared, (first, second) => {
    const push = penetrate(first, second);
    if (push && push.depth > (deepest?.depth ?? -1)) deepest = push;
    return reachSquared;
  });
  // An edge would push a convex shape whose middle is past it further in. A contour's anchor says nothing of its middle.
  if (deepest && a.core?.contour && b.core?.contour) return deepest;
  return pushOut(a, b, 1) ?? pushOut(b, a, -1) ?? deepest;
}

/** If the inner's anchor is in the outer: through the edge that is nearest to that. `sign` is −1 to move the outer. */
function pushOut(outer: Convex, inner: Convex, sign: number): Penetration | undefined {
  const inside = anchorInside(outer, inner, 1);
  if (!inside) return undefined;
  const { normal, distance } = exitFrom(outer, inside);
  const { x, y } = anchorOf(inner.core);
  const behind = (inner.core ?? POINT).reachAlong(-normal.x, -normal.y) + x * normal.x + y * normal.y;
  return {
    normal: { x: sign * normal.x + 0, y: sign * normal.y + 0 },
    depth: distance + Math.max(behind, 0) + outer.radius + inner.radius,
    point: { x: inner.x + x, y: inner.y + y },
  };
}
