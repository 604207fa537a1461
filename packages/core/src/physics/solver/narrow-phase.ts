// The geometry of one pair. Bodies do not spin, so a pair is a point, the offset between them, and one convex
// obstacle, their Minkowski difference. A line that touches the obstacle anywhere bounds a half-plane in which the
// offset is free, and a straight path that begins and ends in it cannot tunnel. That line is the pair's constraint.
import type { Scene } from "../../broad-phase/scene.ts";
import type { ConvexGap, GapQuery } from "../../geometry/convex-gap.ts";
import { WAYS_X, WAYS_Y } from "../../math/ways.ts";
import { type Bodies, GENERAL, HALF_PLANE, ONE_WAY } from "./bodies.ts";

/** A ledge of this share of a body's size does not catch it, and a gap of this much does not end a contact. */
const SLOP = 0.01;
/** In slops: no move leaves two bodies overlapping by more than the first. Past the second they were put so. */
export const MAX_OVERLAP = 4;
export const DEEP = 5;
/** What counts as exactly touching: these shares of a body's size and of the coordinates. */
const TOUCHING = 1e-10;
const ROUNDING = 2e-15;
/** In tolerances. */
const HAIR = 4096;
/** A one-way surface must face upwards by this much. */
const LEAST_UPWARDS = 0.1;
/** Only a graze takes more than a few steps, and each of those halves the distance to it. */
const MAX_STEPS = 64;

const CIRCLE = 0;
const BOX = 1;
const POLYGON = 2;
const PLANE = 3;

/** Numbers go in and out through fields, because floats that cross a call are boxed unless it is inlined. */
export class NarrowPhase implements GapQuery {
  /** The offset from b to a where its path begins, and that path. */
  fromX = 0.5;
  fromY = 0.5;
  pathX = 0.5;
  pathY = 0.5;
  atX = 0.5;
  atY = 0.5;
  radius = 0.5;
  slop = 0.5;
  tolerance = 0.5;
  /** Along the normal, from the constraint's line to where the path begins. */
  gap = 0.5;
  normalX = 0.5;
  normalY = 0.5;
  /** Whether it is by a corner or a curve, and not on a face. */
  isCorner = false;
  /** Of a cast's hit, as a share of the path. */
  time = 0.5;
  /** The obstacle, unless it is a polygon; then the wall, if b is one. */
  halfWidth = 0.5;
  halfHeight = 0.5;
  scene: Scene | undefined;
  readonly #bodies: Bodies;
  #a = 0;
  #b = 0;
  #kind = CIRCLE;
  #convex: ConvexGap | undefined;

  constructor(bodies: Bodies) {
    this.#bodies = bodies;
  }

  get isCircle(): boolean {
    return this.#kind === CIRCLE;
  }

  /** Takes up a pair, on its path for the tick. a is movable. */
  set(a: number, b: number): this {
    const { start, move, radius, halfWidth, halfHeight, size, flags, inverseMass } = this.#bodies;
    this.#a = a;
    this.#b = b;
    this.fromX = start.x[a] - start.x[b];
    this.fromY = start.y[a] - start.y[b];
    this.pathX = move.x[a] - move.x[b];
    this.pathY = move.y[a] - move.y[b];
    this.radius = radius[a] + radius[b];
    this.halfWidth = halfWidth[a] + halfWidth[b];
    this.halfHeight = halfHeight[a] + halfHeight[b];
    const extent = this.halfWidth + this.halfHeight;
    const least = size[a] === 0 || (size[b] > 0 && size[b] < size[a] && inverseMass[b] > 0) ? size[b] : size[a];
    const bulk = Math.abs(start.x[a]) + Math.abs(start.y[a]) + Math.abs(this.fromX) + Math.abs(this.fromY) + extent;
    this.tolerance = TOUCHING * least + ROUNDING * (bulk + this.radius) + 1e-140;
    this.slop = Math.max(SLOP * least, this.tolerance);
    if (least === 0 && (flags[b] & HALF_PLANE) === 0) this.#keepHair();
    this.#kind = (flags[b] & HALF_PLANE) !== 0 ? PLANE : extent === 0 ? CIRCLE : BOX;
    this.#convex = undefined;
    if (((flags[a] | flags[b]) & GENERAL) !== 0) this.#setPolygon();
    return this;
  }

  /** The gap where the path begins, below 0 for an overlap, and the way in which it grows fastest. */
  measure(): this {
    this.atX = this.fromX;
    this.atY = this.fromY;
    this.#measureAt();
    return this;
  }

