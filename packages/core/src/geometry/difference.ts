// The Minkowski difference of two cores: every offset, from b's position to a's, at which they meet. It
// is a convex polygon, so each question about two shapes becomes one about a point and a polygon. Shapes
// do not turn as they move, so that holds for a cast too. It is built outright, by merging the two cores'
// edges in order of angle: unlike GJK that needs no iteration and no tolerance, and whole numbers stay exact.
import type { Point } from "../math/point.ts";
import { Core, MAX_CORNERS, POINT } from "./core.ts";

export class Difference extends Core {
  /** For each vertex, the indices of the two that it comes from. */
  readonly #ofA = new Uint16Array(2 * MAX_CORNERS);
  readonly #ofB = new Uint16Array(2 * MAX_CORNERS);
  #a: Core = POINT;
  #b: Core = POINT;

  constructor() {
    super(2 * MAX_CORNERS);
  }

  /** Swapping the two gives exactly the opposite polygon, so no answer depends on their order. */
  set(a: Core = POINT, b: Core = POINT): this {
    let [leftOfA, leftOfB] = [a.edgeCount, b.edgeCount];
    let [i, j] = [firstEdge(a, -1), firstEdge(b, 1)];
    this.#a = a;
    this.#b = b;
    this.count = 0;
    do {
      const ax = -a.edgeX[i];
      const ay = -a.edgeY[i];
      const bx = b.edgeX[j];
      const by = b.edgeY[j];
      // Below 0 if a's edge comes first, and 0 if the two are parallel and become one.
      let order = halfOf(ax, ay) - halfOf(bx, by) || ay * bx - ax * by;
      if (leftOfA === 0 || leftOfB === 0) order = leftOfA === 0 ? 1 : -1;
      this.#ofA[this.count] = i;
      this.#ofB[this.count] = j;
      if (
        (order || Math.abs(bx) - Math.abs(ax) || Math.abs(by) - Math.abs(ay) || b.edgeLength[j] - a.edgeLength[i]) < 0
      ) {
        this.push(b.x[j] - a.x[i], b.y[j] - a.y[i], ax, ay, a.edgeLength[i]);
      } else this.push(b.x[j] - a.x[i], b.y[j] - a.y[i], bx, by, b.edgeLength[j]);
      if (order <= 0) {
        leftOfA--;
        i = a.after(i);
      }
      if (order >= 0) {
        leftOfB--;
        j = b.after(j);
      }
    } while (leftOfA > 0 || leftOfB > 0);
    return this;
  }

  /** Whether the cores are sure to meet when their positions are one. With no area, rounding could hide that. */
  get holdsOrigin(): boolean {
    const [a, b] = [this.#a, this.#b];
    return (a.isCentred && b.isCentred) || (a.x[0] === b.x[0] && a.y[0] === b.y[0]);
  }

  /** How far a point is outside an edge's line. */
  separation(edge: number, x: number, y: number): number {
    return (this.edgeY[edge] * (x - this.x[edge]) - this.edgeX[edge] * (y - this.y[edge])) / this.edgeLength[edge];
  }

  /** How far a point is past a vertex in the direction of an edge, times the edge's `edgeLength`. */
  along(edge: number, vertex: number, x: number, y: number): number {
    return this.edgeX[edge] * (x - this.x[vertex]) + this.edgeY[edge] * (y - this.y[vertex]);
  }

  /** The point of one core, relative to its position, that gives the point nearest to (x, y) by this edge. */
  witness(side: "a" | "b", near: number, x: number, y: number): Point {
    const edge = this.#edgeAbreast(near, x, y);
    const next = this.after(edge);
    const [done, left] = [this.along(edge, edge, x, y), -this.along(edge, next, x, y)];
    const share = done > 0 ? done / (done + Math.max(left, 0)) : 0;
    const [core, sources] = side === "a" ? [this.#a, this.#ofA] : [this.#b, this.#ofB];
    const [from, to] = [sources[edge], sources[next]];
    return {
      x: core.x[from] + (core.x[to] - core.x[from]) * share,
      y: core.y[from] + (core.y[to] - core.y[from]) * share,
    };
  }

  /** Rounding cannot choose between edges that are all but in line, so this walks along them to the point. */
  #edgeAbreast(start: number, x: number, y: number): number {
    const { count, edgeX, edgeY } = this;
    let edge = start;
    for (let steps = 0; steps < count; steps++) {
      const [previous, next] = [(edge + count - 1) % count, this.after(edge)];
      const isOnward = (other: number): boolean => edgeX[edge] * edgeX[other] + edgeY[edge] * edgeY[other] > 0;
      if (this.along(edge, edge, x, y) < 0 && this.along(previous, edge, x, y) < 0 && isOnward(previous))
        edge = previous;
      else if (this.along(edge, next, x, y) > 0 && this.along(next, next, x, y) > 0 && isOnward(next)) edge = next;
      else break;
    }
    return edge;
  }
}

/** One for all: no question keeps it past its answer. */
export const difference: Difference = /* @__PURE__ */ new Difference();

/** 0 for a direction from +x up to −x, by way of +y; 1 for the rest. */
function halfOf(x: number, y: number): number {
  return y > 0 || (y === 0 && x > 0) ? 0 : 1;
}

/** The edge of least angle, once all are multiplied by `sign`. */
function firstEdge({ count, edgeX, edgeY }: Core, sign: number): number {
  let before = halfOf(sign * edgeX[count - 1], sign * edgeY[count - 1]);
  for (let i = 0; i < count; i++) {
    const half = halfOf(sign * edgeX[i], sign * edgeY[i]);
    if (half < before) return i;
    before = half;
  }
  return 0;
}
