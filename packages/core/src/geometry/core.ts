// Every shape is a convex core and a radius: all that is within that distance of the core. A circle's core
// is a point, a capsule's a segment, and a box's or a polygon's is itself. A concave polygon or a chain has a core that
// stands for its `Contour`.
import type { MovingCircle } from "./circles.ts";
import type { Contour } from "./contour.ts";

/** Of one convex part of a polygon. */
export const MAX_POINTS = 32;
/** Of a whole polygon. */
export const MAX_CORNERS = 1024;

/** A shape as the geometry takes it. A circle is one as it stands. */
export interface Convex extends MovingCircle {
  readonly core?: Core;
}

/**
 * A convex polygon, relative to its shape's position, that winds from +x towards +y. It may have two vertices, or
 * one. Each edge leaves the vertex of the same index, and keeps its own direction: the difference of two
 * turned vertices would be all rounding error for the short side of a long wall.
 */
export class Core {
  count = 1;
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Along each edge, at any scale, and the length of that vector. A lone point has no edge. */
  readonly edgeX: Float64Array;
  readonly edgeY: Float64Array;
  readonly edgeLength: Float64Array;
  /** Whether it is a box, turned or not, about its position. */
  isCentred = true;
  /** Whether it is an unturned box, a point included. Then it reaches this far to each side. */
  isUpright = true;
  halfWidth = 0;
  halfHeight = 0;
  /** For a concave polygon or a chain. Then the vertices are only those of a box round it. */
  contour: Contour | undefined = undefined;
  /** A contour is too large to turn for each question, so it is turned by this, an edge at a time. */
  cosine = 1;
  sine = 0;

  constructor(capacity: number = MAX_POINTS) {
    // Apart, since an engine makes a short array many times as fast as a view.
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.edgeX = new Float64Array(capacity);
    this.edgeY = new Float64Array(capacity);
    this.edgeLength = new Float64Array(capacity);
  }

  get edgeCount(): number {
    return this.count > 1 ? this.count : 0;
  }

  after(index: number): number {
    return index + 1 === this.count ? 0 : index + 1;
  }

  setBox(width: number, height: number): this {
    const halfWidth = width / 2;
    const halfHeight = height / 2;
    this.isUpright = this.isCentred = true;
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    this.contour = undefined;
    this.count = 0;
    if (halfWidth > 0) this.push(-halfWidth, -halfHeight, 1, 0, 1);
    if (halfHeight > 0) this.push(halfWidth, -halfHeight, 0, 1, 1);
    if (halfWidth > 0) this.push(halfWidth, halfHeight, -1, 0, 1);
    if (halfHeight > 0) this.push(-halfWidth, halfHeight, 0, -1, 1);
    if (this.count === 0) this.push(0, 0, 0, 0, 0);
    return this;
  }

  /** A box by its top left corner, so that those of a row share their edges to the bit. */
  setRectangle(width: number, height: number): this {
    this.setBox(width, height);
    for (let i = 0; i < this.count; i++) {
      this.x[i] += width / 2;
      this.y[i] += height / 2;
    }
    this.isUpright = this.isCentred = false;
    return this;
  }

  /** Becomes `source`, which may be itself, turned about the origin. */
  setTurned(source: Core, cosine: number, sine: number): this {
    const { x, y, edgeX, edgeY, edgeLength, count } = source;
    for (let i = 0; i < count; i++) {
      const turnedX = x[i] * cosine - y[i] * sine;
      const turnedEdgeX = edgeX[i] * cosine - edgeY[i] * sine;
      this.y[i] = x[i] * sine + y[i] * cosine;
      this.x[i] = turnedX;
      this.edgeY[i] = edgeX[i] * sine + edgeY[i] * cosine;
      this.edgeX[i] = turnedEdgeX;
      this.edgeLength[i] = edgeLength[i];
    }
    this.count = count;
    this.contour = source.contour;
    this.cosine = cosine;
    this.sine = sine;
    this.isCentred = source.isCentred;
    this.isUpright = false;
    return this;
  }

  push(x: number, y: number, edgeX: number, edgeY: number, edgeLength: number): void {
    const at = this.count++;
    this.x[at] = x;
    this.y[at] = y;
    this.edgeX[at] = edgeX;
    this.edgeY[at] = edgeY;
    this.edgeLength[at] = edgeLength;
  }

  /** How far it reaches in a direction, times that vector's length: its support function. */
  reachAlong(directionX: number, directionY: number): number {
    if (this.contour) return this.contour.reachAlong(this, directionX, directionY);
    let reach = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < this.count; i++) reach = Math.max(reach, this.x[i] * directionX + this.y[i] * directionY);
    return reach;
  }
}

export const POINT: Core = /* @__PURE__ */ new Core(1);

/** If either has one, it answers for the pair. */
export function contourOf(a: Convex, b: Convex): Contour | undefined {
  return a.core?.contour ?? b.core?.contour;
}
