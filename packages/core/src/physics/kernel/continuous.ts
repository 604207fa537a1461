// After the sub-steps each body has a straight path through the tick, at an even turn. This goes along those paths
// from one impact to the next, in order of time, so a ball is exactly where it should be however often it bounces.
// It is also what makes things solid: whatever the sub-steps would leave too deep in another is an impact too.
import { boxesMeet, fit } from "./broad-phase.ts";
import { cluster } from "./cluster.ts";
import { List, Output } from "./common.ts";
import { BURIED } from "./constants.ts";
import { depthAllowed, hasOneWay, isBuried, isPassing, isSolid, restitutionOf, slopOf } from "./contact.ts";
import { strike } from "./impact.ts";
import { greater, type Int, lesser } from "./machine.ts";
import { measure } from "./manifold.ts";
import {
  type Body,
  CRUSHING,
  firstPair,
  LENIENT,
  MEASURED,
  nextPair,
  PASSING,
  type Pair,
  SOFT,
  STRUCK,
} from "./model.ts";
import { safeTime } from "./time-of-impact.ts";
import { world } from "./world.ts";

/** A search that needs more steps is taken up again as an impact, so that it counts towards the bodies' work. */
const MOST_STEPS: Int = 32;

/** A binary heap. An entry is out of date if its time is no longer its pair's. */
let queue: List<Pair> = new List<Pair>();
let queueTimes: Output = new Output();

export function resetContinuous(): void {
  queue = new List<Pair>();
  queueTimes = new Output();
}

export function solveContinuous(): void {
  const count = world.awake.length;
  for (let i = 0; i < world.open.length; i++) {
    const pair = world.open.items[i];
    if (pair.has(MEASURED) && mayGoDeep(pair)) schedule(pair, 0, true);
  }
  for (let i = 0; i < world.far.length; i++) {
    const pair = world.far.items[i];
    if (!mayGoDeep(pair)) continue;
    measure(pair, 0);
    schedule(pair, 0, true);
  }
  for (let i = 0; i < count; i++) {
    const body = world.awake.items[i];
    if (body.hasStrayed) {
      for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) if (!pair.has(MEASURED)) predict(pair, 0);
    } else if (world.sleepers > 0) {
      for (let pair = body.guests; pair; pair = pair.nextGuest)
        if (!pair.has(MEASURED) && !pair.a.isAwake) predict(pair, 0);
    }
  }
  while (queue.length > 0) {
    const pair = queue.items[0];
    const time = queueTimes.values[0];
    dequeue();
    if (pair.time !== time) continue;
    strike(pair, time);
    for (let i = 0; i < cluster.length; i++) fit(cluster.items[i], time, 0, true);
    const visit = ++world.visits;
    for (let i = 0; i < cluster.length; i++) predictAround(cluster.items[i], time, visit);
  }
}

/** A quick test that spares nearly every resting pair the rest. */
// @inline
function mayGoDeep(pair: Pair): boolean {
  const a = pair.a;
  const b = pair.b;
  const closing = (b.moveX - a.moveX) * pair.normalX + (b.moveY - a.moveY) * pair.normalY;
  const swing = Math.abs(a.turn) * a.coreReach + Math.abs(b.turn) * b.coreReach;
  const floor: number = pair.has(SOFT | LENIENT) && !pair.isLedge ? -depthAllowed(pair) : 0;
  return (closing + swing > pair.tolerance && closing + swing > pair.gap - floor) || pair.has(CRUSHING);
}

function predictAround(body: Body, time: number, visit: Int): void {
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) {
    if (pair.visit !== visit) predict(pair, time);
    pair.visit = visit;
  }
}

function predict(pair: Pair, time: number): void {
  pair.time = 1;
  if (!boxesMeet(pair.pieceA, pair.pieceB)) return;
  measure(pair, time);
  schedule(pair, time, false);
}

function schedule(pair: Pair, now: number, isFirst: boolean): void {
  if (pair.has(PASSING) || isPassing(pair)) return;
  if (pair.has(CRUSHING)) pair.time = isFirst ? now : 1;
  else pair.time = timeOfImpact(pair, now, isFirst);
  if (pair.time < 1) enqueue(pair);
}

