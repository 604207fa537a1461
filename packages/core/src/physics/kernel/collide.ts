// Measures the pairs that are near, and sorts them in two. A contact that lasts is solved in sub-steps, and so is
// whatever meets in a heap. Any other first touch is an impact, which is left to be found at its exact time.
import { boxesMeet, fatBoxMeets } from "./broad-phase.ts";
import { FAST, JOSTLING, NEAR } from "./constants.ts";
import {
  hasOneWay,
  hasWeight,
  isBuried,
  isInHeap,
  isPassing,
  isSolid,
  open,
  renew,
  restingSpeed,
  restitutionOf,
  slopOf,
} from "./contact.ts";
import { ease, unbury } from "./ease.ts";
import { addSoft, leaveToImpacts, unite } from "./islands.ts";
import { greater, lesser } from "./machine.ts";
import { face, gapAlong, measure, measureIfNear } from "./manifold.ts";
import {
  type Body,
  CRUSHING,
  GROUND,
  HALF_PLANE,
  HELD,
  LASTING,
  LENIENT,
  MEASURED,
  PASSING,
  type Pair,
  SECOND,
  WAS_HELD,
} from "./model.ts";
import { unpair } from "./pairs.ts";
import { world } from "./world.ts";

/** Takes the pairs of which an awake body is a. */
export function collide(body: Body): void {
  let isDeepInWall = false;
  body.firstSoft = world.soft.length;
  for (let pair = body.pairs; pair; ) {
    const next = pair.next;
    if (boxesMeet(pair.pieceA, pair.pieceB)) {
      renew(pair);
      pair.flags |= MEASURED;
      measureIfNear(pair, 0, body.isPlain && pair.b.isPlain && !pair.has(CRUSHING | GROUND));
      if (pair.count === 0) setAside(pair);
      else if (isSoft(pair)) addSoft(pair);
      else leaveToImpacts(pair);
      if (!pair.b.isMovable() && pair.gap < -0.99 * pair.size && !pair.has(PASSING | CRUSHING)) isDeepInWall = true;
    } else if (pair.flags !== 0) {
      open(pair);
      pair.flags &= ~(CRUSHING | GROUND);
      pair.unload();
    } else {
      const other = pair.pieceB;
      if (!fatBoxMeets(pair.pieceA, other.fatLeft, other.fatTop, other.fatRight, other.fatBottom)) unpair(pair);
    }
    pair = next;
  }
  if (isDeepInWall && unbury(body)) {
    for (; world.soft.length > body.firstSoft; world.lanes.length--)
      leaveToImpacts(world.soft.items[--world.soft.length]);
  }
  body.endSoft = world.soft.length;
}

// @inline
function setAside(pair: Pair): void {
  if (pair.has(WAS_HELD)) pair.unload();
  pair.flags |= LENIENT;
  world.far.push(pair);
}

// @inline
function isSoft(pair: Pair): boolean {
  const a = pair.a;
  const b = pair.b;
  const isPlain = a.isPlain && b.isPlain;
  const touches = pair.gap <= slopOf(pair);
  if (touches && b.isMovable()) unite(a, b);
  if (pair.gap <= NEAR * pair.size && pair.has(WAS_HELD)) pair.flags |= LASTING;
  if (pair.has(CRUSHING)) {
    if (pair.gap < 0 && !b.isMovable()) return false;
    pair.flags &= ~CRUSHING;
  }
  if (!isPlain && hasOneWay(pair) && letsThrough(pair)) return false;
  // Loads along another normal are of no use.
  const isAsBefore = pair.has(LASTING) && pair.heldX * pair.normalX + pair.heldY * pair.normalY > 0.9;
  if (!isAsBefore) pair.unload();
  const walks = !isPlain && ((a.walker !== null && !isInHeap(a)) || (b.walker !== null && !isInHeap(b)));
  if (pair.load1 + pair.load2 <= 0 && pair.gap < 0 && (walks || isBuried(pair) || !(a.isLoaded || b.isLoaded)))
    ease(pair);
  if (!isPlain && (walks || b.isAsleep() || a.size === 0 || (b.size === 0 && b.isMovable()))) return false;

  const closing = keepNearPoints(pair);
  // What creeps up to touch, as a steered chaser does, is a contact though it needs no impulse.
  if (!pair.has(LASTING) && closing > 0 && pair.gap <= pair.tolerance && !pair.isLedge) pair.flags |= LASTING;
  if (!b.isMovable() && isUnderSlope(pair)) {
    pair.flags |= LENIENT;
    return false;
  }
  if (closing > FAST * pair.size) return false;
  // Many that are spawned on one spot need only to be eased apart.
  if (closing <= 0 && isBuried(pair) && b.isMovable() && !a.isLoaded && !b.isLoaded && !a.links && !b.links) {
    pair.flags |= LENIENT;
    return false;
  }
  if (isPlain) pair.flags |= LENIENT;
  else if (!isGentle(pair, closing, isAsBefore)) return false;
  if (pair.isLedge && (!isAsBefore || (pair.isVertex && liesOnFace(pair)))) return false;
  if (touches) return true;
  if (!pair.has(LENIENT) || !willMeet(pair, closing)) return false;
  if (b.isMovable()) unite(a, b);
  return true;
}

