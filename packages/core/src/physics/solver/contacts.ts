// The pairs that may touch in this tick, in columns. a is always movable.
import { growColumns } from "../../math/arrays.ts";
import type { IdList } from "../../math/id-list.ts";
import { NONE } from "../../world/entity.ts";
import * as Row from "../contact-table.ts";
import { type Bodies, CELLS, CHARACTER, DROPS, ONE_WAY, type Vectors } from "./bodies.ts";
import { DEEP, type NarrowPhase } from "./narrow-phase.ts";

/** It touches at the end of the tick. */
export const CLOSED = 1;
/** Its line is no constraint until a cast has hit it. */
export const UNSURE = 2;
export const CRUSHING = 4;
/** It could not be met, and is left out of the rest of the tick. */
export const YIELDED = 8;
/** It is in the list of an impact. */
export const LISTED = 16;
/** Its line is a constraint of a drift. */
export const ACTIVE = 32;
/** It changed the move, whether or not it touches at the end. */
export const PRESSED = 64;

/** In slops: only a pair this close can be one of the last tick's, and circles this slow hardly turn their line. */
const NEAR = 10;
const SLOW = 3;
/** In passes over one contact. */
const WORLD_WORK = 24_000;
const LOPSIDED_WORK = 200_000;
const LIST_WORK = 256;
const MAX_SPARE = 8000;
/** An island whose solves keep failing, as in a crush, may have no solution. It gets no more of the world's work. */
const MAX_FAILURES = 10;

export class Contacts {
  length = 0;
  /** The pairs of dormant islands, which count towards the world's size. */
  leftOut = 0;
  /** Whether the present island has very unequal masses, which take far more work to solve. */
  isLopsided = false;
  /** How many of its solves have run out of sweeps. */
  failures = 0;
  a: Int32Array = new Int32Array(0);
  b: Int32Array = new Int32Array(0);
  flags: Int32Array = new Int32Array(0);
  /** Its row among the last tick's contacts, or −1. */
  cached: Int32Array = new Int32Array(0);
  /** As `NarrowPhase` gives them. */
  gap: Float64Array = new Float64Array(0);
  normalX: Float64Array = new Float64Array(0);
  normalY: Float64Array = new Float64Array(0);
  slop: Float64Array = new Float64Array(0);
  tolerance: Float64Array = new Float64Array(0);
  time: Float64Array = new Float64Array(0);
  friction: Float64Array = new Float64Array(0);
  /** For a solve: how fast it may close; and its impulses along the normal and across it. */
  allowance: Float64Array = new Float64Array(0);
  push: Float64Array = new Float64Array(0);
  rub: Float64Array = new Float64Array(0);
  /** What the move's `push` was, beyond the kept load. */
  lift: Float64Array = new Float64Array(0);
  /** For `bodyContacts`: all the impulse so far, and the normal and a's place at the last of it. */
  impulse: Float64Array = new Float64Array(0);
  heldX: Float64Array = new Float64Array(0);
  heldY: Float64Array = new Float64Array(0);
  placeX: Float64Array = new Float64Array(0);
  placeY: Float64Array = new Float64Array(0);
  previous: Row.ContactTable = new Row.ContactTable();
  readonly #bodies: Bodies;
  readonly #narrow: NarrowPhase;

  constructor(bodies: Bodies, narrow: NarrowPhase) {
    this.#bodies = bodies;
    this.#narrow = narrow;
  }

