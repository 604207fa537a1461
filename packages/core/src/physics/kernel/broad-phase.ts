// Keeps a pair for every two pieces whose fat boxes meet. A piece keeps its fat box until it leaves it, so most ticks
// search for nothing. The boxes are in a spatial hash with a level for each power of two in size.
//
// Which pairs there are depends on history. So a stage may act only on a pair whose tight boxes meet, or that touches.
import { clamp, HUGE, List, lengthOf } from "./common.ts";
import { FAT_MARGIN, FAT_TICKS, NEAR, TOUCHING } from "./constants.ts";
import { greater, highWord, type Int, lesser, loadScenery, type Slots, slots, times, truncate } from "./machine.ts";
import { BOX, type Body, CIRCLE, CORNER, HALF_PLANE, type Piece } from "./model.ts";
import { pairOf } from "./pairs.ts";
import { world } from "./world.ts";

/** Beyond any coordinate. */
const FAR: number = 1e15;
/** A cell's coordinates stay within this, so that they are integers. */
const MOST_CELLS: number = 268435456;

class Level {
  exponent: Int;
  /** One over a cell's size. */
  scale: number = 1;
  /** Half the longest side that a box in it has had. */
  spread: number = 0;
  pieces: List<Piece> = new List<Piece>();

  constructor(exponent: Int) {
    this.exponent = exponent;
    for (let i = 0; i < exponent; i++) this.scale *= 0.5;
    for (let i = 0; i > exponent; i--) this.scale *= 2;
  }
}

let levels: List<Level> = new List<Level>();
let buckets: Slots<Piece | null> = slots<Piece | null>(1);
let bucketMask: Int = 0;
let population: Int = 0;

export function resetBroadPhase(): void {
  levels = new List<Level>();
  buckets = slots<Piece | null>(64);
  bucketMask = 63;
  population = 0;
}

// @inline
export function boxesMeet(a: Piece, b: Piece): boolean {
  return greater(greater(a.left - b.right, b.left - a.right), greater(a.top - b.bottom, b.top - a.bottom)) <= 0;
}

// @inline
export function fatBoxMeets(piece: Piece, left: number, top: number, right: number, bottom: number): boolean {
  const across = greater(piece.fatLeft - right, left - piece.fatRight);
  return greater(across, greater(piece.fatTop - bottom, top - piece.fatBottom)) <= 0;
}

/**
 * Fits the tight boxes round a body's path from a time on, with a margin, and finds any new pairs. With `mayKeep`, a
 * box that holds the path already is left as it is. Returns whether any box changed.
 */
export function fit(body: Body, time: number, margin: number, mayKeep: boolean): boolean {
  const x = body.x + body.moveX * time;
  const y = body.y + body.moveY * time;
  const moveX = body.moveX * (1 - time);
  const moveY = body.moveY * (1 - time);
  const turn = lesser(Math.abs(body.turn) * (1 - time), 2);
  const room = NEAR * body.size;
  let hasChanged = false;
  for (let piece = body.pieces; piece; piece = piece.next) {
    let left: number = 0;
    let top: number = 0;
    let right: number = 0;
    let bottom: number = 0;
    if (piece.kind === BOX) {
      body.face(time);
      right = piece.halfWidth * Math.abs(body.cosine) + piece.halfHeight * Math.abs(body.sine);
      bottom = piece.halfWidth * Math.abs(body.sine) + piece.halfHeight * Math.abs(body.cosine);
      left = -right;
      top = -bottom;
    } else if (piece.kind !== CIRCLE) {
      piece.face(time);
      const corners = piece.corners;
      left = right = corners[0];
      top = bottom = corners[1];
      for (let i = CORNER; i < piece.length; i += CORNER) {
        left = lesser(left, corners[i]);
        right = greater(right, corners[i]);
        top = lesser(top, corners[i + 1]);
        bottom = greater(bottom, corners[i + 1]);
      }
    }
    const reach = piece.reach;
    const swing = turn * reach;
    const pad = piece.radius + margin + TOUCHING * (Math.abs(x) + Math.abs(y) + reach);
    left = x + greater(left - swing, -reach) + lesser(moveX, 0) - pad;
    top = y + greater(top - swing, -reach) + lesser(moveY, 0) - pad;
    right = x + lesser(right + swing, reach) + greater(moveX, 0) + pad;
    bottom = y + lesser(bottom + swing, reach) + greater(moveY, 0) + pad;
    const excess = greater(
      greater(piece.left - left, right - piece.right),
      greater(piece.top - top, bottom - piece.bottom),
    );
    if (mayKeep && excess <= -0.25 * room) continue;
    hasChanged = true;
    piece.left = left - room;
    piece.top = top - room;
    piece.right = right + room;
    piece.bottom = bottom + room;
    if (piece.kind === HALF_PLANE) spreadBehind(piece);
    const outX = greater(piece.fatLeft - piece.left, piece.right - piece.fatRight);
    const outY = greater(piece.fatTop - piece.top, piece.bottom - piece.fatBottom);
    const fatSides = piece.fatRight - piece.fatLeft + (piece.fatBottom - piece.fatTop);
    if (greater(outX, outY) > 0 || fatSides > 4 * (right - left + (bottom - top))) refit(piece);
  }
  return hasChanged;
}

