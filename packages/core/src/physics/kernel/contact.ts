// What a measured pair means: whether it is solid, how deep it may go, and what is told of it.
import { BODY_DEPTH, BURIED, RESTING, SLOP, UPWARDS, WALL_DEPTH } from "./constants.ts";
import { greater, type Int } from "./machine.ts";
import { gapAlong, reachAlong } from "./manifold.ts";
import {
  BEGAN,
  type Body,
  CIRCLE,
  CORNER,
  CRUSHING,
  GROUND,
  HALF_PLANE,
  HELD,
  LASTING,
  OPEN,
  type Pair,
  type Piece,
  WAS_HELD,
} from "./model.ts";
import { world } from "./world.ts";

/** Takes it up for this tick, if nothing has yet. */
// @inline
export function renew(pair: Pair): void {
  if (pair.tick === world.tick) return;
  pair.tick = world.tick;
  pair.flags = (pair.flags & (CRUSHING | GROUND)) | (pair.has(HELD) ? WAS_HELD : 0);
  pair.impulse = 0;
}

/** The same, and lists it for the continuous stage and for `close`. */
export function open(pair: Pair): void {
  renew(pair);
  if (pair.has(OPEN)) return;
  pair.flags |= OPEN;
  world.open.push(pair);
}

/** Makes it a contact, and notes on its bodies what the next tick needs to know. */
// @inline
export function close(pair: Pair): void {
  const a = pair.a;
  const b = pair.b;
  const isLoaded = pair.load1 + pair.load2 > 0;
  pair.flags |= HELD;
  if (b.id === 0) {
    const side = 1 << sideOf(pair);
    a.sides |= side;
    if ((a.sidesBefore & side) === 0) pair.flags |= BEGAN;
  } else if (!pair.has(WAS_HELD) && !hasHeldSibling(pair)) pair.flags |= BEGAN;
  if (isLoaded) a.isLoaded = true;
  if (!b.isMovable()) return;
  if (isLoaded) b.isLoaded = true;
  else if (restitutionOf(pair) > 0) return;
  a.neighbours++;
  b.neighbours++;
}

/** Whether other pieces of the same two bodies were in contact in the last tick. */
function hasHeldSibling(pair: Pair): boolean {
  if (!(pair.a.pieces as Piece).next && !(pair.b.pieces as Piece).next) return false;
  for (let other = pair.a.pairs; other; other = other.next) {
    if (other.b === pair.b && other.has(other.tick === world.tick ? WAS_HELD : HELD)) return true;
  }
  return false;
}

/** Adds to the impulse that is told of an open pair, with its normal and a point that is given from a's centre. */
// @inline
export function hold(pair: Pair, impulse: number, time: number, x: number, y: number): void {
  pair.impulse += impulse;
  pair.heldX = pair.normalX;
  pair.heldY = pair.normalY;
  pair.pointX = pair.a.x + pair.a.moveX * time + x;
  pair.pointY = pair.a.y + pair.a.moveY * time + y;
}

/** The same at its deepest point. */
export function holdDeepest(pair: Pair, impulse: number, time: number): void {
  open(pair);
  const isSecond = pair.count === 2 && pair.gap2 < pair.gap1;
  hold(pair, impulse, time, isSecond ? pair.x2 : pair.x1, isSecond ? pair.y2 : pair.y1);
}

// @inline
export function hasWeight(body: Body): boolean {
  return body.gravityX !== 0 || body.gravityY !== 0;
}

/** Characters and weightless bodies are left to the impacts, which are exact, unless they are in a press. */
// @inline
export function isInHeap(body: Body): boolean {
  return body.neighbours > (body.walker || !hasWeight(body) ? 2 : 0);
}

// @inline
export function slopOf(pair: Pair): number {
  return SLOP * pair.size;
}

// @inline
export function depthAllowed(pair: Pair): number {
  return (pair.b.isMovable() ? BODY_DEPTH : WALL_DEPTH) * pair.size;
}

/** Whether they overlap by more than any move could have left them. A hair changes with speed, and so must be gone. */
// @inline
export function isBuried(pair: Pair): boolean {
  return pair.gap < -depthAllowed(pair) - BURIED * pair.size && (!pair.hasHair || pair.gap < -pair.size);
}

// @inline
export function restitutionOf(pair: Pair): number {
  return greater(pair.a.restitution, pair.b.restitution);
}