  /** Sets `gap` for the present normal, whatever that is. */
  measureAlongNormal(): void {
    const { normalX, normalY } = this;
    const reach = this.#convex
      ? this.#convex.polygon.reachAlong(normalX, normalY)
      : this.halfWidth * Math.abs(normalX) + this.halfHeight * Math.abs(normalY);
    this.gap = this.fromX * normalX + this.fromY * normalY - reach - this.radius;
  }

  /** Whether the path goes into the obstacle. If so, it sets the time, and the constraint that stops it. */
  cast(): boolean {
    if (!(this.#kind === CIRCLE ? this.#reachCircle() : this.#advance())) return false;
    this.gap -= this.time * (this.pathX * this.normalX + this.pathY * this.normalY);
    const isAtCorner = this.isCorner && this.#kind !== CIRCLE;
    if (isAtCorner && (this.#grazesCurve() || !this.#chooseFace())) return false;
    const closing = -(this.pathX * this.normalX + this.pathY * this.normalY);
    // A face that is hit at the same time must come first, as it may turn the path aside.
    if (isAtCorner && this.radius === 0 && closing > this.tolerance) this.time += this.tolerance / (2 * closing);
    return this.gap - closing < -this.tolerance;
  }

  /** Whether the present normal is one by which the pair is solid: any, unless one of them is one-way. */
  isSolid(wasTouching: boolean): boolean {
    const { flags } = this.#bodies;
    if (((flags[this.#a] | flags[this.#b]) & ONE_WAY) === 0) return true;
    if (this.isPassing(wasTouching)) return false;
    const up = this.normalY < 0 ? -1 : 1;
    const lower = up < 0 ? this.#b : this.#a;
    if (Math.abs(this.normalY) < LEAST_UPWARDS || (flags[lower] & ONE_WAY) === 0) return false;
    const isAtEnd = (flags[lower] & GENERAL) === 0 ? this.normalX !== 0 : this.isCorner && this.radius > 0;
    if (!isAtEnd || wasTouching) return true;
    // A platform's end faces upwards also to a round or bevelled body that meets it from the side.
    const { gap, normalX, normalY } = this;
    this.normalX = 0;
    this.normalY = up;
    this.measureAlongNormal();
    const wasAbove = this.gap >= -this.slop;
    this.gap = gap;
    this.normalX = normalX;
    this.normalY = normalY;
    return wasAbove;
  }

  /** Whether it overlaps by more than a body that stood on it could. */
  isPassing(wasTouching: boolean): boolean {
    return this.gap < -(wasTouching ? DEEP : 1) * this.slop;
  }

  /**
   * Two with no thickness are held a hair apart, or else once they touched neither would know its side.
   * The hair is a power of two, so that it seldom changes as they slide.
   */
  #keepHair(): void {
    const spread = this.tolerance * (1 / Number.EPSILON + 1);
    this.radius = HAIR * (spread - spread * (1 - Number.EPSILON / 2));
    this.slop = this.radius / (DEEP + 1);
  }

  #setPolygon(): void {
    const { halfWidth, halfHeight, firstWall } = this.#bodies;
    const scene = this.scene as Scene;
    const b = this.#b;
    this.halfWidth = halfWidth[b];
    this.halfHeight = halfHeight[b];
    this.#convex = scene.cores?.gapOf(scene, this.#a, b < firstWall ? b : this);
    if (this.#kind !== PLANE) this.#kind = POLYGON;
  }

  #measureAt(): void {
    if (this.#kind === CIRCLE) this.#measureCircle();
    else if (this.#kind === BOX) this.#measureBox();
    else if (this.#kind === POLYGON) this.#convex?.measure(this);
    else this.#measurePlane();
  }

  #measureCircle(): void {
    let { atX: x, atY: y } = this;
    let distance = Math.sqrt(x * x + y * y);
    this.gap = distance - this.radius;
    this.isCorner = true;
    if (distance < 1e-150) {
      // As if each were a hair off the spot, its own way, so that many on one spot spread out evenly.
      x = scatter(this.#a, 0xc13fa9a9) - scatter(this.#b, 0xc13fa9a9);
      y = scatter(this.#a, 0x91e10da5) - scatter(this.#b, 0x91e10da5);
      distance = Math.sqrt(x * x + y * y);
    }
    this.normalX = x / distance;
    this.normalY = y / distance;
  }

  /** The same as for any polygon, with the sums that cannot matter left out. */
  #measureBox(): void {
    const { atX, atY, radius } = this;
    const outX = Math.abs(atX) - this.halfWidth;
    const outY = Math.abs(atY) - this.halfHeight;
    if (radius > 0 && outX > 0 && outY > 0) {
      const distance = Math.sqrt(outX * outX + outY * outY);
      this.gap = distance - radius;
      this.normalX = (atX < 0 ? -outX : outX) / distance;
      this.normalY = (atY < 0 ? -outY : outY) / distance;
      this.isCorner = true;
      return;
    }
    const isBeside = outX > outY;
    this.gap = (isBeside ? outX : outY) - radius;
    this.normalX = isBeside ? (atX > 0 ? 1 : -1) : 0;
    this.normalY = isBeside ? 0 : atY > 0 ? 1 : -1;
    this.isCorner = radius === 0 && (isBeside ? outY : outX) > -this.slop;
  }

  #measurePlane(): void {
    const { outwards } = this.#bodies;
    this.normalX = outwards.x[this.#b];
    this.normalY = outwards.y[this.#b];
    this.measureAlongNormal();
    this.gap += (this.atX - this.fromX) * this.normalX + (this.atY - this.fromY) * this.normalY;
    this.isCorner = false;
  }

  /** Goes to where the path meets the circle, and measures there. False if it does not. */
  #reachCircle(): boolean {
    const { fromX, fromY, pathX, pathY, radius } = this;
    const outside = fromX * fromX + fromY * fromY - radius * radius;
    const along = -(fromX * pathX + fromY * pathY);
    const across = fromX * pathY - fromY * pathX;
    const depth = radius * radius * (pathX * pathX + pathY * pathY) - across * across;
    if (outside > 0 && (along <= 0 || depth <= 0)) return false;
    // The quadratic's smaller root, in the form that does not cancel.
    this.time = outside > 0 ? outside / (along + Math.sqrt(depth)) : 0;
    if (this.time > 1) return false;
    this.atX = fromX + pathX * this.time;
    this.atY = fromY + pathY * this.time;
    this.#measureCircle();
    return true;
  }

  /** The same for any obstacle, by conservative advancement: it steps to the nearest point's line, again and again. */
  #advance(): boolean {
    const { fromX, fromY, pathX, pathY, tolerance } = this;
    this.time = 0;
    for (let step = 1; ; step++) {
      this.atX = fromX + pathX * this.time;
      this.atY = fromY + pathY * this.time;
      this.#measureAt();
      if (this.gap <= tolerance || step === MAX_STEPS) return true;
      const closing = -(pathX * this.normalX + pathY * this.normalY);
      if (closing * (1 - this.time) <= this.gap) return false;
      this.time += this.gap / closing;
    }
  }

  /** Whether the path only brushes a rounded corner, and is leaving it again a hair further on. */
  #grazesCurve(): boolean {
    const { pathX, pathY, gap, normalX, normalY, radius } = this;
    const closing = -(pathX * normalX + pathY * normalY);
    const toDeepest = (radius * closing) / (pathX * pathX + pathY * pathY);
    if (!(toDeepest > 0 && toDeepest * closing < 4 * this.tolerance)) return false;
    this.atX += 2 * toDeepest * pathX;
    this.atY += 2 * toDeepest * pathY;
    this.#measureAt();
    if (pathX * this.normalX + pathY * this.normalY >= 0) return true;
    this.gap = gap;
    this.normalX = normalX;
    this.normalY = normalY;
    return false;
  }

  /**
   * At a corner, takes the face that hinders the path least, so the seam between two tiles of a floor is no wall.
   * False if the path goes on outside one of them, as at the top of a ramp.
   */
  #chooseFace(): boolean {
    const polygon = this.#convex?.polygon;
    const { pathX, pathY, time, slop } = this;
    let { gap, normalX, normalY } = this;
    // A curve has a normal of its own, which a face must better.
    let best = this.radius > 0 ? gap + pathX * normalX + pathY * normalY : Number.NEGATIVE_INFINITY;
    for (let face = 0, faces = polygon ? polygon.edgeCount : 4; face < faces; face++) {
      this.normalX = polygon ? polygon.edgeY[face] / polygon.edgeLength[face] : WAYS_X[face];
      this.normalY = polygon ? -polygon.edgeX[face] / polygon.edgeLength[face] : WAYS_Y[face];
      this.measureAlongNormal();
      const opening = pathX * this.normalX + pathY * this.normalY;
      const atHit = this.gap + opening * time;
      const atEnd = this.gap + opening;
      // A curve is cut short only for a path that all but clears it.
      const allowance = this.radius === 0 || atEnd >= -slop ? slop : 2 * this.tolerance;
      if (atHit < -allowance) continue;
      if (atEnd >= -this.tolerance) return false;
      if (this.gap < -slop || atEnd <= best) continue;
      best = atEnd;
      ({ gap, normalX, normalY } = this);
      this.isCorner = false;
    }
    this.gap = gap;
    this.normalX = normalX;
    this.normalY = normalY;
    return true;
  }
}

/** A whole number that is far from those of nearby ids. */
function scatter(id: number, step: number): number {
  return Math.imul(id, step) >> 2;
}