/** A quick test of another path than the one that it has, and was fitted to. */
// @inline
export function keepsToBoxes(body: Body, moveX: number, moveY: number, turn: number): boolean {
  const beside = greater(moveX - greater(body.moveX, 0), lesser(body.moveX, 0) - moveX);
  const below = greater(moveY - greater(body.moveY, 0), lesser(body.moveY, 0) - moveY);
  return (
    greater(beside, below) + greater(Math.abs(turn) - Math.abs(body.turn), 0) * body.reach < 0.75 * NEAR * body.size
  );
}

function spreadBehind(piece: Piece): void {
  if (piece.corners[2] >= 0) piece.left = -FAR;
  if (piece.corners[2] <= 0) piece.right = FAR;
  if (piece.corners[3] >= 0) piece.top = -FAR;
  if (piece.corners[3] <= 0) piece.bottom = FAR;
}

/** Gives it a new fat box, and pairs it with what only that one meets. */
function refit(piece: Piece): void {
  const body = piece.body;
  const speedX = body.walker ? body.velocityX : body.moveX;
  const speedY = body.walker ? body.velocityY : body.moveY;
  const ticks = lesser(FAT_TICKS, (FAT_TICKS * body.size) / (lengthOf(speedX, speedY) + 1e-300));
  const margin = body.isScenery ? 0 : FAT_MARGIN * body.size;
  const left = piece.left - margin + lesser(speedX * ticks, 0);
  const top = piece.top - margin + lesser(speedY * ticks, 0);
  const right = piece.right + margin + greater(speedX * ticks, 0);
  const bottom = piece.bottom + margin + greater(speedY * ticks, 0);
  if (world.hasScenery && body.isMovable()) {
    world.wanted[0] = left;
    world.wanted[1] = top;
    world.wanted[2] = right;
    world.wanted[3] = bottom;
    loadScenery();
  }
  leaveHash(piece);
  for (let i = 0; i < levels.length; i++) search(levels.items[i], piece, left, top, right, bottom);
  piece.fatLeft = left;
  piece.fatTop = top;
  piece.fatRight = right;
  piece.fatBottom = bottom;
  enterHash(piece);
}

/** So that it is paired afresh when it is next fitted. */
export function forget(piece: Piece): void {
  leaveHash(piece);
  piece.fatLeft = piece.fatTop = HUGE;
  piece.fatRight = piece.fatBottom = -HUGE;
}

// @inline
function cellAt(coordinate: number, level: Level): Int {
  return truncate(Math.floor(clamp(coordinate * level.scale, -MOST_CELLS, MOST_CELLS)));
}

