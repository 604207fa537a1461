// The collision kernel: a broad phase (spatial hash or BVH) that lists candidate pairs, and a narrow phase that tests
// them exactly.
//
// This folder is TypeScript that AssemblyScript also accepts, so it runs as it is and also compiles to WebAssembly.
// That rules out closures, destructuring and `for…of`; a literal with no decimal point is an integer; and only this
// file's functions can be called from outside, with numbers, arrays from `machine.ts` and the objects that they
// return.

import { searchBvh } from "./bvh-search.ts";
import { Circles } from "./circles.ts";
import { searchGrids } from "./grid-search.ts";
import { areWithin } from "./lanes.ts";
import type { Floats, Int, Ints } from "./machine.ts";
import { NarrowPhase } from "./narrow-phase.ts";

export { floats, ints, memoryInUse, resetMemory } from "./machine.ts";

export function circlesOf(count: Int, ids: Ints, x: Floats, y: Floats, radius: Floats): Circles {
  return new Circles(count, ids, x, y, radius);
}

export function setPaths(circles: Circles, fromX: Floats, fromY: Floats): void {
  circles.fromX = fromX;
  circles.fromY = fromY;
  circles.swept = true;
}

export function setFilters(circles: Circles, layer: Ints, mask: Ints): void {
  circles.layer = layer;
  circles.mask = mask;
  circles.filtered = true;
}

export function setSifted(circles: Circles): void {
  circles.sifted = true;
}

/**
 * Whether every coordinate is within ±`limit` and every radius is from 0 to `limit`. It also reads the ids that take
 * no part, so false means only that the caller must check more closely.
 */
export function areInRange(circles: Circles, limit: number): boolean {
  const length = circles.ids[circles.count - 1] + 1;
  if (circles.swept && !arePointsWithin(circles.fromX, circles.fromY, length, limit)) return false;
  return arePointsWithin(circles.x, circles.y, length, limit) && areWithin(circles.radius, length, 0, limit);
}

function arePointsWithin(x: Floats, y: Floats, length: Int, limit: number): boolean {
  return areWithin(x, length, -limit, limit) && areWithin(y, length, -limit, limit);
}

/**
 * Runs the broad and narrow phases on two circles or more. Gives up when its work exceeds a budget that grows with
 * `effort`, the circles and the contacts.
 */
export function search(circles: Circles, byBvh: boolean, effort: number, maxContacts: Int): NarrowPhase {
  const narrowPhase = new NarrowPhase(circles, maxContacts);
  if (byBvh) searchBvh(circles, narrowPhase, effort);
  else searchGrids(circles, narrowPhase, effort);
  if (!narrowPhase.stopped) narrowPhase.compact();
  return narrowPhase;
}

/** How many pairs there are; -1 if the search gave up; -2 if there are too many. */
export function outcomeOf(narrowPhase: NarrowPhase): Int {
  if (narrowPhase.overflowed) return -2;
  return narrowPhase.stopped ? -1 : narrowPhase.length;
}

/** The work done, in quantised tests. Each takes about one processor cycle. */
export function workOf(narrowPhase: NarrowPhase): number {
  return narrowPhase.spent;
}

export function firstsOf(narrowPhase: NarrowPhase): Ints {
  return narrowPhase.a;
}

/** If sifted, each is twice the id, plus 1 if the mid-phase could not tell whether they touch. */
export function secondsOf(narrowPhase: NarrowPhase): Ints {
  return narrowPhase.b;
}

/** Each pair's time of impact. Only for a swept scene that is not sifted. */
export function timesOf(narrowPhase: NarrowPhase): Floats {
  return narrowPhase.findTimes();
}
