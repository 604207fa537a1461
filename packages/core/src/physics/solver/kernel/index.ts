// Finds the least impulses that stop some contacts from closing faster than each is allowed to.
//
// It is projected Gauss-Seidel, the sequential impulses of Box2D. Alone, that needs about n² sweeps to carry a load
// through n bodies, and 1,000 to bear 1,000 times the mass. So between sweeps it goes on in the direction that the last
// ones took, as a nonlinear conjugate gradient method does, and then needs about n.
//
// Like the search's kernel, it is both TypeScript and AssemblyScript, and gives the same bits as either.
import type { Floats, Int, Ints } from "../../../broad-phase/kernel/machine.ts";
import {
  A,
  ALLOWANCE,
  B,
  CHANGE,
  DIRECTION,
  FRICTION,
  GRIP,
  INVERSE_MASS_A,
  INVERSE_MASS_B,
  LINKS,
  MASS,
  NORMAL_X,
  NORMAL_Y,
  PUSH,
  ROW,
  RUB,
} from "./rows.ts";

/** It has converged once a sweep changes this share of the impulses' energy. */
const CONVERGED: number = 1e-24;

/** A warm start is cut back if it is too strong by this share. */
const OVERSHOT: number = 1e-6;
const FEW: Int = 128;
/** After this many sweeps a solve is staggered, and each of its stages ends at this share. */
const PATIENCE: Int = 200;
const SETTLED: number = 1e-16;

/** Applies the impulses that the rows hold, or as much of them as helps. */
export function warmStart(rows: Floats, links: Ints, vectors: Floats, count: Int): void {
  const before: number = count > FEW ? 0 : slopeOf(rows, links, vectors, count);
  for (let row = 0, link = 0; link < count * LINKS; row += ROW, link += LINKS) {
    apply(rows, links, vectors, row, link, rows[row + PUSH], rows[row + RUB]);
  }
  // In a pile, a blow is a small part of the whole, and to scale back all the rest would let it sink.
  if (count > FEW) return;
  const after = slopeOf(rows, links, vectors, count);
  if (after <= 0 || after < -OVERSHOT * before) return;
  // They push too hard, as the impulses of a blow do in the tick after it. The slope is linear in their scale.
  const excess: number = before < 0 ? after / (after - before) : 1;
  for (let row = 0, link = 0; link < count * LINKS; row += ROW, link += LINKS) {
    const pushed = -excess * rows[row + PUSH];
    const rubbed = -excess * rows[row + RUB];
    rows[row + PUSH] += pushed;
    rows[row + RUB] += rubbed;
    apply(rows, links, vectors, row, link, pushed, rubbed);
  }
}

/** How the energy would change if all the impulses grew in proportion. At the solution it is 0. */
function slopeOf(rows: Floats, links: Ints, vectors: Floats, count: Int): number {
  let slope: number = 0;
  for (let row = 0, link = 0; link < count * LINKS; row += ROW, link += LINKS) {
    const openingX = vectors[links[link + A]] - vectors[links[link + B]];
    const openingY = vectors[links[link + A] + 1] - vectors[links[link + B] + 1];
    const normalX = rows[row + NORMAL_X];
    const normalY = rows[row + NORMAL_Y];
    slope += rows[row + PUSH] * (openingX * normalX + openingY * normalY + rows[row + ALLOWANCE]);
    slope += rows[row + RUB] * (openingY * normalX - openingX * normalY);
  }
  return slope;
}

