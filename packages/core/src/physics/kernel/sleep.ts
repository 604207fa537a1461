// An island that has hardly moved for a while is stopped, and costs nothing more. Each of its bodies keeps a stamp: a
// hash of itself and of all that it touches. A sleeper wakes when its stamp is no longer right. That follows from the
// world's state alone; the kernel only uses what it knows of changes to spare itself the checks.
import { boxesMeet } from "./broad-phase.ts";
import { mix } from "./common.ts";
import { CALM_BY_GRAVITY, CALM_BY_SIZE, CLUSTER, SEATED, SLOP, TICKS_TO_SEAT, TICKS_TO_SLEEP } from "./constants.ts";
import { slopOf } from "./contact.ts";
import { rootOf } from "./islands.ts";
import { greater, type Int, lesser } from "./machine.ts";
import { measure } from "./manifold.ts";
import { BEGAN, type Body, firstPair, KEPT, nextPair, type Pair } from "./model.ts";
import { launch, readMotion, restart } from "./motion.ts";
import { UNSTAMPED } from "./records.ts";
import { setAwake, suspectAround, world } from "./world.ts";

/** Before the sub-steps it is set on its way. After them it has been still so far. */
export function wake(body: Body, isEarly: boolean): void {
  setAwake(body, true);
  body.calm = 0;
  world.awake.push(body);
  suspectAround(body);
  if (isEarly) launch(body);
  else restart(body);
}

/** One that wakes is no longer in its neighbours' stamps, so its whole island follows. */
export function checkSleepers(): void {
  while (world.suspects.length > 0) {
    const body = world.suspects.items[--world.suspects.length];
    body.isSuspect = false;
    if (!body.isAsleep()) continue;
    const stamp = stampOf(body);
    const isStill = body.velocityX === 0 && body.velocityY === 0;
    if (body.calm === UNSTAMPED && isStill && touches >= body.stamp) body.stamp = stamp;
    body.calm = TICKS_TO_SLEEP;
    if (stamp !== body.stamp || body.isDropping || !world.sleeps) wake(body, true);
  }
}

export function wakeTouched(body: Body): void {
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) {
    if (pair.otherThan(body).isAsleep() && isTouching(pair)) wake(pair.otherThan(body), true);
  }
}

function isTouching(pair: Pair): boolean {
  if (!boxesMeet(pair.pieceA, pair.pieceB)) return false;
  measure(pair, 0);
  return pair.gap <= slopOf(pair);
}

function hashOf(body: Body): Int {
  const place = mix(mix(mix(body.build, body.x), body.y), body.angle);
  return mix(mix(mix(place, body.velocityX), body.velocityY), body.spin);
}

/** How many pairs the last stamp was of. */
let touches: Int = 0;

/** A sum, as the order of a body's pairs depends on history. */
function stampOf(body: Body): Int {
  let stamp = mix(mix(hashOf(body), world.gravityX), world.gravityY);
  touches = 0;
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) {
    const other = pair.otherThan(body);
    if ((other.isAwake && other.isMovable()) || !isTouching(pair)) continue;
    stamp = (stamp + hashOf(other)) | 0;
    touches++;
  }
  for (let link = body.links; link; link = link.nextOf(body)) {
    const other = link.otherThan(body);
    stamp = (stamp + mix(other.isAwake ? 0 : hashOf(other), link.build)) | 0;
  }
  // The saved state has no negative whole numbers.
  return stamp & 0x7fffffff;
}

/** Whether this speed, with its spin, is a calm one for it. */
// @inline
export function isCalm(body: Body, x: number, y: number, spin: number): boolean {
  const weight = Math.abs(body.gravityX) + Math.abs(body.gravityY);
  // A line is as thin as its skin, which rounding alone would keep awake.
  const size = greater(body.size, SLOP * body.reach);
  const limit = size > 0 ? lesser(CALM_BY_GRAVITY * weight, CALM_BY_SIZE * size) : CALM_BY_GRAVITY * weight;
  return Math.abs(x) + Math.abs(y) + Math.abs(spin) * greater(body.reach, 1e-100) <= limit;
}

/** Counts a calm tick for each body. An island that has had enough of them is stopped where it began this one. */
export function putToSleep(): void {
  const awake = world.awake;
  let isAnyReady = false;
  for (let i = 0; i < awake.length; i++) {
    const body = awake.items[i];
    if (!body.isMovable()) restlessAround(body);
    else if (body.walker || body.keepsDropping || !isCalm(body, body.moveX, body.moveY, body.turn)) body.calm = 0;
    else if (!isCalm(body, body.velocityX, body.velocityY, body.spin)) body.calm = 0;
    else if (body.calm < TICKS_TO_SEAT) body.calm++;
    isAnyReady = isAnyReady || isReady(body);
  }
  if (!isAnyReady) return;
  for (let i = 0; i < awake.length; i++) if (!isReady(awake.items[i])) rootOf(awake.items[i]).isRestless = true;
  for (let i = 0; i < awake.length; i++) if (!rootOf(awake.items[i]).isRestless) stop(awake.items[i]);
  for (let i = 0; i < awake.length; i++) if (!awake.items[i].isAwake) awake.items[i].stamp = stampOf(awake.items[i]);
}

function isReady(body: Body): boolean {
  const island = body.island;
  if (body.calm < TICKS_TO_SLEEP) return false;
  if (body.calm >= TICKS_TO_SEAT || !island || island.size > CLUSTER || island.links !== null) return true;
  for (let i = body.firstSoft; i < body.endSoft; i++) {
    const pair = world.soft.items[i];
    if (pair.gap < -SEATED * island.size * pair.size) return false;
  }
  return true;
}

/** What is driven keeps awake all that it touches or holds, however slow it is. */
function restlessAround(body: Body): void {
  for (let pair = body.guests; pair; pair = pair.nextGuest) if (pair.a.isAwake && isTouching(pair)) pair.a.calm = 0;
  for (let link = body.links; link; link = link.nextOf(body)) link.otherThan(body).calm = 0;
}

/** A contact that has only just begun is forgotten, or it would be told as beginning in every tick. */
function stop(body: Body): void {
  readMotion(body);
  body.velocityX = body.velocityY = body.spin = 0;
  for (let pair = body.pairs; pair; pair = pair.next) {
    pair.flags &= pair.has(BEGAN) ? 0 : KEPT;
    if (pair.flags === 0) pair.unload();
  }
  setAwake(body, false);
  suspectAround(body);
}
