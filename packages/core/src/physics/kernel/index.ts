// The physics kernel. `step.ts` lists its stages, and `constants.ts` has every number that tunes them.
//
// Like the search's kernel, this folder is TypeScript that AssemblyScript also accepts, and it gives the same bits as
// either. That has no `?.`, and its `Math.min` is slow and only for floats.
//
// It holds one world at a time, and only this file's functions can be called from outside.

import { removeBody } from "./bodies.ts";
import { resetBroadPhase } from "./broad-phase.ts";
import { resetCluster } from "./cluster.ts";
import type { Output } from "./common.ts";
import { resetContinuous } from "./continuous.ts";
import { resetIslands } from "./islands.ts";
import { removeJoint, resetJoints } from "./joints.ts";
import { type Floats, firstDifference, type Int, resetMemory } from "./machine.ts";
import { resetPairs } from "./pairs.ts";
import { resetRows } from "./rows.ts";
import { resetSolver } from "./solver.ts";
import { restore } from "./state.ts";
import { takeChanges } from "./step.ts";
import { resetWalk } from "./walk.ts";
import { MOTION_COLUMNS, resetWorld, world } from "./world.ts";

export {
  addBound,
  addBox,
  addCells,
  addCorner,
  addPiece,
  endBody,
  setBody,
  setMaterial,
  setWalker,
} from "./bodies.ts";
export { setExit } from "./ease.ts";
export { addLink, removeJoint, setJoint } from "./joints.ts";
export { memoryInUse } from "./machine.ts";
export { save } from "./state.ts";
export { step } from "./step.ts";

/** Empties the kernel, for a world whose entities are below `limit` and that has this many columns to watch. */
export function reset(
  limit: Int,
  columns: Int,
  gravityX: number,
  gravityY: number,
  hasScenery: boolean,
  sleeps: boolean,
): void {
  resetMemory();
  resetWorld(limit, columns);
  resetBroadPhase();
  resetPairs();
  resetIslands();
  resetSolver();
  resetContinuous();
  resetCluster();
  resetRows();
  resetJoints();
  resetWalk();
  world.gravityX = gravityX;
  world.gravityY = gravityY;
  world.hasScenery = hasScenery;
  world.sleeps = sleeps;
}

/** For a world that has a grid, after `reset`. */
export function placeGrid(left: number, top: number, cellSize: number): void {
  world.gridLeft = left;
  world.gridTop = top;
  world.cellSize = cellSize;
}

export function columns(): Floats {
  return world.columns;
}

export function wanted(): Floats {
  return world.wanted;
}

export function shown(): Floats {
  return world.shown;
}

/**
 * Takes a column from `begin` up to `end`, which the host has put at the start of `shown`. An entity is stale if its
 * value has changed, unless that is only a place or a speed within `limit`.
 */
export function compare(column: Int, begin: Int, end: Int, limit: number): void {
  const fresh = world.shown;
  const known = world.columns;
  const offset = column * world.limit + begin;
  const count = end - begin;
  for (
    let i = firstDifference(fresh, known, offset, 0, count);
    i < count;
    i = firstDifference(fresh, known, offset, i + 1, count)
  ) {
    known[offset + i] = fresh[i];
    if (column < MOTION_COLUMNS && Math.abs(fresh[i]) <= limit) world.changedIds.add(begin + i);
    else world.staleIds.add(begin + i);
  }
}

/** One that is gone has lost its `Body` or its life, and with them its state, even if it is back by the next tick. */
export function markStale(id: Int, isGone: boolean): void {
  world.staleIds.add(id);
  if (isGone) world.goneIds.add(id);
}

export function isGone(id: Int): boolean {
  return world.goneIds.has(id);
}

/** Forgets what an entity was, as far as it is gone or is that no longer. */
export function dropIfGone(id: Int, isBody: boolean, isJoint: boolean): void {
  if (!isJoint || isGone(id)) removeJoint(id);
  if (!isBody || isGone(id)) removeBody(id);
  world.goneIds.remove(id);
}

/** The highest joint on a body that is below `joint`, or below any for 0. It is 0 if there is none. */
export function jointOn(id: Int, joint: Int): Int {
  const body = world.bodies[id];
  if (!body) return 0;
  for (let link = body.links; link; link = link.nextOf(body)) if (joint === 0 || link.joint < joint) return link.joint;
  return 0;
}

/** Takes the lowest stale entity above `id` off the list, or returns 0. */
export function nextStale(id: Int): Int {
  const next = world.staleIds.after(id);
  world.staleIds.remove(next);
  return next;
}

/** 0 for the saved state, 1 for the bends, 2 for the breaks and 3 for the characters' stances. */
function outputOf(which: Int): Output {
  return which === 0 ? world.saved : which === 1 ? world.bends : which === 2 ? world.breaks : world.stances;
}

export function output(which: Int): Floats {
  return outputOf(which).values;
}

export function outputLength(which: Int): Int {
  return outputOf(which).length;
}

/** Makes room in the first output for a state that is to be loaded. */
export function reserve(length: Int): void {
  while (world.saved.length < length) world.saved.push(0);
}

/** Takes that state, once every body and joint has been given. */
export function load(length: Int): void {
  takeChanges(true);
  restore(length);
}