/** Goes on from the impulses that the rows hold, which must have been applied. Returns how many sweeps were left over. */
export function solve(rows: Floats, links: Ints, vectors: Floats, count: Int, sweeps: Int): Int {
  let before: number = 0;
  let isSettled = false;
  for (let left = sweeps - 1; left >= 0; left--) {
    // Great friction can make the sweeps cycle. With its limits held, the problem is convex and they cannot. So a long
    // solve is staggered: it converges with them held, takes them half-way to what the loads allow, and so on.
    const lag: number = sweeps - left <= PATIENCE ? 0 : isSettled && left > PATIENCE ? 0.5 : 1;
    let changes: number = 0;
    let total: number = 0;
    for (let row = 0, link = 0; link < count * LINKS; row += ROW, link += LINKS) {
      const weight = rows[row + INVERSE_MASS_A] + rows[row + INVERSE_MASS_B];
      changes += relax(rows, links, vectors, row, link, lag) * weight;
      total += rows[row + PUSH] * rows[row + PUSH] * weight;
    }
    isSettled = changes <= (lag < 1 ? CONVERGED : SETTLED) * total;
    if (left === 0 || (isSettled && lag < 1)) return left;
    // Fletcher and Reeves's ratio. If the changes grew, it overshot, and starts again.
    const momentum: number = changes < before ? changes / before : 0;
    before = changes;
    for (let row = 0, link = 0; link < count * LINKS; row += ROW, link += LINKS) {
      const pushed = extrapolate(rows, row + PUSH, momentum);
      const rubbed: number = rows[row + FRICTION] > 0 ? extrapolate(rows, row + RUB, momentum) : 0;
      if (momentum > 0) apply(rows, links, vectors, row, link, pushed, rubbed);
    }
  }
  return 0;
}

/** Solves one contact by itself. Returns the square of the change in its impulse, and of its grip's lag. */
// @inline
function relax(rows: Floats, links: Ints, vectors: Floats, row: Int, link: Int, lag: number): number {
  const openingX = vectors[links[link + A]] - vectors[links[link + B]];
  const openingY = vectors[links[link + A] + 1] - vectors[links[link + B] + 1];
  const normalX = rows[row + NORMAL_X];
  const normalY = rows[row + NORMAL_Y];
  const wanted =
    rows[row + PUSH] - (openingX * normalX + openingY * normalY + rows[row + ALLOWANCE]) * rows[row + MASS];
  // The larger of that and 0, with no branch to mispredict.
  const push = (wanted + Math.abs(wanted)) * 0.5;
  const pushed = change(rows, row + PUSH, push);
  let rubbed: number = 0;
  let unearned: number = 0;
  if (rows[row + FRICTION] > 0) {
    const limit = rows[row + FRICTION] * push;
    const grip = limit + lag * (rows[row + GRIP] - limit);
    rows[row + GRIP] = grip;
    const free = rows[row + RUB] - (openingY * normalX - openingX * normalY) * rows[row + MASS];
    rubbed = change(rows, row + RUB, Math.abs(free) <= grip ? free : free < 0 ? -grip : grip);
    if (lag < 1) unearned = grip - limit;
  }
  apply(rows, links, vectors, row, link, pushed, rubbed);
  return pushed * pushed + rubbed * rubbed + unearned * unearned;
}

// @inline
function change(rows: Floats, impulse: Int, value: number): number {
  const difference = value - rows[impulse];
  rows[impulse] = value;
  rows[impulse + CHANGE] = difference;
  return difference;
}

/** Takes an impulse on in its search direction, and returns the step. */
// @inline
function extrapolate(rows: Floats, impulse: Int, momentum: number): number {
  const step = momentum * rows[impulse + DIRECTION];
  rows[impulse + DIRECTION] = step + rows[impulse + CHANGE];
  rows[impulse] += step;
  return step;
}

// @inline
function apply(rows: Floats, links: Ints, vectors: Floats, row: Int, link: Int, push: number, rub: number): void {
  const a = links[link + A];
  const b = links[link + B];
  const alongX = push * rows[row + NORMAL_X] - rub * rows[row + NORMAL_Y];
  const alongY = push * rows[row + NORMAL_Y] + rub * rows[row + NORMAL_X];
  const weightA = rows[row + INVERSE_MASS_A];
  const weightB = rows[row + INVERSE_MASS_B];
  vectors[a] += alongX * weightA;
  vectors[a + 1] += alongY * weightA;
  vectors[b] -= alongX * weightB;
  vectors[b + 1] -= alongY * weightB;
}
