import { growColumns } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";

/** As a share of its size, or its stride if that is less: a chaser in a crowd starts no shorter move. */
export const SLIGHT = 0.005;

/** The solid chasers and targets of one tick, in columns by entity. Nothing in it outlasts the tick. */
export class Crowd {
  readonly members: IdList = new IdList();
  /** `OUTSIDE`, `WAITING`, `CALLED`, `DECIDED` or `TARGET`. */
  role: Uint8Array = new Uint8Array(0);
  /** 1 for a chaser that would shove a solid target if it were shoved. */
  isShield: Uint8Array = new Uint8Array(0);
  /** A chaser's velocity: the one that it would take alone, until it has decided. */
  velocityX: Float64Array = new Float64Array(0);
  velocityY: Float64Array = new Float64Array(0);
  /** How far it has to go. Whoever has less is ahead. */
  distance: Float64Array = new Float64Array(0);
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

  /** A total order, so that no chain of chasers waits on itself. */
  isAhead(a: number, b: number): boolean {
    return this.distance[a] < this.distance[b] || (this.distance[a] === this.distance[b] && a < b);
  }
}

export const OUTSIDE = 0;
export const WAITING = 1;
/** Its turn is next, or soon. */
export const CALLED = 2;
export const DECIDED = 3;
/** A solid target that is not itself on its way anywhere. It is ahead of every chaser. */
export const TARGET = 4;
