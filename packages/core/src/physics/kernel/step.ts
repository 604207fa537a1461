// One tick of `physics`, stage by stage. Nothing is written to the columns until the last.
import { prune } from "./bodies.ts";
import { fit } from "./broad-phase.ts";
import { landAll, walkAll } from "./characters.ts";
import { collide } from "./collide.ts";
import { IMPACT_WORK } from "./constants.ts";
import { close, holdDeepest, isSolid, open, slopOf } from "./contact.ts";
import { solveContinuous } from "./continuous.ts";
import { nudge } from "./ease.ts";
import { buildIslands } from "./islands.ts";
import { findBreaks, listLinks } from "./joints.ts";
import type { Int } from "./machine.ts";
import { measure } from "./manifold.ts";
import {
  type Body,
  CRUSHING,
  firstPair,
  GROUND,
  HELD,
  KEPT,
  LASTING,
  nextPair,
  PASSING,
  type Pair,
  SOFT,
  STRUCK,
  WAS_HELD,
} from "./model.ts";
import { launch, readMotion, writeMotion } from "./motion.ts";
import { tidyPairs } from "./pairs.ts";
import { checkSleepers, isCalm, putToSleep, wakeTouched } from "./sleep.ts";
import { solveIslands } from "./solver.ts";
import { setAwake, suspectAround, world } from "./world.ts";

/** Returns how many bodies it has written. */
export function step(): Int {
  world.bends.length = world.breaks.length = world.stances.length = 0;
  world.open.length = world.far.length = world.soft.length = world.lanes.length = 0;
  world.tick++;
  tidyPairs();
  takeChanges(false);
  start();
  const awake = world.awake;
  for (let i = 0; i < awake.length; i++) collide(awake.items[i]);
  listLinks();
  buildIslands();
  solveIslands();
  for (let i = 0; i < awake.length; i++) setPath(awake.items[i]);
  solveContinuous();
  landAll();
  findBreaks();
  closePairs();
  if (world.sleeps) putToSleep();
  for (let i = 0; i < awake.length; i++) {
    const body = awake.items[i];
    body.isDropping = body.keepsDropping;
    writeMotion(body);
  }
  return awake.length;
}

/** Catches up with the bodies that the host or the columns have changed. With `fitsAll`, each is paired where it is. */
export function takeChanges(fitsAll: boolean): void {
  for (let id = world.changedIds.after(0); id > 0; id = world.changedIds.after(id)) {
    world.changedIds.remove(id);
    const body = world.bodies[id];
    if (!body || !body.isPresent || body.isScenery) continue;
    if (body.isRebuilt) prune(body);
    if (body.isAwake && body.isMovable() && !fitsAll) continue;
    suspectAround(body);
    readMotion(body);
    if (!body.isMovable()) setAwake(body, body.velocityX !== 0 || body.velocityY !== 0 || body.spin !== 0);
    fit(body, 0, 0, false);
    suspectAround(body);
  }
}

function listAwake(): void {
  if (world.isListed) return;
  world.isListed = true;
  world.awake.length = 0;
  for (let id = world.awakeIds.after(0); id > 0; id = world.awakeIds.after(id))
    world.awake.push(world.bodies[id] as Body);
}

/** Sets the awake on their paths, walks the characters, and wakes what any of that calls for. */
function start(): void {
  listAwake();
  const awake = world.awake;
  const count = awake.length;
  world.walkers.length = 0;
  for (let i = 0; i < count; i++) {
    const body = awake.items[i];
    launch(body);
    if (body.walker) world.walkers.push(body);
    if (!body.isMovable()) suspectAround(body);
    else if (body.calm > 0 && !isCalm(body, body.velocityX, body.velocityY, body.spin)) body.calm = 0;
  }
  checkSleepers();
  for (let i = count; i < awake.length; i++) if (awake.items[i].walker) world.walkers.push(awake.items[i]);
  walkAll();
  // Those that have just woken too, or who is left asleep would depend on the order of the checks.
  for (let i = 0; i < awake.length && world.sleepers > 0; i++) {
    wakeTouched(awake.items[i]);
    checkSleepers();
  }
  listAwake();
}

/** Its path for the continuous stage. One that the sub-steps did not push falls freely. */
// @inline
function setPath(body: Body): void {
  if (!body.isMovable()) return;
  if (!body.isPushed) {
    body.moveX = body.velocityX + 0.5 * body.gravityX;
    body.moveY = body.velocityY + 0.5 * body.gravityY;
    body.turn = body.spin;
    body.velocityX += body.gravityX;
    body.velocityY += body.gravityY;
  }
  if (!body.isBorne) {
    body.fallX = body.gravityX;
    body.fallY = body.gravityY;
  }
  const isNudged = body.nudgeX !== 0 || body.nudgeY !== 0;
  if (isNudged) nudge(body);
  // The sub-steps have judged its soft pairs by a path without the nudge.
  for (let pair = isNudged ? firstPair(body) : null; pair; pair = nextPair(body, pair)) if (pair.has(SOFT)) open(pair);
  body.hasStrayed = (isNudged || body.hasStrayed) && fit(body, 0, 0, true);
}

/** Decides which of the open pairs are contacts. */
function closePairs(): void {
  for (let i = 0; i < world.open.length; i++) {
    const pair = world.open.items[i];
    if (!pair.has(HELD) && (pair.impulse > 0 || pair.has(CRUSHING | GROUND) || staysInTouch(pair))) close(pair);
  }
  for (let i = 0; i < world.open.length; i++) world.open.items[i].flags &= KEPT;
}

function staysInTouch(pair: Pair): boolean {
  if (!pair.has(LASTING) || pair.has(PASSING)) return false;
  measure(pair, 1);
  // An impact that gave no impulse has left it with no normal.
  if (!pair.has(WAS_HELD)) holdDeepest(pair, 0, 1);
  // One that has been halted turns another aside with no impulse.
  const isHalted = pair.has(STRUCK) && (pair.a.work > IMPACT_WORK || pair.b.work > IMPACT_WORK);
  return (pair.gap <= slopOf(pair) || isHalted) && isSolid(pair, 1);
}
