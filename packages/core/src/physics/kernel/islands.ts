// Groups what the sub-steps must solve into islands, and chooses how many sub-steps each needs. That follows from its
// own loads alone, so nothing far away can change its bits.

import { colourFor, KINDS, ONE_POINT, TWO_POINTS } from "./bundle.ts";
import { clamp, HUGE, List, lengthOf } from "./common.ts";
import * as tuning from "./constants.ts";
import { open } from "./contact.ts";
import { greater, type Int, lesser } from "./machine.ts";
import { ANGLE, type Body, Island, LENIENT, type Link, type Pair, PIN, RADIAL, SOFT } from "./model.ts";
import { world } from "./world.ts";

/** This tick's are the first `islandCount`. The rest are kept to be used again. */
export let islands: List<Island> = new List<Island>();
export let islandCount: Int = 0;

export function resetIslands(): void {
  islands = new List<Island>();
}

// @inline
export function rootOf(body: Body): Body {
  for (let parent = body.parent; parent; parent = body.parent) {
    const above = parent.parent;
    if (!above) return parent;
    body.parent = above;
    body = above;
  }
  return body;
}

// @inline
export function unite(a: Body, b: Body): void {
  if (a.parent === b.parent && a.parent !== null) return;
  const first = rootOf(a);
  const second = rootOf(b);
  if (first.id < second.id) second.parent = first;
  else if (first !== second) first.parent = second;
}

/** Colours a measured pair, and weighs the load that it bore or is about to: a weight, and the blow of its closing. */
// @inline
export function addSoft(pair: Pair): void {
  const a = pair.a;
  const b = pair.b;
  const colour = colourFor(a.colours | (b.isMovable() ? b.colours : 0), b.isMovable());
  a.colours |= 1 << colour;
  b.colours |= 1 << colour;
  pair.flags |= SOFT;
  world.soft.push(pair);
  world.lanes.push(KINDS * colour + (pair.count === 2 ? TWO_POINTS : ONE_POINT));
  if (!b.isMovable()) a.isBorne = true;
  const borne = pair.load1 + pair.load2;
  const inverse = a.inverseMass + b.inverseMass;
  const closing = (b.velocityX - a.velocityX) * pair.normalX + (b.velocityY - a.velocityY) * pair.normalY;
  let unlearned = greater(closing - pair.gap1, 0) * greater(a.mass, b.mass);
  const bearing: Int = pair.count === 2 ? 1 : 3;
  a.bearings += bearing;
  b.bearings += bearing;
  if (borne > 0) {
    if (pair.count === 2) a.sway = greater(a.sway, borne * a.inverseInertia * a.size);
    a.strain = greater(a.strain, borne * inverse);
    unlearned = greater(
      unlearned,
      greater(borne - pair.preload1 - pair.preload2, borne * (tuning.SAG / tuning.UNLEARNED_SAG)),
    );
  } else {
    const weightA = -a.mass * (a.gravityX * pair.normalX + a.gravityY * pair.normalY);
    unlearned += greater(greater(weightA, b.mass * (b.gravityX * pair.normalX + b.gravityY * pair.normalY)), 0);
  }
  a.need = greater(a.need, (unlearned * inverse) / pair.size);
}

export function leaveToImpacts(pair: Pair): void {
  if (pair.has(SOFT)) pair.flags &= ~(SOFT | LENIENT);
  pair.unload();
  open(pair);
}

/** Also clears what each body knew of the last tick's contacts, now that all have been sorted by it. */
export function buildIslands(): void {
  islandCount = 0;
  for (let i = 0; i < world.awake.length; i++) {
    const body = world.awake.items[i];
    body.neighbours = body.sides = 0;
    body.isLoaded = false;
    if (body.isMovable() && (body.colours !== 0 || body.links !== null)) enter(body);
    else body.firmness = 0;
  }
  for (let i = 0; i < islandCount; i++) {
    // A few contacts that are far worse than the rest are left to the continuous stage, which costs less.
    const island = islands.items[i];
    island.need =
      lesser(island.need, tuning.OUTLIER * Math.sqrt(island.needs / island.size)) / (tuning.STIFFNESS * tuning.SAG);
    island.strain = 2 * Math.sqrt(island.strain / island.size);
  }
  for (let i = world.links.length - 1; i >= 0; i--) {
    const link = world.links.items[i];
    const island = (link.a.isMovable() ? link.a : link.b).island as Island;
    if (!link.a.isMovable() || !link.b.isMovable()) island.isBorne = island.hangs = true;
    link.nextInIsland = island.links;
    island.links = link;
    if (link.kind !== ANGLE) island.constraints++;
  }
  for (let i = 0; i < islandCount; i++) chooseSteps(islands.items[i]);
}

