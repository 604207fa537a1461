// Finds the pairs of pieces, one from each of two shapes, that may answer a question. A contour's pieces are its edges,
// and a convex shape is its own one piece. It goes down both trees at once, the more promising branch first, and skips
// those that cannot beat the best so far: branch and bound.
import type { MovingCircle } from "./circles.ts";
import { type Convex, Core, POINT } from "./core.ts";

/** Pads every box by more than any rounding error, as a share of the numbers involved. */
const SLACK = 1e-12;
/** Distances below this have squares that underflow to 0, and so count as touching. */
const UNDERFLOW = 1e-150;

/** A convex part of a shape, with that shape's path and radius. It is scratch space. */
export interface Piece extends Required<MovingCircle> {
  readonly core: Core;
  /** Which edge it is. */
  readonly index: number;
}

/** Looks at a pair, and returns the score beyond which no more are wanted. It must not begin another search. */
export type Visit = (a: Piece, b: Piece) => number;

class Side implements Piece {
  x = 0.5;
  y = 0.5;
  fromX = 0.5;
  fromY = 0.5;
  radius = 0.5;
  core: Core = POINT;
  index = 0;
  /** The first node that is a piece. */
  firstLeaf = 1;
  /** The upright box round the node that was last measured, relative to the shape's position. */
  centreX = 0.5;
  centreY = 0.5;
  halfWidth = 0.5;
  halfHeight = 0.5;
  #whole: Core = POINT;
  readonly #edge = new Core(2);

  /** Returns the size of its numbers. */
  take({ x, y, fromX = x, fromY = y, radius, core = POINT }: Convex): number {
    this.x = x;
    this.y = y;
    this.fromX = fromX;
    this.fromY = fromY;
    this.radius = radius;
    this.core = this.#whole = core;
    this.firstLeaf = core.contour?.edgeCount ?? 1;
    if (core.contour) return core.contour.reach;
    this.#setBox(-core.reachAlong(-1, 0), -core.reachAlong(0, -1), core.reachAlong(1, 0), core.reachAlong(0, 1), 1, 0);
    return Math.abs(this.centreX) + Math.abs(this.centreY) + this.halfWidth + this.halfHeight;
  }

  measure(node: number): this {
    const { contour, cosine, sine } = this.#whole;
    if (!contour) return this;
    const { boxes } = contour;
    this.#setBox(boxes[4 * node], boxes[4 * node + 1], boxes[4 * node + 2], boxes[4 * node + 3], cosine, sine);
    return this;
  }

  /** How much there is to gain by going down from this node. */
  sizeOf(node: number): number {
    return node < this.firstLeaf ? this.measure(node).halfWidth + this.halfHeight : -1;
  }

  pieceAt(leaf: number): this {
    const { contour, cosine, sine } = this.#whole;
    if (!contour) return this;
    const { x, y, edgeX, edgeY, edgeLength } = contour.ring;
    const from = leaf - this.firstLeaf;
    const to = contour.ring.after(from);
    const edge = this.#edge;
    edge.count = 0;
    edge.isCentred = false;
    edge.push(x[from], y[from], edgeX[from], edgeY[from], edgeLength[from]);
    edge.push(x[to], y[to], -edgeX[from], -edgeY[from], edgeLength[from]);
    this.core = edge.setTurned(edge, cosine, sine);
    this.index = from;
    return this;
  }

  #setBox(left: number, top: number, right: number, bottom: number, cosine: number, sine: number): void {
    this.centreX = ((left + right) * cosine - (top + bottom) * sine) / 2;
    this.centreY = ((left + right) * sine + (top + bottom) * cosine) / 2;
    this.halfWidth = ((right - left) * Math.abs(cosine) + (bottom - top) * Math.abs(sine)) / 2;
    this.halfHeight = ((right - left) * Math.abs(sine) + (bottom - top) * Math.abs(cosine)) / 2;
  }
}

class EdgeSearch {
  readonly #a = new Side();
  readonly #b = new Side();
  #isSwept = false;
  #limit = 0.5;
  #slack = 0.5;

  /** By the square of the gap between their cores, where they end. Returns the last limit. */
  byGap(a: Convex, b: Convex, limit: number, visit: Visit): number {
    this.#isSwept = false;
    return this.#run(a, b, limit, visit);
  }

  /** By the time at which they first touch. Returns the last limit. */
  byTime(a: Convex, b: Convex, visit: Visit): number {
    this.#isSwept = true;
    return this.#run(a, b, 1, visit);
  }

  #run(first: Convex, second: Convex, limit: number, visit: Visit): number {
    const [a, b] = [this.#a, this.#b];
    let size = a.take(first) + b.take(second) + Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    if (this.#isSwept) size += Math.abs(a.fromX - b.fromX) + Math.abs(a.fromY - b.fromY) + a.radius + b.radius;
    this.#slack = size * SLACK + UNDERFLOW;
    this.#limit = limit;
    if (this.#boundOf(1, 1) <= limit) this.#descend(1, 1, visit);
    return this.#limit;
  }

  #descend(i: number, j: number, visit: Visit): void {
    const sizeOfA = this.#a.sizeOf(i);
    const sizeOfB = this.#b.sizeOf(j);
    if (sizeOfA < 0 && sizeOfB < 0) {
      this.#limit = Math.min(this.#limit, visit(this.#a.pieceAt(i), this.#b.pieceAt(j)));
      return;
    }
    // The larger is split. Its first child is twice its number, and the second is one more.
    const stepA = +(sizeOfA >= sizeOfB);
    const stepB = 1 - stepA;
    const left = this.#boundOf(i << stepA, j << stepB);
    const right = this.#boundOf((i << stepA) + stepA, (j << stepB) + stepB);
    for (let turn = 0; turn < 2; turn++) {
      const child = turn ^ +(right < left);
      if ((child ? right : left) > this.#limit) return;
      this.#descend((i << stepA) + child * stepA, (j << stepB) + child * stepB, visit);
    }
  }

  /** No pair under these two nodes has a lower score. */
  #boundOf(i: number, j: number): number {
    const a = this.#a.measure(i);
    const b = this.#b.measure(j);
    const reach = this.#slack + (this.#isSwept ? a.radius + b.radius : 0);
    let [gapSquared, enters, leaves] = [0, 0, 1];
    for (let axis = 0; axis < 2; axis++) {
      const extent = reach + (axis ? a.halfHeight + b.halfHeight : a.halfWidth + b.halfWidth);
      const centre = axis ? b.centreY - a.centreY : b.centreX - a.centreX;
      const end = axis ? a.y - b.y : a.x - b.x;
      const gap = Math.max(Math.abs(centre - end) - extent, 0);
      gapSquared += gap * gap;
      // The slab test.
      const start = axis ? a.fromY - b.fromY : a.fromX - b.fromX;
      const ahead = end < start ? start - centre : centre - start;
      const path = Math.abs(end - start);
      if (ahead > extent) enters = Math.max(enters, (ahead - extent) / path);
      if (ahead + extent < path) leaves = Math.min(leaves, (ahead + extent) / path);
    }
    if (!this.#isSwept) return gapSquared;
    return enters <= leaves ? enters : Number.POSITIVE_INFINITY;
  }
}

/** One for all: no question keeps it past its answer. */
export const edgeSearch: EdgeSearch = /* @__PURE__ */ new EdgeSearch();