/** Of a pair that has been measured at `now`; 1 if there is none. Pairs that touch after an impact were part of it. */
function timeOfImpact(pair: Pair, now: number, isFirst: boolean): number {
  const slop = slopOf(pair);
  let floor: number = 0;
  if (
    (pair.has(SOFT | LENIENT) && (isFirst || pair.gap < slop || restitutionOf(pair) === 0)) ||
    (pair.gap <= pair.tolerance && !isFirst)
  )
    floor = floorOf(pair);
  let time = now;
  for (let step = 0; step < MOST_STEPS; step++) {
    // A path along a floor only grazes the next tile, which a search would take many steps to find.
    if (floor === 0 && pair.isLedge && pair.gap < 0.1 * slop) floor = floorOf(pair);
    // Once it has got clear, it need go no deeper than any other.
    if (floor < 0 && pair.gap > slop) floor = greater(floor, -depthAllowed(pair));
    if (pair.gap <= floor + pair.tolerance) {
      if (hasOneWay(pair) && !isSolid(pair, now)) return 1;
      if ((floor < 0 && !pair.hasHair) || closingOf(pair, time) > pair.tolerance) return time;
      floor = floorOf(pair);
    }
    time = safeTime(pair, time, floor);
    if (!(time < 1)) return 1;
    measure(pair, time);
  }
  return time;
}

/** The gap at which a pair that touches has gone too deep. */
function floorOf(pair: Pair): number {
  const slop = slopOf(pair);
  if (isBuried(pair)) return pair.gap - (pair.b.isMovable() && !pair.has(STRUCK) ? 25 * slop : slop);
  // One that is there already may go a little of the way that is left, so that it is never taken as buried.
  const left = pair.gap + depthAllowed(pair) + 0.9 * BURIED * pair.size;
  const floor = lesser(pair.isLedge ? -slop : -depthAllowed(pair), pair.gap - greater(0.25 * left, 4 * pair.tolerance));
  // A point whose hair has just grown may be nearer to a line than that.
  return pair.hasHair ? greater(floor, pair.gap - 0.25 * (pair.gap + pair.size)) : floor;
}

/** How fast the paths close at the points that touch. */
function closingOf(pair: Pair, time: number): number {
  const a = pair.a;
  const b = pair.b;
  const moveX = a.moveX - b.moveX;
  const moveY = a.moveY - b.moveY;
  const lever = (a.x - b.x + moveX * time) * pair.normalY - (a.y - b.y + moveY * time) * pair.normalX;
  const shared = b.turn * lever - moveX * pair.normalX - moveY * pair.normalY;
  const first = shared - (a.turn - b.turn) * (pair.x1 * pair.normalY - pair.y1 * pair.normalX);
  if (pair.count === 1 || pair.gap2 > pair.gap1 + pair.tolerance) return first;
  const second = shared - (a.turn - b.turn) * (pair.x2 * pair.normalY - pair.y2 * pair.normalX);
  return pair.gap1 > pair.gap2 + pair.tolerance ? second : greater(first, second);
}

function isBefore(time: number, pair: Pair, index: Int): boolean {
  const other = queueTimes.values[index];
  return time === other ? pair.precedes(queue.items[index]) : time < other;
}

function place(time: number, pair: Pair, index: Int): void {
  queue.items[index] = pair;
  queueTimes.values[index] = time;
}

function enqueue(pair: Pair): void {
  let index = queue.length;
  queue.push(pair);
  queueTimes.push(0);
  for (let parent = (index - 1) >> 1; index > 0 && isBefore(pair.time, pair, parent); parent = (index - 1) >> 1) {
    place(queueTimes.values[parent], queue.items[parent], index);
    index = parent;
  }
  place(pair.time, pair, index);
}

function dequeue(): void {
  const pair = queue.items[--queue.length];
  const time = queueTimes.values[--queueTimes.length];
  let index = 0;
  for (let child = 1; child < queue.length; child = 2 * index + 1) {
    if (child + 1 < queue.length && isBefore(queueTimes.values[child + 1], queue.items[child + 1], child)) child++;
    if (isBefore(time, pair, child)) break;
    place(queueTimes.values[child], queue.items[child], index);
    index = child;
  }
  place(time, pair, index);
}
