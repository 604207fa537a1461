// An impact gives a body a new path and a new velocity, and solves for each apart. Where gravity bends a path much within
// a tick, the two can disagree, as when a body is stopped on a slope but keeps the speed of its whole fall. So what the
// bodies would end the tick with is held to the energy that they had. So is an island of joints that is small, or
// that needed more sub-steps than it could afford.
import { cluster } from "./cluster.ts";
import { clamp, lengthOf } from "./common.ts";
import { greater, lesser } from "./machine.ts";
import { ANGLE, type Body, type Island, PIN, RADIAL } from "./model.ts";
import { rowCount, rows } from "./rows.ts";
import { world } from "./world.ts";

/** Below this share, a gain is rounding. */
const ROUNDING: number = 1e-12;
/** Sub-steps that multiply the energy by this much have run away. */
const FLUNG: number = 16;
/** In radians a tick. A stiffer spring is damped within the tick. */
const FASTEST_SPRING: number = 8;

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

/**
 * The most energy that an island may end the tick with: what it has, and what its motors, springs, overlaps and driven
 * neighbours can give. Makes its bodies the cluster, and has them all take their paths from the lanes.
 */
export function budgetOf(island: Island): number {
  const weight = island.mass * lengthOf(world.gravityX, world.gravityY);
  let work: number = 0;
  let drive: number = 0;
  cluster.length = 0;
  for (let body = island.bodies; body; body = body.nextInIsland) {
    cluster.push(body);
    body.isPushed = true;
    for (let soft = body.firstSoft; soft < body.endSoft; soft++) {
      const pair = world.soft.items[soft];
      work += greater(-pair.gap, 0) * weight;
      drive = greater(drive, paceOf(pair.b, 0) + Math.abs(body.surfaceSpeed + pair.b.surfaceSpeed));
    }
  }
  for (let link = island.links; link; link = link.nextInIsland) {
    const arms = Math.abs(link.armAX) + Math.abs(link.armAY) + Math.abs(link.armBX) + Math.abs(link.armBY);
    const offset = Math.abs(link.offsetX) + Math.abs(link.offsetY);
    drive = greater(drive, paceOf(link.a, arms + offset) + paceOf(link.b, arms + offset));
    if (link.lower > link.upper) {
      work += 2 * link.strength * Math.abs(link.speed);
      continue;
    }
    const error: number = link.kind === PIN ? offset : Math.abs(link.value - clamp(link.value, link.lower, link.upper));
    const reach = greater(link.a.reach, link.b.reach);
    const length: number = link.kind === ANGLE ? error * reach : error;
    const speed = length * lesser(link.frequency, FASTEST_SPRING);
    // A rope that a rule winds in does work against its load.
    const wound: number = link.kind === RADIAL ? Math.abs(link.load1) * lesser(error, link.upper + reach) : 0;
    work += greater(weight * length, wound) + island.mass * speed * speed;
  }
  const root = Math.sqrt(endEnergy(1) + work) + Math.sqrt(2 * island.mass) * drive;
  return root * root;
}

/** The most speed that a driven body has, this far beyond its reach. 0 for any other. */
function paceOf(body: Body, distance: number): number {
  if (!body.isDriven()) return 0;
  return Math.abs(body.velocityX) + Math.abs(body.velocityY) + Math.abs(body.spin) * (body.reach + distance);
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
function drives(body: Body): boolean {
  return body.isDriven() || body.walker !== null || body.surfaceSpeed !== 0;
}

/** Slows them all alike: towards their common velocity if they are free, with no wall to take their momentum. */
export function slowDown(most: number, time: number, isFree: boolean, isImpact: boolean): void {
  if (!(endEnergy(time) - most > ROUNDING * Math.abs(most))) return;
  let mass: number = 0;
  let commonX: number = 0;
  let commonY: number = 0;
  for (let i = 0; isFree && i < cluster.length; i++) {
    const body = cluster.items[i];
    mass += body.mass;
    commonX += ((body.velocityX - commonX) * body.mass) / mass;
    commonY += ((body.velocityY - commonY) * body.mass) / mass;
  }
  const shared = 0.5 * mass * (commonX * commonX + commonY * commonY);
  const spare = endEnergy(1) - shared;
  // Sub-steps that have flung them give no paths to trust.
  const usual = most + Math.abs(endEnergy(time) - endEnergy(1));
  if (!isImpact && spare > FLUNG * usual) shortenPaths(Math.sqrt(most / spare), commonX, commonY);
  const rise = endEnergy(time) - endEnergy(1);
  const left = most - rise - shared;
  // If to stop is not enough, they rise less too.
  if (isImpact && !isFree && left < 0 && rise > 0) shortenPaths(greater(1 + left / rise, 0), 0, 0);
  const kept: number = spare > 0 ? Math.sqrt(clamp(left / spare, 0, 1)) : 1;
  for (let i = 0; i < cluster.length; i++) {
    const body = cluster.items[i];
    body.velocityX = commonX + kept * (body.velocityX - commonX);
    body.velocityY = commonY + kept * (body.velocityY - commonY);
    if (body.inverseInertia > 0) body.spin *= kept;
  }
}

function shortenPaths(share: number, commonX: number, commonY: number): void {
  for (let i = 0; i < cluster.length; i++) {
    const body = cluster.items[i];
    body.moveX = commonX + share * (body.moveX - commonX);
    body.moveY = commonY + share * (body.moveY - commonY);
    if (body.inverseInertia > 0) body.turn *= share;
  }
}