// @inline
function enter(body: Body): void {
  const root = rootOf(body);
  let island = root.island;
  if (!island) island = root.island = newIsland();
  const last = island.last;
  if (last) last.nextInIsland = body;
  else island.bodies = body;
  island.last = body;
  body.island = island;
  body.nextInIsland = null;
  island.size++;
  island.constraints += body.endSoft - body.firstSoft;
  island.heaviest = greater(island.heaviest, body.mass);
  island.lightest = lesser(island.lightest, body.mass);
  island.need = greater(island.need, body.need);
  island.needs += body.need * body.need;
  island.strain += body.strain * body.strain;
  island.firmness = greater(island.firmness, body.firmness);
  island.mass += body.mass;
  if (body.isBorne) island.isBorne = true;
  body.isBorne = false;
  if (body.bearings !== 2) return;
  island.column++;
  island.sway = greater(island.sway, body.sway);
}

function newIsland(): Island {
  if (islandCount === islands.length) islands.push(new Island());
  const island = islands.items[islandCount++];
  island.bodies = island.last = null;
  island.links = null;
  island.size = island.constraints = 0;
  island.firmness = island.mass = 0;
  island.need = island.needs = island.heaviest = island.strain = island.sway = island.column = 0;
  island.lightest = HUGE;
  island.isBorne = island.hangs = false;
  return island;
}

/**
 * Under a load a joint must not stretch, and the sub-steps must keep up with the quiver of what it holds taut. `wrench`
 * is the blow on the angles that share its lane.
 */
function weighLink(island: Island, link: Link, wrench: number): void {
  const a = link.a;
  const b = link.b;
  const spin = greater(
    a.centreX === link.anchorAX && a.centreY === link.anchorAY ? 0 : Math.abs(a.spin),
    Math.abs(b.spin),
  );
  island.need = greater(island.need, 16 * greater(spin * spin, link.frequency * link.frequency));
  if (!isRigid(link)) return;
  const borne = Math.abs(link.load1) + Math.abs(link.load2);
  const softness = 1 / (tuning.JOINT_STIFFNESS * clamp(island.size * 1e-4, tuning.STRETCH, tuning.MOST_STRETCH));
  if (link.kind === ANGLE) {
    island.need = greater(island.need, borne * (a.inverseInertia + b.inverseInertia) * softness);
    return;
  }
  // What hangs from the world may swing, with up to three times its weight.
  const mass = greater(a.mass, b.mass);
  const hung = island.size < 128 && island.hangs ? 3 * island.mass : mass;
  const weight = 0.5 * hung * (Math.abs(a.gravityX + b.gravityX) + Math.abs(a.gravityY + b.gravityY));
  const sideways = (a.velocityX - b.velocityX) * link.wayY - (a.velocityY - b.velocityY) * link.wayX;
  const whirl: number = link.kind === RADIAL ? (mass * sideways * sideways) / (link.value + a.reach + 1e-100) : 0;
  const load = greater(borne, weight + whirl);
  const armA = Math.abs(link.armAX) + Math.abs(link.armAY);
  const armB = Math.abs(link.armBX) + Math.abs(link.armBY);
  const reach = lesser(a.isMovable() ? a.reach : b.reach, b.isMovable() ? b.reach : a.reach);
  const span = greater(greater(reach, Math.abs(link.value)), lesser(armA, armB)) + 1e-100;
  const stretch = (softness * (a.inverseMass + b.inverseMass)) / span;
  // A blow opens it by its speed over the rate at which it rings, and a body on a long arm rings slowly.
  const blow = greater(blowOf(link) / span, wrench) / tuning.BLOW_STRETCH;
  const slowness =
    (island.size <= tuning.CLUSTER ? island.heaviest : mass) *
    (a.inverseMass + b.inverseMass + 0.25 * link.quiver * greater(armA, armB));
  island.need = greater(island.need, greater(load * greater(link.quiver, stretch), blow * blow * slowness));
}

