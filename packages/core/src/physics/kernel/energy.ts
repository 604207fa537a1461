// An impact gives a body a new path and a new velocity, and solves for each apart. Where gravity bends a path much within
// a tick, the two can disagree, as when a body is stopped on a slope but keeps the speed of its whole fall. So what the
// bodies would end the tick with is held to the energy that they had. So is an island whose joints needed more
// sub-steps than it could afford.
import { cluster } from "./cluster.ts";
import { clamp, lengthOf } from "./common.ts";
import { greater } from "./machine.ts";
import type { Body } from "./model.ts";
import { rowCount, rows } from "./rows.ts";

/** Below this share, a gain is rounding. */
const ROUNDING: number = 1e-12;

/** Of the bodies as they will end the tick, with their heights counted from where they are at `time`. */
export function endEnergy(time: number): number {
  let energy: number = 0;
  for (let i = 0; i < cluster.length; i++) {
    const body = cluster.items[i];
    const fall = (body.gravityX * body.moveX + body.gravityY * body.moveY) * (1 - time);
    energy += body.mass * (0.5 * (body.velocityX * body.velocityX + body.velocityY * body.velocityY) - fall);
    if (body.inverseInertia > 0) energy += (0.5 * body.spin * body.spin) / body.inverseInertia;
  }
  return energy;
}

/** The most that it can take to lift them out of their overlaps. */
export function liftEnergy(): number {
  let depth: number = 0;
  for (let i = 0; i < rowCount; i++) depth += greater(-rows.items[i].gap, 0);
  let weight: number = 0;
  for (let i = 0; depth > 0 && i < cluster.length; i++) {
    weight += cluster.items[i].mass * lengthOf(cluster.items[i].gravityX, cluster.items[i].gravityY);
  }
  return weight * depth;
}

/** Of an impact that nothing drives. */
export function limitEnergy(most: number, time: number): void {
  let isFree = true;
  for (let i = 0; i < rowCount; i++) {
    const a = rows.items[i].a;
    const b = rows.items[i].b;
    if (drives(a) || drives(b)) return;
    isFree = isFree && a.isMovable() && b.isMovable();
  }
  slowDown(most, time, isFree, true);
}

// @inline
export function drives(body: Body): boolean {
  return body.isDriven() || body.walker !== null || body.surfaceSpeed !== 0;
}

/** Slows them all alike: towards their common velocity if they are free, with no wall to take their momentum. */
export function slowDown(most: number, time: number, isFree: boolean, mayCutPaths: boolean): void {
  const excess = endEnergy(time) - most;
  if (!(excess > ROUNDING * Math.abs(most))) return;
  let mass: number = 0;
  let commonX: number = 0;
  let commonY: number = 0;
  for (let i = 0; isFree && i < cluster.length; i++) {
    const body = cluster.items[i];
    mass += body.mass;
    commonX += ((body.velocityX - commonX) * body.mass) / mass;
    commonY += ((body.velocityY - commonY) * body.mass) / mass;
  }
  const spare = endEnergy(1) - 0.5 * mass * (commonX * commonX + commonY * commonY);
  const kept: number = spare > 0 ? Math.sqrt(greater(1 - excess / spare, 0)) : 1;
  // If to stop is not enough, they rise less too.
  const rise = endEnergy(time) - endEnergy(1);
  const path: number = !isFree && rise > 0 && mayCutPaths ? clamp(1 - (excess - spare) / rise, 0, 1) : 1;
  for (let i = 0; i < cluster.length; i++) {
    const body = cluster.items[i];
    body.moveX *= path;
    body.moveY *= path;
    if (body.inverseInertia > 0) body.turn *= path;
    body.velocityX = commonX + kept * (body.velocityX - commonX);
    body.velocityY = commonY + kept * (body.velocityY - commonY);
    if (body.inverseInertia > 0) body.spin *= kept;
  }
}
