// A character's own move, by casting and sliding while all else stands still. What it cannot decide alone, such as
// pushing a crate or being carried, it leaves as the body's velocity for the later stages.
import { fit } from "./broad-phase.ts";
import { clamp, cosine, List, lengthOf, sine, turnBy } from "./common.ts";
import { STRENGTH, UPWARDS } from "./constants.ts";
import { holdDeepest } from "./contact.ts";
import { greater, type Int, lesser } from "./machine.ts";
import { measure } from "./manifold.ts";
import { type Body, firstPair, GROUND, nextPair, type Pair } from "./model.ts";
import {
  body,
  canStand,
  cast,
  level,
  normalX,
  normalY,
  share,
  standOn,
  stepLevel,
  survey,
  takeHit,
  throwsBack,
  upness,
  upwards,
  walker,
} from "./mover.ts";
import { bend, world } from "./world.ts";

/** Enough for a flight of steps. What is left after this many hits is lost. */
const MOST_HITS: Int = 32;

/** What is left of the move that it wants, and that as a share of the tick. */
let wantX: number = 0;
let wantY: number = 0;
let left: number = 0;
/** The vector that is being worked on: the next path, or a velocity. */
let x: number = 0;
let y: number = 0;
/** The normal of what it slid along last. */
let lastX: number = 0;
let lastY: number = 0;
/** What it leaves to the later stages, besides being carried. */
export let shoveX: number = 0;
export let shoveY: number = 0;
let load: List<Body> = new List<Body>();

export function resetWalk(): void {
  load = new List<Body>();
}

/** Walks the character that the mover has. Returns false if it must fly as any body does, as to bounce. */
export function walk(): boolean {
  for (let pair = body.pairs; pair; pair = pair.next) if (pair.has(GROUND) && !pair.b.isScenery) followTurn(pair);
  survey();
  const ground = walker.ground;
  const rise = upwards(walker.ownX, walker.ownY);
  if (ground) ride(ground);
  walker.stands = ground !== null && rise <= 0;
  wantX = walker.stands ? walker.ownX - rise * walker.upX : walker.ownX + 0.5 * body.gravityX;
  wantY = walker.stands ? walker.ownY - rise * walker.upY : walker.ownY + 0.5 * body.gravityY;
  walker.ownX = walker.stands ? wantX : walker.ownX + body.gravityX;
  walker.ownY = walker.stands ? wantY : walker.ownY + body.gravityY;
  const run = Math.abs(wantX * walker.upY - wantY * walker.upX);
  if (!travel()) return false;
  if (!walker.stands) return true;
  const climb = upwards(body.x - walker.fromX, body.y - walker.fromY);
  const slope = Math.sqrt(1 - walker.walkable * walker.walkable) / walker.walkable;
  if (!snapDown(run * slope + greater(climb, 0))) survey();
  walker.stands = walker.ground !== null;
  return true;
}

/** Ground whose normal has changed since the last tick has been turned by a rule, and takes it round too. */
function followTurn(pair: Pair): void {
  measure(pair, 0);
  const turnCosine = pair.heldX * pair.normalX + pair.heldY * pair.normalY;
  const turnSine = pair.heldX * pair.normalY - pair.heldY * pair.normalX;
  const armX = pair.pointX - pair.b.x;
  const armY = pair.pointY - pair.b.y;
  const isLeft = lengthOf(pair.pointX - body.x, pair.pointY - body.y) > 1.1 * body.reach;
  if (pair.b.isMovable() || pair.isOnA || pair.isVertex || isLeft || Math.abs(turnSine) < 1e-9 || turnCosine < 0.9)
    return;
  cast(armX * (turnCosine - 1) - armY * turnSine, armX * turnSine + armY * (turnCosine - 1), false);
}

