import { growColumns } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";

/** As a share of its size, or its stride if that is less: a chaser in a crowd starts no shorter move. */
export const SLIGHT = 0.005;

/** The solid chasers and targets of one tick, in columns by entity. Nothing in it outlasts the tick. */
export class Crowd {
  readonly members: IdList = new IdList();
  /** `OUTSIDE`, `WAITING`, `DECIDED` or `TARGET`. */
  role: Uint8Array = new Uint8Array(0);
  /** 1 for a chaser that would shove a solid target if it were shoved. */
  isShield: Uint8Array = new Uint8Array(0);
  /** A chaser's velocity: the one that it would take alone, until it has decided. */
  velocityX: Float64Array = new Float64Array(0);
  velocityY: Float64Array = new Float64Array(0);
  /** How far it has to go, and how much of that it is too wide to go. */
  distance: Float64Array = new Float64Array(0);
  shortfall: Float64Array = new Float64Array(0);
  /** 1 for a chaser that is within its target's rim. */
  hasArrived: Uint8Array = new Uint8Array(0);
  /** 1 for a target that a chaser touches, or has the right of way to. */
  isClaimed: Uint8Array = new Uint8Array(0);
  /** Its place in a total order, so that no chain of chasers waits on itself. The lower is ahead. */
  rank: Int32Array = new Int32Array(0);
  /** The unit vector in which its distance falls fastest. */
  downX: Float64Array = new Float64Array(0);
  downY: Float64Array = new Float64Array(0);
  /** Its speed that way as the tick began, as a share of its stride. */
  headway: Float64Array = new Float64Array(0);
  /** The radius of a circle round it. */
  size: Float64Array = new Float64Array(0);
  /** Its longest step among others. */
  stride: Float64Array = new Float64Array(0);
  /** Two are neighbours if they are nearer than the sum of these. */
  reach: Float64Array = new Float64Array(0);

  clear(idLimit: number): void {
    if (this.role.length < idLimit) growColumns(this, idLimit);
    this.role.fill(OUTSIDE, 0, idLimit);
    this.members.length = 0;
  }
}

export const OUTSIDE = 0;
export const WAITING = 1;
export const DECIDED = 2;
/** A solid target that is not itself on its way anywhere. */
export const TARGET = 3;

/** From 0 to 7, as if by chance, but with no state and no draw from the world's generator. */
export function rollOf(chaser: number, spell: number): number {
  return Math.imul(Math.imul(spell, spell) + chaser, 0x9e3779b1) >>> 29;
}
