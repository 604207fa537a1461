// Finds the least impulses that keep a few constraints from closing faster than each may, in 64-bit floats.
//
// It is projected Gauss-Seidel. Alone, that needs about n² sweeps to carry a blow through n bodies, and 1,000 to bear
// 1,000 times the mass. So between sweeps it goes on in the direction that the last ones took, as a nonlinear conjugate
// gradient method does, and then needs about n.
import { clamp, HUGE, List } from "./common.ts";
import { IMPACT_WORK } from "./constants.ts";
import { greater, type Int, truncate } from "./machine.ts";
import type { Body, Link, Pair } from "./model.ts";
import { world } from "./world.ts";

/** It has converged once a sweep changes this share of the impulses' energy. */
const CONVERGED: number = 1e-26;

/** No sound impact multiplies its speeds by this much. */
const FLING: number = 10;
/** A solve may take a quarter of what is left of an impact's effort, and these few sweeps. */
export const MOST_EFFORT: Int = 65536;
const FEWEST_SWEEPS: Int = 4;

export class Row {
  a: Body = world.ground;
  b: Body = world.ground;
  /** What it is a part of. */
  pair: Pair | null = null;
  link: Link | null = null;
  /** For a link: 1 at its lower limit and −1 at its upper; or for a pin, along x and along y. */
  side: Int = 0;
  /** For a friction: the row whose impulse limits it. */
  normal: Row | null = null;
  /** Whether it can pull too; takes part in this solve; and has an impulse that the solve may not change. */
  pulls: boolean = false;
  isActive: boolean = false;
  isFixed: boolean = false;
  x: number = 0;
  y: number = 0;
  leverA: number = 0;
  leverB: number = 0;
  /** What multiplies each body's inverse mass. */
  shareA: number = 0;
  shareB: number = 0;
  mass: number = 0;
  inverseMass: number = 0;
  allowance: number = 0;
  push: number = 0;
  change: number = 0;
  direction: number = 0;
  friction: number = 0;
  gap: number = 0;
  /** Where it acts, from a's centre. */
  pointX: number = 0;
  pointY: number = 0;

  // @inline
  opening(): number {
    const centres = (this.a.speedX - this.b.speedX) * this.x + (this.a.speedY - this.b.speedY) * this.y;
    return centres + this.a.speedTurn * this.leverA - this.b.speedTurn * this.leverB;
  }

  apply(push: number): void {
    const a = this.a;
    const b = this.b;
    const onA = push * this.shareA;
    const onB = push * this.shareB;
    this.push += push;
    a.speedX += onA * a.inverseMass * this.x;
    a.speedY += onA * a.inverseMass * this.y;
    a.speedTurn += onA * a.inverseInertia * this.leverA;
    b.speedX -= onB * b.inverseMass * this.x;
    b.speedY -= onB * b.inverseMass * this.y;
    b.speedTurn -= onB * b.inverseInertia * this.leverB;
  }

  weigh(isPath: boolean): void {
    const length = this.x * this.x + this.y * this.y;
    this.shareA = isPath ? shareOf(this.a) : 1;
    this.shareB = isPath ? shareOf(this.b) : 1;
    const ofA = this.a.inverseMass * length + this.a.inverseInertia * this.leverA * this.leverA;
    const ofB = this.b.inverseMass * length + this.b.inverseInertia * this.leverB * this.leverB;
    this.inverseMass = ofA * this.shareA + ofB * this.shareB;
    this.mass = this.inverseMass > 0 ? 1 / this.inverseMass : 0;
  }
}

/** In the paths, a body that has used up its work counts as immovable. */
// @inline
function shareOf(body: Body): number {
  return body.work > IMPACT_WORK ? 0 : greater(body.give, 1);
}

/** The impact's are the first `rowCount`. The rest are kept to be used again. */
export let rows: List<Row> = new List<Row>();
export let rowCount: Int = 0;
/** How often one of them has been solved. */
export let effort: Int = 0;

export function resetRows(): void {
  rows = new List<Row>();
}

export function clearRows(): void {
  rowCount = effort = 0;
}

export function addRow(a: Body, b: Body, x: number, y: number, leverA: number, leverB: number): Row {
  if (rowCount === rows.length) rows.push(new Row());
  const row = rows.items[rowCount++];
  row.a = a;
  row.b = b;
  row.x = x;
  row.y = y;
  row.leverA = leverA;
  row.leverB = leverB;
  row.pair = null;
  row.link = null;
  row.normal = null;
  row.pulls = false;
  row.allowance = row.gap = 0;
  return row;
}

/**
 * Goes on from the impulses that the active rows hold, which must have been applied. It may stop once no row is out by
 * a speed of `precision`. Rows that cannot all be met, or only just, would fling the bodies away. Then it takes its impulses back, and returns false.
 */
export function solveRows(sweeps: Int, precision: number): boolean {
  const most = (FLING + rowCount) * fastest();
  sweep(sweeps, precision);
  if (fastest() <= most) return true;
  for (let i = 0; i < rowCount; i++) if (!rows.items[i].isFixed) rows.items[i].apply(-rows.items[i].push);
  return false;
}

function fastest(): number {
  let speed: number = 0;
  for (let i = 0; i < rowCount; i++) {
    const row = rows.items[i];
    speed += speedOf(row.a) + speedOf(row.b) + Math.abs(row.allowance);
  }
  return speed;
}

// @inline
function speedOf(body: Body): number {
  return Math.abs(body.speedX) + Math.abs(body.speedY) + Math.abs(body.speedTurn) * body.reach;
}

function sweep(sweeps: Int, precision: number): void {
  const affordable = FEWEST_SWEEPS + truncate(greater(MOST_EFFORT - effort, 0) / (4 * rowCount));
  let before: number = 0;
  for (let left = sweeps < affordable ? sweeps : affordable; left > 0; left--) {
    let changes: number = 0;
    let total: number = 0;
    let worst: number = 0;
    for (let i = 0; i < rowCount; i++) {
      const row = rows.items[i];
      if (!row.isActive || row.isFixed || row.mass === 0) continue;
      const normal = row.normal;
      const most = normal ? row.friction * greater(normal.push, 0) : HUGE;
      const wanted = row.push - (row.opening() + row.allowance) * row.mass;
      row.change = clamp(wanted, normal || row.pulls ? -most : 0, most) - row.push;
      row.apply(row.change);
      effort++;
      const error = row.change * row.inverseMass;
      worst = greater(worst, Math.abs(error));
      changes += row.change * error;
      total += row.push * row.push * row.inverseMass;
    }
    if (left === 1 || rowCount === 1 || worst < precision || !(changes > CONVERGED * total)) return;
    // Fletcher and Reeves's ratio. If the changes grew, it overshot, and starts again.
    const momentum: number = changes < before ? changes / before : 0;
    before = changes;
    for (let i = 0; i < rowCount; i++) {
      const row = rows.items[i];
      if (!row.isActive || row.isFixed || row.mass === 0) continue;
      const step: number = momentum > 0 ? momentum * row.direction : 0;
      row.direction = step + row.change;
      row.apply(step);
    }
  }
}