  /** Adds a pair, unless one of them is passing through the other, which is one-way. */
  add(a: number, b: number): void {
    const contact = this.length;
    if (contact === this.a.length) growColumns(this, contact + 1);
    this.a[contact] = a;
    this.b[contact] = b;
    this.impulse[contact] = 0;
    const { flags, friction } = this.#bodies;
    // A character's grip is the game's to decide.
    this.friction[contact] = ((flags[a] | flags[b]) & CHARACTER) === 0 ? Math.max(friction[a], friction[b]) : 0;
    this.measure(contact);
    if (((flags[a] | flags[b]) & ONE_WAY) === 0 || !this.#isPassing(contact)) this.length++;
  }

  /** Takes the line where the two are nearest as the move begins, and looks for them among the last contacts. */
  measure(contact: number): void {
    const a = this.a[contact];
    const b = this.b[contact];
    const narrow = this.#narrow.set(a, b).measure();
    this.take(contact);
    this.slop[contact] = narrow.slop;
    this.tolerance[contact] = narrow.tolerance;
    this.time[contact] = 1;
    this.push[contact] = this.rub[contact] = this.lift[contact] = 0;
    this.cached[contact] = -1;
    this.flags[contact] = UNSURE;
    if (narrow.gap > NEAR * narrow.slop) return;
    const cached = this.previous.find(a, this.entityOf(b), this.sideOf(contact, this.normalX, this.normalY));
    this.cached[contact] = cached;
    if (this.#isSure(contact) && narrow.isSolid(cached >= 0)) this.flags[contact] = 0;
    if (cached >= 0 && narrow.gap < -narrow.slop) this.#keepCrushing(contact, cached);
  }

  /** Takes the narrow phase's line. */
  take(contact: number): void {
    this.gap[contact] = this.#narrow.gap;
    this.normalX[contact] = this.#narrow.normalX;
    this.normalY[contact] = this.#narrow.normalY;
  }

  /** Takes the line that has the last tick's normal. */
  takeKeptLine(contact: number): void {
    const { floats } = this.previous;
    const narrow = this.#narrow.set(this.a[contact], this.b[contact]);
    narrow.normalX = floats[this.cached[contact] + Row.NORMAL_X];
    narrow.normalY = floats[this.cached[contact] + Row.NORMAL_Y];
    narrow.measureAlongNormal();
    this.take(contact);
  }

  /** Notes the normal, and the place on a wall, for `bodyContacts`. Call it on adding to `impulse`. */
  hold(contact: number): void {
    this.heldX[contact] = this.normalX[contact];
    this.heldY[contact] = this.normalY[contact];
    if (this.b[contact] >= this.#bodies.firstWall) this.#notePlace(contact);
  }

  /** Adds each one's `push` to its `impulse`. One that has only bounced keeps the normal of that. */
  holdAll({ ids, length }: IdList): void {
    const { b, push, impulse, normalX, normalY, heldX, heldY } = this;
    const { firstWall } = this.#bodies;
    for (let i = 0; i < length; i++) {
      const contact = ids[i];
      if (impulse[contact] > 0 && push[contact] === 0) continue;
      impulse[contact] += push[contact];
      heldX[contact] = normalX[contact];
      heldY[contact] = normalY[contact];
      if (b[contact] >= firstWall) this.#notePlace(contact);
    }
  }

  restitutionOf(contact: number): number {
    const { restitution } = this.#bodies;
    return Math.max(restitution[this.a[contact]], restitution[this.b[contact]]);
  }

  /**
   * How many more passes than usual a list of contacts can afford. A small world, or a very short list, is solved
   * closely; and yet no world costs much more than its size.
   */
  spareWork(count: number): number {
    const work = this.failures > MAX_FAILURES ? 0 : this.isLopsided ? LOPSIDED_WORK : WORLD_WORK;
    return Math.min(Math.max(work / (this.length + this.leftOut), LIST_WORK / count), MAX_SPARE) | 0;
  }

  /** How fast it opens, by these vectors of the bodies. */
  openingOf(contact: number, { x, y }: Vectors): number {
    const a = this.a[contact];
    const b = this.b[contact];
    return (x[a] - x[b]) * this.normalX[contact] + (y[a] - y[b]) * this.normalY[contact];
  }

  /** Whether it bore a lasting load in the last tick. */
  bore(contact: number): boolean {
    return this.cached[contact] >= 0 && this.previous.floats[this.cached[contact] + Row.PUSH] > 0;
  }

  /** Whether it may add energy: b is immovable and moves, or they overlap by more than a move leaves, and are parting. */
  isDriven(contact: number): boolean {
    const b = this.b[contact];
    const depth = this.#bodies.inverseMass[b] > 0 ? DEEP * this.slop[contact] : this.slop[contact];
    return this.gap[contact] < -depth || this.#bodies.isKinematic(b);
  }

  entityOf(body: number): number {
    return body < this.#bodies.firstWall ? body : NONE;
  }

  sideOf(contact: number, normalX: Float64Array, normalY: Float64Array): number {
    const { firstWall, flags } = this.#bodies;
    const b = this.b[contact];
    if (b < firstWall) return 0;
    return Row.sideOf((flags[b] & CELLS) !== 0 ? Row.GRID_SIDES : Row.BOUNDS_SIDES, normalX, normalY, contact);
  }

  #notePlace(contact: number): void {
    const { start, move } = this.#bodies;
    const a = this.a[contact];
    this.placeX[contact] = start.x[a] + move.x[a] * this.time[contact];
    this.placeY[contact] = start.y[a] + move.y[a] * this.time[contact];
  }

  /** Whether the nearest line is the right one for any move. At a corner it seldom is. */
  #isSure(contact: number): boolean {
    const { gap, slop, tolerance, isCorner, isCircle, radius, pathX, pathY, normalX, normalY } = this.#narrow;
    const cached = this.cached[contact];
    if (gap < -slop || (gap <= slop && !isCorner)) return true;
    if (isCircle) return cached >= 0 || gap <= 4 * tolerance || Math.abs(pathX) + Math.abs(pathY) <= SLOW * slop;
    if (cached < 0) return false;
    if (isCorner && radius > 0) return gap <= 4 * tolerance || this.#bodies.inverseMass[this.b[contact]] > 0;
    const { floats } = this.previous;
    return Math.abs(normalX * floats[cached + Row.NORMAL_X] + normalY * floats[cached + Row.NORMAL_Y]) > 0.9999;
  }

  /** What crushes a body goes on pressing from the same side, however deep it gets. */
  #keepCrushing(contact: number, cached: number): void {
    const { words } = this.previous;
    if ((words[cached + Row.FLAGS] & Row.CRUSHING) === 0 || words[cached + Row.A] !== this.a[contact]) return;
    this.takeKeptLine(contact);
    this.flags[contact] = CRUSHING;
  }

  #isPassing(contact: number): boolean {
    const { flags } = this.#bodies;
    if (this.#narrow.isPassing(this.cached[contact] >= 0)) return true;
    const upper = this.normalY[contact] < 0 ? this.a[contact] : this.b[contact];
    const lower = this.a[contact] + this.b[contact] - upper;
    if (this.gap[contact] > this.slop[contact] || (flags[lower] & ONE_WAY) === 0) return false;
    if (this.previous.find(this.entityOf(upper), NONE, Row.DROPPING) < 0) return false;
    flags[upper] |= DROPS;
    return true;
  }
}
