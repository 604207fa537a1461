// A cast that begins on a surface, as one from an earlier hit does, does not hit that surface by leaving it, or by
// going along it. That is so to within rounding, and for a surface that is made of several pieces.
//
// Going along is rare, and costs more to tell. So a cast is first judged without it, and if it has grazed
// anything, it is made twice more: at rest, to feel which sides it starts on; and again as it is.
import type { Point } from "../math/point.ts";
import type { Impact, MovingCircle } from "./circles.ts";
import type { Core } from "./core.ts";

/** A convex shape at rest, as far as how far it reaches. */
export interface Solid {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly core?: Pick<Core, "reachAlong">;
}

export interface Judged extends Impact {
  /** It is of a contour, and has been found to count edge by edge. */
  readonly isJudged?: boolean;
}

/** Says whether an impact counts. `piece` is the edge that made it, if the mover is a contour. */
export type Judge = (target: Solid, impact: Judged, piece?: Solid["core"]) => boolean;

type Mover = Required<MovingCircle> & Pick<Solid, "core">;

/** What rounding can put between a hit and its surface: as shares of the coordinates, and of the shapes' sizes. */
const OF_PLACE = 1e-14;
const OF_SIZE = 1e-11;
/** In radians. */
const MOST_TURN = 1e-6;
/** A surface is felt for this far off, as a share of all the cast's numbers. */
const FEELER = 1e-9;

const LEFT = 1;
const RIGHT = 2;
const BOTH = 3;

/** Makes a cast through `attempt`, which must ask the judge about each impact, and returns what that last gave. */
export function castOff<Own extends Mover, Result>(mover: Own, attempt: (mover: Own, judge: Judge) => Result): Result {
  const departure = new Departure(mover);
  const judge = departure.judge.bind(departure);
  const result = attempt(mover, judge);
  if (!departure.hasGrazed) return result;
  attempt(departure.feeler(mover), (target, _, piece) => departure.feel(target, piece));
  return attempt(mover, judge);
}

class Departure {
  hasGrazed = false;
  readonly #mover: Mover;
  readonly #length: number;
  /** The unit vector along its path. */
  readonly #way: Point;
  /** The sides on which it begins along a surface. */
  #sides = 0;
  #isOnSegment = false;
  /** The mover's core, or the piece of it that is being judged. */
  #core: Solid["core"];

  constructor(mover: Mover) {
    const pathX = mover.x - mover.fromX;
    const pathY = mover.y - mover.fromY;
    this.#mover = mover;
    this.#length = Math.sqrt(pathX * pathX + pathY * pathY);
    this.#way = { x: pathX / this.#length, y: pathY / this.#length };
  }

  judge(target: Solid, { time, normal, isJudged }: Judged, piece = this.#mover.core): boolean {
    if (this.#length === 0 || isJudged) return true;
    this.#core = piece;
    const slack = this.#slack(target);
    const sides = this.#grazedSides(target, slack);
    this.hasGrazed ||= sides !== 0;
    if (sides !== 0) return !this.#isAlong(sides);
    if (time * this.#length > slack) return true;
    // The normal may be of a segment's other face, or of a corner's.
    const ways = [normal, { x: -normal.x, y: -normal.y }, this.#way];
    return !ways.some(({ x, y }) => this.#leaves(target, x, y));
  }

  /** The mover at its start, and a little larger. */
  feeler<Own extends Mover>(mover: Own): Own {
    const { fromX: x, fromY: y, radius } = mover;
    return { ...mover, x, y, radius: radius + FEELER * (Math.abs(x) + Math.abs(y) + radius + this.#length) };
  }

  /** For each thing that the feeler touches. Nothing counts. */
  feel(target: Solid, piece = this.#mover.core): boolean {
    this.#core = piece;
    const sides = this.#grazedSides(target, this.#slack(target));
    if (sides === BOTH) this.#isOnSegment = true;
    else this.#sides |= sides;
    return false;
  }

  #isAlong(sides: number): boolean {
    // A ray with something on both sides of it is in a seam, which is inside.
    if (this.#sides === BOTH && this.#mover.radius === 0 && !this.#mover.core) return false;
    return (sides & this.#sides) !== 0 || (sides === BOTH && this.#isOnSegment);
  }

  /** Whether it begins no deeper than rounding, on this side of the target, and goes no deeper. */
  #leaves(target: Solid, outX: number, outY: number): boolean {
    const { x, y, fromX, fromY } = this.#mover;
    const slack = this.#slack(target);
    return this.#depth(target, outX, outY) <= slack && (x - fromX) * outX + (y - fromY) * outY >= -slack;
  }

  /** If its line only just touches a target that lies ahead, the side that the target is on: both, for a segment. */
  #grazedSides(target: Solid, slack: number): number {
    const { x, y } = this.#mover;
    const { x: wayX, y: wayY } = this.#way;
    const ahead = this.#depth(target, wayX, wayY);
    if (ahead <= slack) return 0;
    // The rounding of a short path's end turns its line.
    const play = slack + ahead * Math.min((OF_PLACE * (Math.abs(x) + Math.abs(y))) / this.#length, MOST_TURN);
    return (
      (this.#depth(target, wayY, -wayX) <= play ? RIGHT : 0) | (this.#depth(target, -wayY, wayX) <= play ? LEFT : 0)
    );
  }

  /** How far the mover would have to go in this direction, from its start, to be clear of the target. */
  #depth({ x, y, radius, core }: Solid, wayX: number, wayY: number): number {
    const mover = this.#mover;
    const cores = (core?.reachAlong(wayX, wayY) ?? 0) + (this.#core?.reachAlong(-wayX, -wayY) ?? 0);
    return (x - mover.fromX) * wayX + (y - mover.fromY) * wayY + cores + radius + mover.radius;
  }

  #slack(target: Solid): number {
    const { fromX, fromY } = this.#mover;
    const size =
      this.#depth(target, 1, 0) + this.#depth(target, -1, 0) + this.#depth(target, 0, 1) + this.#depth(target, 0, -1);
    return OF_PLACE * (Math.abs(fromX) + Math.abs(fromY) + Math.abs(target.x) + Math.abs(target.y)) + OF_SIZE * size;
  }
}