/** A character's grip is the game's to decide. */
// @inline
export function frictionOf(pair: Pair): number {
  return pair.a.walker !== null || pair.b.walker !== null ? 0 : greater(pair.a.friction, pair.b.friction);
}

/** It does not bounce unless it closes faster than this. */
// @inline
export function restingSpeed(pair: Pair): number {
  const pullA = pair.a.gravityX * pair.normalX + pair.a.gravityY * pair.normalY;
  const pullB = pair.b.gravityX * pair.normalX + pair.b.gravityY * pair.normalY;
  return RESTING * greater(Math.abs(pullA), Math.abs(pullB)) + pair.tolerance;
}

/** A platform that can move is stopped by walls, as any body is. */
// @inline
export function hasOneWay(pair: Pair): boolean {
  return pair.b.isOneWay || (pair.a.isOneWay && pair.b.isMovable());
}

/** Whether one is on its way through the other, which is one-way. What lay on it stays there, however it grows. */
export function isPassing(pair: Pair): boolean {
  return hasOneWay(pair) && !pair.has(LASTING | WAS_HELD) && isBuried(pair);
}

/** Whether its normal is one by which it is solid: any, unless one of the two is one-way. They came from `time`. */
export function isSolid(pair: Pair, time: number): boolean {
  if (!hasOneWay(pair)) return true;
  const isAbove = pair.normalY < 0;
  const lower = isAbove ? pair.pieceB : pair.pieceA;
  if (!lower.body.isOneWay || !(isAbove || pair.b.isMovable()) || Math.abs(pair.normalY) < 5 * UPWARDS) return false;
  if (pair.has(LASTING | WAS_HELD) || lower.kind === CIRCLE) return true;
  // A segment has a face of no width at each end.
  const width = reachAlong(lower, pair.normalY, -pair.normalX) + reachAlong(lower, -pair.normalY, pair.normalX);
  if (!pair.isVertex && pair.isOnA !== isAbove && width > pair.tolerance) return true;
  const sign: number = isAbove ? 1 : -1;
  const corner = cornerOf(lower, sign * pair.normalX, sign * pair.normalY, slopOf(pair));
  // A platform's end faces upwards also to a round or bevelled body that meets it from the side.
  return corner === END ? gapAlong(pair, time, 0, -sign) >= -depthAllowed(pair) : corner === JOIN;
}

const END: Int = 0;
const JOIN: Int = 1;
const HIDDEN: Int = 2;

/** What a piece's furthest corner along a normal is to its whole body: another piece may go on from it, or past it. */
function cornerOf(piece: Piece, normalX: number, normalY: number, slop: number): Int {
  const body = piece.body;
  const x = normalX * body.cosine + normalY * body.sine;
  const y = normalY * body.cosine - normalX * body.sine;
  let tip = piece.room;
  const own = piece.corners;
  for (let i = tip; i < piece.room + piece.length; i += CORNER) {
    if (own[i] * x + own[i + 1] * y > own[tip] * x + own[tip + 1] * y) tip = i;
  }
  let sides: Int = 0;
  for (let other = body.pieces; other; other = other.next) {
    let isJoined = false;
    let reaches: Int = 0;
    for (let i = other.room; i < other.room + other.length; i += CORNER) {
      const toX = other.corners[i] - own[tip];
      const toY = other.corners[i + 1] - own[tip + 1];
      const across = toX * body.cosine - toY * body.sine;
      isJoined = isJoined || (toX === 0 && toY === 0);
      reaches |= toX * x + toY * y > slop ? 4 : across > slop ? 2 : across < -slop ? 1 : 0;
    }
    if (isJoined) sides |= reaches;
  }
  return sides > 3 ? HIDDEN : sides === 3 && (body.pieces as Piece).next !== null ? JOIN : END;
}

/** Tells a body's walls apart: 0 for an entity, 1 to 9 for the bounds and 10 to 18 for a grid, by the normal's signs. */
export function sideOf(pair: Pair): Int {
  if (pair.b.id !== 0) return 0;
  const across: Int = pair.heldX > 0 ? 1 : pair.heldX < 0 ? -1 : 0;
  const down: Int = pair.heldY > 0 ? 1 : pair.heldY < 0 ? -1 : 0;
  return (pair.pieceB.kind === HALF_PLANE ? 5 : 14) + 3 * down + across;
}
