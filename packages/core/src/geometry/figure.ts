// Turns the points that someone gives into a polygon or a chain, or says which point stops them being one.
import { badInput } from "../checks/errors.ts";
import type { Point } from "../math/point.ts";
import { checkShape } from "./check-shape.ts";
import { Contour, type ContourKind } from "./contour.ts";
import { type Core, MAX_CORNERS } from "./core.ts";
import { touches } from "./distance.ts";
import { edgeSearch } from "./edge-search.ts";
import { byPlace, coreOf, hullOf, isConvex, type Refuse, slackOf, turnAt } from "./outline.ts";

export const MAX_CHAIN_POINTS = 65_536;

/** A polygon or a chain, in the one form that all the ways of writing it have. */
export interface Figure {
  readonly kind: "convex" | ContourKind;
  /** A convex polygon may have two, or one. */
  readonly corners: readonly Point[];
}

export function polygonFigure(where: string, points: readonly Point[]): Figure {
  const path = checked(where, points, 3, MAX_CORNERS);
  const refuse: Refuse = (point, fault) =>
    new RangeError(
      `${where}: expected a simple outline, got one that ${fault} at point ${path.indexOf(point)}, ` +
        `(${point.x}, ${point.y}).`,
    );
  return settled(path, refuse);
}

/** Its points keep their order. Only those that repeat the one before are dropped. */
export function chainFigure(where: string, points: readonly Point[], kind: "open" | "loop"): Figure {
  const corners = checked(where, points, 2, MAX_CHAIN_POINTS).filter(
    (point, i, all) => i === 0 || byPlace(point, all[i - 1]) !== 0,
  );
  if (corners.length < 2) throw badInput(where, "at least 2 different points", 1);
  if (kind === "loop" && byPlace(corners[0], corners[corners.length - 1]) === 0) corners.pop();
  return { kind, corners };
}

export function coreOfFigure({ kind, corners }: Figure): Core {
  return kind === "convex" ? coreOf(corners) : new Contour(kind, corners).toCore();
}

/** A copy, with no −0. */
function checked(where: string, points: readonly Point[], least: number, most: number): Point[] {
  if (!Array.isArray(points)) throw badInput(where, "an array of { x, y }", points);
  if (points.length < least || points.length > most) throw badInput(where, `${least} to ${most} points`, points.length);
  return Array.from(points, (point, i) => {
    checkShape(`${where}[${i}]`, point, ["x", "y"]);
    return { x: point.x + 0, y: point.y + 0 };
  });
}

/** It goes on until no point is dropped, so that its own result is left as it is. */
function settled(path: readonly Point[], refuse: Refuse): Figure {
  const hull = hullOf(path);
  if (hull.length < 3 || isConvex(path, hull, refuse)) return { kind: "convex", corners: hull };
  const slack = slackOf(hull);
  const ring = straightened(path, slack);
  if (ring.length < 3) return { kind: "convex", corners: hull };
  if (ring.length < path.length) return settled(ring, refuse);
  checkSimple(ring, slack, refuse);

  // The leftmost corner turns the way that the outline winds.
  const start = ring.indexOf(ring.reduce((least, point) => (byPlace(point, least) < 0 ? point : least)));
  const rest = [...ring.slice(start + 1), ...ring.slice(0, start)];
  if (turnAt(rest[rest.length - 1], ring[start], rest[0]).sine < 0) rest.reverse();
  return { kind: "concave", corners: [ring[start], ...rest] };
}

/** Without the points that are on the way from the one before to the one after. */
function straightened(path: readonly Point[], slack: number): Point[] {
  const kept: Point[] = [];
  for (const [i, point] of path.entries()) {
    const ends = [kept.at(-1) ?? path[path.length - 1], path[i + 1] ?? kept[0] ?? point];
    const way = { x: 0, y: 0, radius: 0, core: coreOf(hullOf(ends)) };
    if (!touches({ ...point, radius: slack }, way)) kept.push(point);
  }
  return kept;
}

/** No edge may touch any but its two neighbours. */
function checkSimple(ring: readonly Point[], slack: number, refuse: Refuse): void {
  const shape = { x: 0, y: 0, radius: slack / 2, core: new Contour("loop", ring).toCore() };
  let first = ring.length;
  edgeSearch.byGap(shape, shape, slack * slack, (a, b) => {
    const apart = b.index - a.index;
    if (a.index < first && apart > 1 && apart < ring.length - 1 && touches(a, b)) first = a.index;
    return slack * slack;
  });
  if (first < ring.length) throw refuse(ring[first], "crosses itself");
}