/** It goes as the ground under its feet will. Another character's walk is not known yet, so that carries nobody. */
function ride(pair: Pair): void {
  const ground = pair.otherThan(body);
  if (ground.walker) return;
  walker.carryX = ground.velocityX - ground.surfaceSpeed * walker.normalY;
  walker.carryY = ground.velocityY + ground.surfaceSpeed * walker.normalX;
  if (ground.spin === 0) return;
  const isSecond = pair.count === 2 && pair.gap2 < pair.gap1;
  const armX = pair.a.x - ground.x + (isSecond ? pair.x2 : pair.x1);
  const armY = pair.a.y - ground.y + (isSecond ? pair.y2 : pair.y1);
  turnBy(ground.spin);
  walker.carryX += armX * (cosine - 1) - armY * sine;
  walker.carryY += armX * sine + armY * (cosine - 1);
}

function travel(): boolean {
  left = 1;
  shoveX = shoveY = lastX = lastY = 0;
  x = wantX;
  y = wantY;
  if (walker.stands) follow(walker.normalX, walker.normalY);
  for (let hits = 0; hits < MOST_HITS && (x !== 0 || y !== 0); hits++) {
    const pair = cast(x, y, false);
    if (!pair) break;
    const hasMoved = share > 1e-9;
    useUp(share);
    x *= 1 - share;
    y *= 1 - share;
    const other = pair.otherThan(body);
    const moves = other.isAwake || other.isMovable();
    const isLevel = Math.abs(upness) >= walker.walkable;
    if (!walker.stands && ((moves && isLevel) || (!other.isMovable() && throwsBack(pair)))) return false;
    if (hasMoved && left > 1e-9) {
      bend(body, 1 - left, body.x + walker.carryX * (1 - left), body.y + walker.carryY * (1 - left));
    }
    if (upness >= walker.walkable) meetGround(pair);
    else if (walker.stands && stepUp(pair)) continue;
    else if (!meetWall(pair, moves ? pushOf(other) : 0, hasMoved)) break;
  }
  return true;
}

function useUp(part: number): void {
  wantX *= 1 - part;
  wantY *= 1 - part;
  left *= 1 - part;
}

/** Sets the path along a ground, at the same speed across. */
function follow(groundX: number, groundY: number): void {
  const upward = upwards(groundX, groundY);
  const climb: number = upward >= walker.walkable ? -(wantX * groundX + wantY * groundY) / upward : 0;
  x = wantX + climb * walker.upX;
  y = wantY + climb * walker.upY;
  lastX = groundX;
  lastY = groundY;
}

function meetGround(pair: Pair): void {
  const rise = upwards(walker.ownX, walker.ownY);
  if (rise <= 0 && !walker.stands) {
    x = walker.ownX - rise * walker.upX;
    y = walker.ownY - rise * walker.upY;
    stopAt(pair);
    walker.stands = true;
    const fall = upwards(wantX, wantY);
    wantX -= fall * walker.upX;
    wantY -= fall * walker.upY;
  }
  standOn(pair);
  follow(normalX, normalY);
}

/** `push` is the share of its move that it may press on with. Returns whether it slides on. */
function meetWall(pair: Pair, push: number, hasMoved: boolean): boolean {
  const into = x * normalX + y * normalY;
  shoveX += push * (walker.stands ? x : into * normalX);
  shoveY += push * (walker.stands ? y : into * normalY);
  x = wantX;
  y = wantY;
  slide();
  const slideX = x;
  const slideY = y;
  // On the ground a wall stops it; and so does a second wall, if the slide along that leads back into the first.
  const stops = walker.stands || (!hasMoved && slideX * lastX + slideY * lastY < -pair.tolerance);
  x = stops ? 0 : walker.ownX;
  y = stops ? 0 : walker.ownY;
  slide();
  if (push === 0) stopAt(pair);
  x = slideX;
  y = slideY;
  if (push > 0) wantX = slideX;
  if (push > 0) wantY = slideY;
  lastX = normalX;
  lastY = normalY;
  return !stops;
}