/** Whether it closes too slowly to be an impact, or lies in a heap and is made `LENIENT`. */
function isGentle(pair: Pair, closing: number, isAsBefore: boolean): boolean {
  const a = pair.a;
  const b = pair.b;
  const bounces = restitutionOf(pair) > 0;
  const isJoined = a.links !== null || b.links !== null;
  const inHeap = bounces ? isInHeap(a) && isInHeap(b) : isInHeap(a) || isInHeap(b) || isJoined;
  // In a wedge, a body's weight presses on contacts that do not face up.
  const pressing: number = isAsBefore ? 0.5 * (Math.abs(a.gravityX) + Math.abs(a.gravityY)) : 0;
  const resting = greater(restingSpeed(pair), pressing);
  if (bounces && closing > resting && !(inHeap && closing <= JOSTLING * pair.size)) return false;
  if (inHeap) {
    pair.flags |= LENIENT;
    return true;
  }
  if (!hasWeight(a) && !hasWeight(b) && !isJoined) return false;
  return pair.load1 + pair.load2 > 0
    ? closing <= 0.5 * resting + slopOf(pair)
    : closing <= 0.5 * resting && -closing <= resting;
}

function letsThrough(pair: Pair): boolean {
  if (!isPassing(pair) && isSolid(pair, 0)) {
    const upper = pair.normalY < 0 ? pair.a : pair.b;
    if (!upper.isDropping || pair.gap > slopOf(pair)) return false;
    upper.keepsDropping = true;
    pair.flags |= PASSING;
  } else if (isBuried(pair)) pair.flags |= PASSING;
  pair.flags &= ~(LASTING | WAS_HELD);
  return true;
}

/** Leaves out a second point that can play no part. Returns how fast the others close. */
// @inline
function keepNearPoints(pair: Pair): number {
  const a = pair.a;
  const b = pair.b;
  const normalX = pair.normalX;
  const normalY = pair.normalY;
  const lever = (a.x - b.x) * normalY - (a.y - b.y) * normalX;
  const shared = b.spin * lever - (a.velocityX - b.velocityX) * normalX - (a.velocityY - b.velocityY) * normalY;
  const spin = a.spin - b.spin;
  const first = shared - spin * (pair.x1 * normalY - pair.y1 * normalX);
  if (pair.count === 1) return first;
  const second = shared - spin * (pair.x2 * normalY - pair.y2 * normalX);
  const isSecond = pair.gap2 < pair.gap1;
  const turns = a.inverseInertia + b.inverseInertia > 0 || spin !== 0;
  const spread = Math.abs(pair.gap2 - pair.gap1);
  if (turns && spread <= NEAR * pair.size + 2 * Math.abs(first - second)) return greater(first, second);
  pair.count = 1;
  if (!isSecond) return first;
  pair.flags |= SECOND;
  pair.x1 = pair.x2;
  pair.y1 = pair.y2;
  pair.gap1 = pair.gap2;
  return second;
}

/** For a pair in a heap that does not touch yet. */
function willMeet(pair: Pair, closing: number): boolean {
  const a = pair.a;
  const b = pair.b;
  const pull = (b.gravityX - a.gravityX) * pair.normalX + (b.gravityY - a.gravityY) * pair.normalY;
  if (pair.gap > NEAR * pair.size + greater(closing + pull, 0)) return false;
  if (!b.isScenery) return true;
  // Only then is the kernel sure to have been given the static.
  const x = a.x + pair.x1 - 0.5 * pair.gap1 * pair.normalX;
  const y = a.y + pair.y1 - 0.5 * pair.gap1 * pair.normalY;
  const piece = pair.pieceA;
  return lesser(lesser(x - piece.left, piece.right - x), lesser(y - piece.top, piece.bottom - y)) >= 0;
}

/** Whether a rolling body is past a seam, and so has no more need of the corner behind it. */
function liesOnFace(corner: Pair): boolean {
  for (let pair = corner.a.pairs; pair; pair = pair.next) {
    if (pair === corner || pair.b.isMovable() || !boxesMeet(pair.pieceA, pair.pieceB)) continue;
    if (corner.precedes(pair)) measure(pair, 0);
    const agreement = pair.normalX * corner.normalX + pair.normalY * corner.normalY;
    if (!pair.isVertex && pair.gap <= corner.gap + pair.tolerance && agreement > 0.9 && !isBuried(pair)) return true;
  }
  return false;
}

/**
 * Whether an immovable piece stands no higher than a slope that the body is on, and yet would meet it another way. So do the
 * cells under a slope of tiles, whose corners reach its surface. The slope holds the body, and they would only hold it back.
 */
function isUnderSlope(corner: Pair): boolean {
  // Two pieces that bear a body at one peak would each excuse the other.
  if (corner.pieceB.kind === HALF_PLANE || corner.has(WAS_HELD)) return false;
  for (let pair = corner.a.pairs; pair; pair = pair.next) {
    const x = pair.heldX;
    const y = pair.heldY;
    if (pair === corner || !pair.has(HELD | WAS_HELD) || pair.b.isMovable() || x === 0 || y === 0) continue;
    if (pair.pieceA !== corner.pieceA || x * corner.normalX + y * corner.normalY > 1 - 1e-9) continue;
    face(pair.pieceA, 0);
    face(pair.pieceB, 0);
    face(corner.pieceB, 0);
    if (Math.abs(gapAlong(corner, 0, x, y) - gapAlong(pair, 0, x, y)) <= 0.1 * slopOf(corner)) return true;
  }
  return false;
}
