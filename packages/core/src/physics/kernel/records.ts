// The state of `physics`, as a list of numbers: records of four kinds, each of which begins with its kind and an entity.
import type { Int } from "./machine.ts";

export const ENTITY: Int = 1;

export const BODY: Int = 0;
export const BODY_FLAGS: Int = 2;
export const CALM: Int = 3;
export const NEIGHBOURS: Int = 4;
export const SIDES: Int = 5;
export const STAMP: Int = 6;
export const FIRMNESS: Int = 7;
export const ASLEEP: Int = 1;
export const LOADED: Int = 2;
/** The `CALM` of a sleeper from the first format, whose `STAMP` is only the number of its contacts. */
export const UNSTAMPED: Int = 1000;

export const CONTACT: Int = 1;
/** 0 for a wall. */
export const OTHER: Int = 2;
/** As `sideOf` gives it. */
export const SIDE: Int = 3;
export const GRID_SIDES: Int = 10;
export const FLAGS: Int = 4;
export const BEGAN: Int = 2;
export const PIECE: Int = 5;
/** For a grid, these two are the cell's column and row. */
export const OTHER_PIECE: Int = 6;
export const ROW: Int = 7;
export const NORMAL: Int = 8;
export const POINT: Int = 10;
export const IMPULSE: Int = 12;
/** Two loads, the drag, and two preloads. */
export const LOADS: Int = 13;

export const LINK: Int = 2;
/** Among its joint's links. */
export const INDEX: Int = 2;
export const FORCE: Int = 3;

/** A body that is dropping through what is one-way. */
export const DROP: Int = 3;

export function lengthOf(kind: Int): Int {
  return kind === BODY ? 8 : kind === CONTACT ? 18 : kind === LINK ? 5 : 2;
}

/** How many of its first numbers are whole. */
export function wholeLengthOf(kind: Int): Int {
  return kind === DROP ? 2 : kind === LINK ? 3 : kind === BODY ? 7 : 8;
}