/** Takes from the vector what goes into the wall. Pressing against a slope that is too steep does not climb it. */
function slide(): void {
  if (upness > 0) {
    const across = normalX * walker.upY - normalY * walker.upX;
    const excess = -(x * walker.upY - y * walker.upX) * across - greater(upwards(x, y), 0) * upness;
    if (excess > 0) {
      x += (excess / across) * walker.upY;
      y -= (excess / across) * walker.upX;
    }
  }
  const closing = greater(-(x * normalX + y * normalY), 0);
  x += closing * normalX;
  y += closing * normalY;
}

/** Takes the vector as its own velocity, and tells of the blow. */
function stopAt(pair: Pair): void {
  holdDeepest(pair, greater((x - walker.ownX) * normalX + (y - walker.ownY) * normalY, 0) * body.mass, 0);
  walker.ownX = x;
  walker.ownY = y;
}

/** Tries the rest of the move from higher up, or less of it. If that ends on no step, all is as it was. */
function stepUp(wall: Pair): boolean {
  const height = walker.stepHeight;
  if (height === 0) return false;
  const fromX = body.x;
  const fromY = body.y;
  const highest = greater(walker.footing + height, stepLevel());
  cast(walker.upX * height, walker.upY * height, true);
  const lift = height * share;
  const topX = body.x;
  const topY = body.y;
  cast(wantX, wantY, true);
  for (let part = share, tries = 0; part > 1e-9 && lift > 0 && tries < 6; part *= 0.5, tries++) {
    body.x = topX + wantX * part;
    body.y = topY + wantY * part;
    // A little further down than it rose, to find ground that is level with its feet.
    const step = cast(-1.001 * lift * walker.upX, -1.001 * lift * walker.upY, true);
    if (!step || level > highest + 4 * step.tolerance || !canStand(step, highest)) continue;
    standOn(step);
    useUp(part);
    x = wantX;
    y = wantY;
    return true;
  }
  body.x = fromX;
  body.y = fromY;
  measure(wall, 0);
  takeHit(wall);
  return false;
}

/** Goes down to ground that is this near, or a step more. Returns whether there was any. */
export function snapDown(drop: number): boolean {
  const fromX = body.x;
  const fromY = body.y;
  const depth = drop + walker.stepHeight + 0.02 * body.size;
  const pair = cast(-walker.upX * depth, -walker.upY * depth, true);
  if (pair && (pair === walker.ground ? upness > UPWARDS && canStand(pair, 1e300) : canStand(pair, stepLevel()))) {
    standOn(pair);
    return true;
  }
  body.x = fromX;
  body.y = fromY;
  return false;
}

/** The share of its speed that it pushes with. All that stands in a row ahead counts, so a go-between gives no strength. */
function pushOf(first: Body): number {
  if (!first.isMovable() || first.walker) return 1;
  const visit = ++world.visits;
  const step = lengthOf(x, y);
  const wayX = -normalX;
  const wayY = -normalY;
  let total: number = 0;
  load.length = 0;
  load.push(first);
  first.visit = body.visit = visit;
  for (let i = 0; i < load.length && total < STRENGTH; i++) {
    const next = load.items[i];
    // Rounded, so that the sum does not depend on the order.
    total += Math.floor(lesser(next.mass / body.mass, STRENGTH) * 1048576) / 1048576;
    fit(next, 0, step, false);
    fit(next, 0, 0, false);
    for (let pair = firstPair(next); pair; pair = nextPair(next, pair)) {
      const other = pair.otherThan(next);
      if (!other.isMovable() || other.visit === visit || other.walker) continue;
      measure(pair, 0);
      const ahead = (pair.a === other ? 1 : -1) * (pair.normalX * wayX + pair.normalY * wayY);
      if (ahead < 0.3 || pair.gap > step * ahead || pair.isLedge) continue;
      other.visit = visit;
      load.push(other);
    }
  }
  return clamp((STRENGTH - total) / (STRENGTH - 1), 0, 1);
}
