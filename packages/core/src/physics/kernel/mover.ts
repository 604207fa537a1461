// Casts and looks round for one character at a time, in a world that stands still at the start of the tick or at its end.
import { boxesMeet, fit } from "./broad-phase.ts";
import { HUGE, lengthOf } from "./common.ts";
import { UPWARDS } from "./constants.ts";
import { isPassing, isSolid, restingSpeed, restitutionOf, slopOf } from "./contact.ts";
import { greater, type Int, lesser } from "./machine.ts";
import { gapAlong, measure, reachAlong } from "./manifold.ts";
import { type Body, CRUSHING, firstPair, GROUND, nextPair, PASSING, type Pair, Walker } from "./model.ts";
import { world } from "./world.ts";

/** Only a graze takes more than a few steps. */
const MOST_STEPS: Int = 24;

export let body: Body = world.ground;
export let walker: Walker = new Walker();
/** The moment at which the world stands: 0 or 1. */
let moment: number = 0;

/** Of the last hit: the share of the path before it, its normal towards the character, and that normal's upward part. */
export let share: number = 0;
export let normalX: number = 0;
export let normalY: number = 0;
export let upness: number = 0;
/** How high up its point is, and whether that is a sharp edge. */
export let level: number = 0;
let isEdge: boolean = false;

export function takeUp(character: Body, time: number): void {
  body = character;
  walker = character.walker as Walker;
  moment = time;
}

// @inline
export function upwards(x: number, y: number): number {
  return x * walker.upX + y * walker.upY;
}

/** Makes a measured pair the last hit. */
export function takeHit(pair: Pair): void {
  const sign: number = pair.a === body ? 1 : -1;
  const isSecond = pair.count === 2 && pair.gap2 < pair.gap1;
  const x = pair.a.x + pair.a.moveX * moment + (isSecond ? pair.x2 : pair.x1);
  const y = pair.a.y + pair.a.moveY * moment + (isSecond ? pair.y2 : pair.y1);
  normalX = sign * pair.normalX;
  normalY = sign * pair.normalY;
  upness = upwards(normalX, normalY);
  level = upwards(x, y) - 0.5 * pair.gap * upness;
  isEdge = (pair.isVertex || pair.isOnA === sign > 0) && (sign > 0 ? pair.pieceB : pair.pieceA).radius === 0;
}

/** Whether it is solid to the character: not being passed, dropped through or crushed into. */
function isInTheWay(pair: Pair): boolean {
  if (pair.has(PASSING | CRUSHING) || isPassing(pair)) return false;
  return !(body.isDropping && pair.otherThan(body).isOneWay && pair.gap <= slopOf(pair));
}

/** The first pair on a path, or null. With `isExact`, a round foot is not let off a corner that it only clips. */
export function cast(pathX: number, pathY: number, isExact: boolean): Pair | null {
  const x = body.x;
  const y = body.y;
  body.moveX = pathX;
  body.moveY = pathY;
  fit(body, 0, 0, false);
  body.moveX = body.moveY = 0;
  let first: Pair | null = null;
  let soonest: number = 1;
  let flattest: number = 0;
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) {
    let time: number = 2;
    if (moment === 0 && pair.otherThan(body).walker) time = castHalfWay(pair, pathX, pathY);
    else if (boxesMeet(pair.pieceA, pair.pieceB)) time = castAt(pair, pathX, pathY, isExact);
    body.x = x;
    body.y = y;
    if (time > soonest + 1e-9) continue;
    // Of two at once, the flatter comes first: it turns a fall into a walk.
    const flatness = (pair.a === body ? 1 : -1) * upwards(pair.normalX, pair.normalY);
    const isTied = time >= soonest - 1e-9;
    soonest = lesser(soonest, time);
    if (first && isTied && (flatness === flattest ? first.precedes(pair) : flatness < flattest)) continue;
    first = pair;
    flattest = flatness;
  }
  share = soonest;
  body.x += pathX * soonest;
  body.y += pathY * soonest;
  if (first) takeHit(first);
  return first;
}

/** Returns the share of the path, or 2. It leaves the character somewhere along that. */
function castAt(pair: Pair, pathX: number, pathY: number, isExact: boolean): number {
  const x = body.x;
  const y = body.y;
  const sign: number = pair.a === body ? 1 : -1;
  let time: number = 0;
  let wasLetOff = false;
  for (let step = 0; step < MOST_STEPS; step++) {
    body.x = x + pathX * time;
    body.y = y + pathY * time;
    measure(pair, moment);
    const closing = -sign * (pathX * pair.normalX + pathY * pair.normalY);
    if (closing <= pair.tolerance || (step === 0 && !isInTheWay(pair))) return 2;
    const isLetOff = pair.isLedge && !(isExact && pair.pieceA.radius + pair.pieceB.radius > slopOf(pair));
    wasLetOff = wasLetOff || (isLetOff && pair.gap <= slopOf(pair));
    const room = isLetOff ? pair.gap + slopOf(pair) : pair.gap;
    // On a long path, the time may be too coarse to come any nearer.
    if (room <= pair.tolerance || time + room / closing === time) {
      const radius = pair.pieceA.radius + pair.pieceB.radius;
      // A path along a slope only brushes the corner at its end.
      if (
        pair.isVertex &&
        radius * closing * closing < 0.01 * slopOf(pair) * (pathX * pathX + pathY * pathY) &&
        radius > 0
      )
        return 2;
      // A face that is hit at the same time must come first, as it may turn the path aside.
      const touch = greater(time + pair.gap / closing, 0) + (wasLetOff ? 1e-8 : 0);
      body.x = x;
      body.y = y;
      return isSolid(pair, moment) ? touch : 2;
    }
    if (time === 1 || time + pair.gap / closing > 1 + 1e-9) return 2;
    time = lesser(time + room / closing, 1);
  }
  return 2;
}