// @inline
function hashOf(column: Int, row: Int, level: Level): Int {
  return (column + times(row, 0x9e3779) + times(level.exponent, 0x3779b1)) | 0;
}

function search(level: Level, piece: Piece, left: number, top: number, right: number, bottom: number): void {
  const count = level.pieces.length;
  if (count === 0) return;
  const firstColumn = cellAt(left - level.spread, level);
  const lastColumn = cellAt(right + level.spread, level);
  const firstRow = cellAt(top - level.spread, level);
  const lastRow = cellAt(bottom + level.spread, level);
  const columns: number = lastColumn - firstColumn + 1;
  if (columns * (lastRow - firstRow + 1) >= count) {
    for (let i = 0; i < count; i++) {
      if (fatBoxMeets(level.pieces.items[i], left, top, right, bottom)) meet(piece, level.pieces.items[i]);
    }
    return;
  }
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      for (let other = buckets[hashOf(column, row, level) & bucketMask]; other; other = other.nextInBucket) {
        if (fatBoxMeets(other, left, top, right, bottom)) meet(piece, other);
      }
    }
  }
}

function meet(piece: Piece, other: Piece): void {
  if (fatBoxMeets(piece, other.fatLeft, other.fatTop, other.fatRight, other.fatBottom)) return;
  if (mayPair(piece.body, other.body)) pairOf(piece, other);
  else if (mayPair(other.body, piece.body)) pairOf(other, piece);
}

/** Whether they collide, and are the right way round for a pair. */
export function mayPair(a: Body, b: Body): boolean {
  if (!a.isMovable() || !b.isPresent || (b.isMovable() && a.id >= b.id)) return false;
  if (b.id === 0) return true;
  if ((a.layer & b.mask) === 0 || (b.layer & a.mask) === 0) return false;
  for (let link = a.links; link; link = link.nextOf(a)) if (link.otherThan(a) === b && !link.collides) return false;
  return true;
}

function enterHash(piece: Piece): void {
  const side = greater(piece.fatRight - piece.fatLeft, piece.fatBottom - piece.fatTop);
  const x = 0.5 * (piece.fatLeft + piece.fatRight);
  const y = 0.5 * (piece.fatTop + piece.fatBottom);
  const exponent = ((highWord(clamp(side, 1e-30, 4 * FAR)) >> 20) & 0x7ff) - 1022;
  let index = 0;
  while (index < levels.length && levels.items[index].exponent !== exponent) index++;
  if (index === levels.length) levels.push(new Level(exponent));
  const level = levels.items[index];
  // With a little more, for the rounding of its centre.
  level.spread = greater(level.spread, 0.501 * side);
  piece.level = index;
  piece.place = level.pieces.length;
  piece.cell = hashOf(cellAt(x, level), cellAt(y, level), level);
  level.pieces.push(piece);
  if (2 * ++population <= bucketMask) enterBucket(piece);
  else {
    bucketMask = 4 * bucketMask + 3;
    buckets = slots<Piece | null>(bucketMask + 1);
    for (let i = 0; i < levels.length; i++) {
      const pieces = levels.items[i].pieces;
      for (let j = 0; j < pieces.length; j++) enterBucket(pieces.items[j]);
    }
  }
}

function enterBucket(piece: Piece): void {
  piece.nextInBucket = buckets[piece.cell & bucketMask];
  buckets[piece.cell & bucketMask] = piece;
}

function leaveHash(piece: Piece): void {
  if (piece.level < 0) return;
  const pieces = levels.items[piece.level].pieces;
  const last = pieces.items[--pieces.length];
  pieces.items[piece.place] = last;
  last.place = piece.place;
  piece.level = -1;
  population--;
  let before = buckets[piece.cell & bucketMask] as Piece;
  if (before === piece) buckets[piece.cell & bucketMask] = piece.nextInBucket;
  else {
    while (before.nextInBucket !== piece) before = before.nextInBucket as Piece;
    before.nextInBucket = piece.nextInBucket;
  }
}
