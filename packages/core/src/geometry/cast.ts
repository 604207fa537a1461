// The one cast. The offset between two shapes moves in a straight line, and they touch when it comes within
// their radii of the Minkowski difference: at an edge that is moved out by that much, or at a disc on a vertex.
import type { Point } from "../math/point.ts";
import type { Impact } from "./circles.ts";
import { type Convex, Core, contourOf } from "./core.ts";
import type { Judge } from "./departure.ts";
import { type Difference, difference } from "./difference.ts";
import { proximity } from "./distance.ts";
import { normalOf, outwardsAt } from "./penetration.ts";
import type { Square } from "./square-cast.ts";
import { Sweep } from "./sweep.ts";
import { unit } from "./vectors.ts";

/** A few rounding errors, as a share of the numbers that they come from. */
const ROUNDING = 1e-15;
/** A radius below this share of the distances involved cannot give a direction. */
const SHARP = 1e-12;

class PolygonSweep {
  /** Of the offset's path. */
  startX = 0;
  startY = 0;
  endX = 0;
  endY = 0;
  reach = 0;
  /** Once `touches` has returned true: when; and at which edge or vertex, or −1. */
  time = 0;
  edge = -1;
  vertex = -1;
  readonly #disc = new Sweep();

  touches(polygon: Difference): boolean {
    const reachSquared = this.reach * this.reach;
    this.edge = this.vertex = -1;
    this.time = 0;
    if (proximity.measure(polygon, this.startX, this.startY).gapSquared <= reachSquared) return true;
    this.time = Number.POSITIVE_INFINITY;
    for (let edge = 0; edge < polygon.edgeCount; edge++) this.#tryEdge(polygon, edge);
    // At a sharp corner the edges have the same answer, and a normal too.
    if (this.edge < 0 || !this.isSharp)
      for (let vertex = 0; vertex < polygon.count; vertex++) this.#tryVertex(polygon, vertex);
    if (this.time <= 1) return true;
    // So that, rounding or not, swept pairs include the unswept ones.
    this.time = 1;
    return proximity.measure(polygon, this.endX, this.endY).gapSquared <= reachSquared;
  }

  get isSharp(): boolean {
    const { startX, startY, endX, endY } = this;
    return this.reach <= SHARP * (Math.abs(startX) + Math.abs(startY) + Math.abs(endX) + Math.abs(endY));
  }

  #tryEdge(polygon: Difference, edge: number): void {
    const { startX, startY, endX, endY, reach } = this;
    const before = polygon.separation(edge, startX, startY) - reach;
    if (!(before > 0)) return;
    const after = polygon.separation(edge, endX, endY) - reach;
    if (after > 0) return;

    // The path must pass between the edge's ends. The slack leaves no crack between two edges for a ray to slip through.
    const next = polygon.after(edge);
    const pathX = endX - startX;
    const pathY = endY - startY;
    const pathAlong = polygon.edgeX[edge] * pathX + polygon.edgeY[edge] * pathY;
    const shift = (reach * pathAlong) / polygon.edgeLength[edge];
    const [firstX, firstY] = [polygon.x[edge] - startX, polygon.y[edge] - startY];
    const [lastX, lastY] = [polygon.x[next] - startX, polygon.y[next] - startY];
    const firstSide = pathX * firstY - pathY * firstX - shift;
    const lastSide = pathX * lastY - pathY * lastX - shift;
    const size = Math.abs(firstX) + Math.abs(firstY) + Math.abs(lastX) + Math.abs(lastY) + reach;
    const slack = ROUNDING * size * (Math.abs(pathX) + Math.abs(pathY));
    if (Math.min(firstSide, lastSide) > slack || Math.max(firstSide, lastSide) < -slack) return;

    // On a path all but along the edge this time is mostly rounding, and may name a place beyond its ends.
    let time = before / (before - after);
    const [x, y] = [startX + pathX * time, startY + pathY * time];
    const beyond = Math.min(polygon.along(edge, edge, x, y), 0) + Math.max(polygon.along(edge, next, x, y), 0);
    if (Math.abs(beyond) > 3 * ROUNDING * size * polygon.edgeLength[edge]) time -= beyond / pathAlong;
    if (!(time >= 0 && time <= 1 && time < this.time)) return;
    this.time = time;
    this.edge = edge;
  }

  #tryVertex({ x, y }: Difference, vertex: number): void {
    const disc = this.#disc;
    disc.startX = this.startX - x[vertex];
    disc.startY = this.startY - y[vertex];
    disc.endX = this.endX - x[vertex];
    disc.endY = this.endY - y[vertex];
    disc.reach = this.reach;
    if (!disc.touches() || disc.time >= this.time) return;
    this.time = disc.time;
    this.vertex = vertex;
    this.edge = -1;
  }
}

const sweep = /* @__PURE__ */ new PolygonSweep();

/** The fraction of the tick at which two moving shapes first touch; −1 if they never do. */
export function firstTouch(a: Convex, b: Convex): number {
  const contour = contourOf(a, b);
  if (contour) return contour.firstTouch(a, b);
  sweep.startX = (a.fromX ?? a.x) - (b.fromX ?? b.x);
  sweep.startY = (a.fromY ?? a.y) - (b.fromY ?? b.y);
  sweep.endX = a.x - b.x;
  sweep.endY = a.y - b.y;
  sweep.reach = a.radius + b.radius;
  return sweep.touches(difference.set(a.core, b.core)) ? sweep.time : -1;
}

/** Where a moving shape first meets one at rest. Only a contour asks the judge: for the rest, the caller must. */
export function impactOn(target: Convex, mover: Convex, judge?: Judge): Impact | undefined {
  const contour = contourOf(target, mover);
  if (contour) return contour.impactOn(target, mover, judge);
  const time = firstTouch(mover, target);
  if (time < 0) return undefined;
  const [pathX, pathY] = [sweep.endX - sweep.startX, sweep.endY - sweep.startY];
  const [x, y] = [sweep.startX + pathX * time, sweep.startY + pathY * time];
  const { feature, normal = unit(0 - pathX, 0 - pathY) ?? { x: 1, y: 0 } } = featureAt(x, y);
  const own = difference.witness("b", feature, x, y);
  const point = { x: target.x + own.x + normal.x * target.radius, y: target.y + own.y + normal.y * target.radius };
  return { time, point, normal };
}

const cell = /* @__PURE__ */ new Core(4);

export function impactOnSquare({ x, y, size }: Square, mover: Convex, judge?: Judge): Impact | undefined {
  return impactOn({ x, y, radius: 0, core: cell.setRectangle(size, size) }, mover, judge);
}

/** What the last sweep met: an edge, or a vertex by the edge that leaves it. */
function featureAt(x: number, y: number): { readonly feature: number; readonly normal?: Point } {
  const { edge, vertex } = sweep;
  if (edge >= 0) return { feature: edge, normal: normalOf(difference, edge) };
  if (vertex >= 0) {
    return {
      feature: vertex,
      normal: sweep.isSharp ? undefined : unit(x - difference.x[vertex], y - difference.y[vertex]),
    };
  }
  const near = proximity.measure(difference, x, y);
  const feature = near.isInside && difference.count > 1 ? near.face : near.nearest;
  return { feature, normal: outwardsAt(difference, near, x, y) };
}