/** Two walkers each have half the gap that they began with, so that it does not matter which goes first. */
function castHalfWay(pair: Pair, pathX: number, pathY: number): number {
  const sign: number = pair.a === body ? 1 : -1;
  const walkedX = body.x - walker.fromX;
  const walkedY = body.y - walker.fromY;
  body.x = walker.fromX;
  body.y = walker.fromY;
  measure(pair, 0);
  if (pair.gap > rangeOf(body) || !isInTheWay(pair) || !isSolid(pair, 0)) return 2;
  const room = greater(0.5 * pair.gap, 0) + sign * (walkedX * pair.normalX + walkedY * pair.normalY);
  const closing = -sign * (pathX * pair.normalX + pathY * pair.normalY);
  return closing > pair.tolerance ? greater(room, 0) / closing : 2;
}

/** No walker that is further off than this can be in its way. */
export function rangeOf(character: Body): number {
  const own = character.walker as Walker;
  const fall = lengthOf(character.gravityX, character.gravityY);
  return character.mask === 0 ? 0 : 3 * (lengthOf(character.velocityX, character.velocityY) + fall + own.stepHeight);
}

/** Whether it can stand on the last hit: a gentle slope, or the edge of a step that is no higher than this. */
export function canStand(pair: Pair, highest: number): boolean {
  if (upness >= walker.walkable) return true;
  return (
    upness > UPWARDS && isEdge && walker.stepHeight > 0 && (pair.has(GROUND) || level <= highest + 4 * pair.tolerance)
  );
}

/** The height of a step from its lowest point. */
export function stepLevel(): number {
  let depth: number = 0;
  for (let piece = body.pieces; piece; piece = piece.next) {
    depth = greater(depth, reachAlong(piece, -walker.upX, -walker.upY) + piece.radius);
  }
  return upwards(body.x, body.y) - depth + walker.stepHeight;
}

/**
 * Finds what it touches: its ground, a wall and a ceiling. Of several grounds it takes the one that rises fastest, then
 * the one that bears most of it, then the flattest. Two slopes that are too steep bear it if it is wedged between them.
 */
export function survey(): void {
  walker.ground = null;
  walker.wall = walker.ceiling = 0;
  let best = -HUGE;
  let left: Pair | null = null;
  let right: Pair | null = null;
  fit(body, 0, 0, false);
  for (let pair = firstPair(body); pair; pair = nextPair(body, pair)) {
    if (!pair.otherThan(body).walker && !boxesMeet(pair.pieceA, pair.pieceB)) continue;
    measure(pair, moment);
    const slop = slopOf(pair);
    if (pair.gap > slop || !isInTheWay(pair) || !isSolid(pair, moment)) continue;
    takeHit(pair);
    if (pair.isLedge && pair.pieceA.radius + pair.pieceB.radius <= slop) {
      // Corner to corner, it neither meets a wall nor lands; but one that stands there does not fall.
      const sign: number = pair.a === body ? 1 : -1;
      if (!(walker.stands || pair.has(GROUND)) || gapAlong(pair, moment, sign * walker.upX, sign * walker.upY) < -slop)
        continue;
      normalX = walker.upX;
      normalY = walker.upY;
      upness = upwards(normalX, normalY);
      if (upness === 0) continue;
    }
    if (!canStand(pair, walker.stepHeight > 0 ? stepLevel() : 0)) {
      const side = walker.upX === 0 && walker.upY === 0 ? -normalX : normalX * walker.upY - normalY * walker.upX;
      if (upness <= -walker.walkable) walker.ceiling = 1;
      else if (Math.abs(side) > UPWARDS) walker.wall |= side > 0 ? 2 : 1;
      if (upness < -UPWARDS || Math.abs(side) <= UPWARDS) continue;
      if (side > 0) right = flatterOf(right, pair);
      else left = flatterOf(left, pair);
      continue;
    }
    if (throwsBack(pair)) continue;
    const other = pair.otherThan(body);
    const width: number = pair.count === 2 ? lengthOf(pair.x2 - pair.x1, pair.y2 - pair.y1) : 0;
    const merit =
      upwards(other.velocityX, other.velocityY) +
      0.001 * (width + (pair.isLedge ? 0 : slop * upness) - greater(pair.gap, 0));
    const ground = walker.ground as Pair | null;
    if (ground && (merit === best ? ground.precedes(pair) : merit < best)) continue;
    best = merit;
    standOn(pair);
  }
  if (!walker.ground && left && right) wedge(left, right);
}

function flatterOf(known: Pair | null, pair: Pair): Pair {
  if (!known) return pair;
  const flatness = (known.a === body ? 1 : -1) * upwards(known.normalX, known.normalY);
  return (flatness === upness ? known.precedes(pair) : flatness > upness) ? known : pair;
}

function wedge(left: Pair, right: Pair): void {
  takeHit(left);
  const other = upness;
  takeHit(right);
  if (upness + other <= UPWARDS) return;
  if (other > upness) takeHit(left);
  normalX = walker.upX;
  normalY = walker.upY;
  standOn(other > upness ? left : right);
}

/** Takes the last hit as its ground. */
export function standOn(pair: Pair): void {
  walker.ground = pair;
  walker.normalX = normalX;
  walker.normalY = normalY;
  walker.footing = level;
}

/** Whether the last hit is bouncy, and is met fast enough to bounce. */
export function throwsBack(pair: Pair): boolean {
  if (restitutionOf(pair) === 0 || walker.stands) return false;
  const other = pair.otherThan(body);
  const closing = (other.velocityX - walker.ownX) * normalX + (other.velocityY - walker.ownY) * normalY;
  return closing > restingSpeed(pair);
}