/** It is neither a spring nor a motor. */
// @inline
export function isRigid(link: Link): boolean {
  return link.frequency === 0 && link.lower <= link.upper;
}

/** How fast its anchors are parting in a way that it must stop in this tick. */
function blowOf(link: Link): number {
  const a = link.a;
  const b = link.b;
  const x = a.velocityX - a.spin * link.armAY - (b.velocityX - b.spin * link.armBY);
  const y = a.velocityY + a.spin * link.armAX - (b.velocityY + b.spin * link.armBX);
  if (link.kind === PIN) return Math.abs(x) + Math.abs(y);
  const speed = link.kind === ANGLE ? a.spin - b.spin : x * link.wayX + y * link.wayY;
  return link.value + speed < link.lower || link.value + speed > link.upper ? Math.abs(speed) : 0;
}

function chooseSteps(island: Island): void {
  const size: number = island.size;
  let wrench: number = 0;
  for (let link = island.links; link; link = link.nextInIsland) {
    weighLink(island, link, wrench);
    wrench = link.kind !== ANGLE ? 0 : isRigid(link) ? blowOf(link) : wrench;
  }
  // Euler's load for a column falls with the square of its height. A few of a heap's bodies make no column.
  const column: number = 2 * island.column > size || size < 128 ? island.column : 0;
  const need = greater(island.need, ((0.5 * tuning.BUCKLING) / tuning.STIFFNESS) * island.sway * column * column);
  const most = greater(tuning.MOST_STEPS, tuning.STEP_WORK / (island.constraints + 16.5));
  // It keeps the stiffness that it had unless that is clearly too much, as each change stirs it.
  const had = island.firmness;
  island.firmness = clamp(Math.sqrt(need), 1.4 * need < had * had ? (1 - tuning.STEP_DECAY) * had : had, most);
  const steps = stepsFor(island.firmness);
  island.isWatched = island.links !== null && (island.size <= tuning.CLUSTER || need > most * most);
  // No spring that it can afford would bear such a ratio of masses. An impact bears any.
  island.steps = need > most * most && island.size <= tuning.CLUSTER && !island.links ? 0 : steps;
  for (let body = island.steps === 0 ? island.bodies : null; body; body = body.nextInIsland) {
    for (let i = body.firstSoft; i < body.endSoft; i++) leaveToImpacts(world.soft.items[i]);
    body.firmness = 0;
  }
  // Its slowest wave is as of a stack whose lowest body bears this many times its own mass.
  // A pyramid spreads its loads, and is deeper than they show.
  const borne = 1 + island.strain / lengthOf(world.gravityX, world.gravityY);
  const burden = lesser((size * island.heaviest) / island.lightest, greater(borne, lesser(3.5 * Math.sqrt(size), 80)));
  // A column's sway is far slower again.
  const slowness = greater(lesser(size, burden) * burden, island.sway > 0 ? 4 * column * column * column * column : 1);
  island.recovery = clamp(1 / Math.sqrt(slowness), tuning.RECOVERY / steps, tuning.MOST_RECOVERY);
  const learning: number = size <= tuning.CLUSTER ? tuning.LEARNING : tuning.HEAP_LEARNING;
  island.learning = lesser((learning * steps) / (island.recovery * slowness), 0.5);
}

/** There are few such numbers, so that islands can share lanes. */
function stepsFor(firmness: number): Int {
  let steps = tuning.FEWEST_STEPS;
  while (steps < firmness) steps += steps < 12 ? 2 : steps < 32 ? 4 : 2 * (steps >> 3);
  return steps;
}
