// Casts between two shapes of which one at least is a contour.
import { firstTouch, impactOn } from "./cast.ts";
import type { Impact } from "./circles.ts";
import { anchorInside, anchorOf, exitFrom, isEitherInside } from "./contour-distance.ts";
import type { Convex } from "./core.ts";
import type { Judge, Judged, Solid } from "./departure.ts";
import { gapSquared } from "./distance.ts";
import { edgeSearch, type Piece } from "./edge-search.ts";
import { normalOf } from "./penetration.ts";

/** Two times that differ by less than this share are one. */
const TIE = 1e-12;
/** How thick an edge is made for the judge, as a share of its length: far above rounding, and below any real shape. */
const BACKING = 1e-4;
/** A ray that starts nearer to an edge than this share of its length starts on it. */
const ON_IT = 1e-8;

/** As `firstTouch`. */
export function contourTouch(a: Convex, b: Convex): number {
  if (isEitherInside(a, b, 0)) return 0;
  let first = 2;
  edgeSearch.byTime(a, b, (one, other) => {
    const time = firstTouch(one, other);
    if (time >= 0 && time < first) first = time;
    return first || -1;
  });
  if (first <= 1) return first;
  // So that, rounding or not, swept pairs include the unswept ones.
  return isEitherInside(a, b, 1) ? 1 : -1;
}

/** As `impactOn`. The judge is asked about each edge, since a cast may leave one and go on to hit another. */
export function contourImpact(target: Convex, mover: Convex, judge?: Judge): Judged | undefined {
  const resting = { x: target.x, y: target.y, radius: target.radius, core: target.core };
  let impact: Impact | undefined;
  if (isSunk(resting, mover, 0)) impact = impactFromInside(resting, mover);
  else {
    const isOnEdge = anchorInside(resting, mover, 0) !== undefined;
    const { best, earliest } = meetEdges(resting, mover, isOnEdge, judge);
    // One that starts on an edge passes it in either direction. Where it is before the next tells which that was.
    const goesIn = isSunk(resting, mover, Math.min(earliest, 1) / 2) || (isOnEdge && earliest === 0);
    impact = goesIn && best?.time !== 0 ? impactFromInside(resting, mover) : best;
  }
  return impact && { ...impact, isJudged: true };
}

/** The first impact that counts; and the time of the first, with those from behind an edge. */
function meetEdges(
  target: Convex,
  mover: Convex,
  isOnEdge: boolean,
  judge?: Judge,
): { best?: Impact; earliest: number } {
  const kind = target.core?.contour?.kind;
  let best: Impact | undefined;
  let [earliest, least] = [2, 2];
  edgeSearch.byTime(target, mover, (edge, piece) => {
    const impact = impactOn(edge, piece);
    if (!impact) return 1;
    const { time, normal } = impact;
    const face = kind ? normalOf(edge.core, 0) : normal;
    if (judge && !(kind ? counts(judge, edge, piece, impact, kind === "concave") : judge(edge, impact, piece.core)))
      return 1;
    earliest = Math.min(earliest, time);
    const dot = normal.x * face.x + normal.y * face.y;
    const facing = kind === "concave" ? dot : Math.abs(dot);
    if (isOnEdge && facing < 0) return 1;
    // At a joint two edges are met at once: take the one that is met on its face. Of those touched already, the nearest.
    const penalty = 1 + TIE * (1 - facing);
    const rank = time > 0 ? time * penalty : -1 / (penalty + gapAtStart(edge, piece));
    if (rank < least) [best, least] = [impact, rank];
    return Math.max(least, 0);
  });
  return { best, earliest };
}

/** Whether an impact on an edge counts. One that takes the mover off the edge's line, to either side, does not. */
function counts(judge: Judge, edge: Piece, piece: Piece, impact: Impact, isBacked: boolean): boolean {
  const { x, y, radius, core } = edge;
  const out = normalOf(core, 0);
  const size = Math.abs(core.x[1] - core.x[0]) + Math.abs(core.y[1] - core.y[0]);
  // A ray from a joint would graze both edges' ends, and so seem to be in a seam. For it they go on past their ends.
  const isOn = piece.core.count === 1 && Math.sqrt(gapAtStart(edge, piece)) <= ON_IT * size;
  const overhang = isOn ? BACKING * size : 0;
  // A flat triangle behind the edge shows the judge on which side of it the polygon is.
  const solidOf = (depth: number): Solid => {
    const [apexX, apexY] = [(core.x[0] + core.x[1]) / 2 - out.x * depth, (core.y[0] + core.y[1]) / 2 - out.y * depth];
    const reachAlong = (wayX: number, wayY: number): number =>
      Math.max(
        core.reachAlong(wayX, wayY) + overhang * Math.abs(out.x * wayY - out.y * wayX),
        apexX * wayX + apexY * wayY,
      );
    return { x, y, radius, core: { reachAlong } };
  };
  return (
    judge(solidOf(isBacked ? BACKING * size : 0), impact, piece.core) &&
    judge(solidOf(0), { ...impact, normal: out }, piece.core)
  );
}

function gapAtStart(edge: Piece, { fromX, fromY, core }: Piece): number {
  return gapSquared(edge, { x: fromX, y: fromY, radius: 0, core });
}

/** Whether the anchor of either is inside the other at this time, by more than rounding. */
function isSunk(a: Convex, b: Convex, time: number): boolean {
  const isIn = (outer: Convex, inner: Convex): boolean => {
    const point = anchorInside(outer, inner, time);
    return point !== undefined && exitFrom(outer, point).distance > 0;
  };
  return isIn(a, b) || isIn(b, a);
}

/** At the target's edge that is nearest to the anchor of whichever is inside the other. */
function impactFromInside(target: Convex, mover: Convex): Impact | undefined {
  const { x, y, radius, core } = target;
  const { fromX = mover.x, fromY = mover.y } = mover;
  const own = anchorOf(mover.core);
  const isAround =
    core?.contour?.kind !== "concave" || (!anchorInside(target, mover, 0) && anchorInside(mover, target, 0));
  const from = isAround ? anchorOf(core) : { x: fromX - x + own.x, y: fromY - y + own.y };
  if (!core?.contour) return impactOn(target, { x: x + from.x, y: y + from.y, radius: Number.POSITIVE_INFINITY });
  const { point, normal } = exitFrom(target, from);
  return { time: 0, point: { x: x + point.x + normal.x * radius, y: y + point.y + normal.y * radius }, normal };
}
