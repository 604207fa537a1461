// The geometry of one pair at one time: its distance, its normal, and one or two points. It is the separating axis
// test, with the nearest edge of one piece clipped to the nearest face of the other, all in 64-bit floats.
import { HUGE, lengthOf } from "./common.ts";
import { HAIR, NEAR, ROUNDING, SLOP, SPUN_HAIR, TOUCHING, WALL_DEPTH } from "./constants.ts";
import { greater, type Int, lesser, times } from "./machine.ts";
import { BOX, type Body, CIRCLE, CORNER, HALF_PLANE, type Pair, type Piece } from "./model.ts";

/** What `findFace` last found. */
let found: Int = 0;
/** The ends of the edge that is to be clipped to a face: along that from its first corner, and out of it. */
let edgeLow: number = 0;
let edgeLowOut: number = 0;
let edgeHigh: number = 0;
let edgeHighOut: number = 0;

// @inline
export function measure(pair: Pair, time: number): void {
  measureIfNear(pair, time, false);
}

/** With `maySkip`, a pair that cannot come near in this tick gets no points, and only a gap that it has at least. */
export function measureIfNear(pair: Pair, time: number, maySkip: boolean): void {
  const a = pair.a;
  const b = pair.b;
  const pieceA = pair.pieceA;
  const pieceB = pair.pieceB;
  const x = a.x + a.moveX * time - (b.x + b.moveX * time);
  const y = a.y + a.moveY * time - (b.y + b.moveY * time);
  const size = b.isMovable() ? lesser(a.size, b.size) : a.size;
  const bulk = Math.abs(a.x) + Math.abs(a.y) + Math.abs(a.moveX) + Math.abs(a.moveY) + a.reach + b.reach;
  pair.tolerance = TOUCHING * size + ROUNDING * bulk + 1e-140;
  const isThin = size <= 2 * SPUN_HAIR * a.reach;
  const least: number = isThin ? spunSize(a, b, size) : size;
  pair.size = greater(least, HAIR * pair.tolerance);
  pair.hasHair = isThin && (size === 0 || least > size);
  const radius = pieceA.radius + pieceB.radius + (pair.hasHair && pieceB.kind !== HALF_PLANE ? pair.size : 0);
  pair.isOnA = pair.isLedge = false;
  if (pieceA.kind === CIRCLE && pieceB.kind === CIRCLE) {
    measureCircles(pair, x, y, radius);
    if (maySkip) skipIfFar(pair, pair.gap, pair.normalX, pair.normalY);
    return;
  }
  if (pieceA.kind === BOX && pieceB.kind === BOX) {
    measureBoxes(pair, time, x, y, radius, maySkip);
    return;
  }
  let outOfB = -HUGE;
  let outOfA = -HUGE;
  face(pieceA, time);
  face(pieceB, time);
  if (pieceB.kind !== CIRCLE) {
    outOfB = findFace(pieceB, pieceA, x, y, 0);
    if (maySkip && skipIfFar(pair, outOfB - radius, pieceB.corners[found + 2], pieceB.corners[found + 3])) return;
  }
  const faceOfB = found;
  if (pieceA.kind !== CIRCLE && pieceB.kind !== HALF_PLANE) {
    outOfA = findFace(pieceA, pieceB, -x, -y, 0);
    if (outOfA > outOfB && !b.isMovable() && (a.pieces as Piece).next)
      outOfA = findFace(pieceA, pieceB, -x, -y, lapOf(pair, radius));
    if (maySkip && skipIfFar(pair, outOfA - radius, -pieceA.corners[found + 2], -pieceA.corners[found + 3])) return;
  }
  pair.isOnA = outOfA > outOfB + preferenceOf(pair);
  if (pair.isOnA) measureFace(pair, pieceA, found, pieceB, -x, -y, outOfA, radius);
  else measureFace(pair, pieceB, faceOfB, pieceA, x, y, outOfB, radius);
}

/** Of a pair in which one is a point or a line. */
function spunSize(a: Body, b: Body, size: number): number {
  const other = b.isMovable() && b.size < a.size ? a : b;
  return other.spins ? greater(size, SPUN_HAIR * other.reach) : size;
}

/** A pin thinner than the depth that each part of a concave body allows would slip between two, unless they overlap. */
function lapOf(pair: Pair, radius: number): number {
  return pair.b.id === 0 ? 0 : 3 * WALL_DEPTH * pair.size - radius - pair.b.size;
}

/** Whether the face that leaves this corner is shared with another part of the same body. */
function isSeam(piece: Piece, at: Int): boolean {
  const own = piece.corners;
  const from = piece.room + at;
  const to = at + CORNER === piece.length ? piece.room : from + CORNER;
  for (let other = piece.body.pieces; other; other = other.next) {
    const corners = other.corners;
    const end = other.room + other.length;
    for (let i = other.room, before = end - CORNER; i < end; before = i, i += CORNER) {
      const isSameEnd = corners[i] === own[from] && corners[i + 1] === own[from + 1];
      if (isSameEnd && corners[before] === own[to] && corners[before + 1] === own[to + 1]) return true;
    }
  }
  return false;
}

/** Given a gap along some normal. Returns whether it is far. */
// @inline
function skipIfFar(pair: Pair, gap: number, normalX: number, normalY: number): boolean {
  const spare = gap - NEAR * pair.size;
  if (spare <= 0) return false;
  const a = pair.a;
  const b = pair.b;
  const closing = (b.velocityX - a.velocityX) * normalX + (b.velocityY - a.velocityY) * normalY;
  if (spare <= closing + a.sweep + b.sweep) return false;
  pair.count = 0;
  pair.gap = gap;
  pair.normalX = normalX;
  pair.normalY = normalY;
  return true;
}

/** For b's face. A box that rocks by a hair on a floor's seam is still held by the floor's normal. */
// @inline
function preferenceOf(pair: Pair): number {
  return pair.b.isMovable() || pair.a.firmness === 0 ? pair.tolerance : 0.1 * SLOP * pair.size;
}

/** Turns its corners, and its body too, which `reachAlong` goes by for a box. */
// @inline
export function face(piece: Piece, time: number): void {
  if (piece.kind === CIRCLE) return;
  piece.body.face(time);
  piece.face(time);
}

/** The same as for any two polygons, but from their sides and angles, so that their corners need not be turned. */
// @inline
function measureBoxes(pair: Pair, time: number, x: number, y: number, radius: number, maySkip: boolean): void {
  const a = pair.a;
  const b = pair.b;
  const pieceA = pair.pieceA;
  const pieceB = pair.pieceB;
  a.face(time);
  b.face(time);
  const cosine = Math.abs(a.cosine * b.cosine + a.sine * b.sine);
  const sine = Math.abs(a.sine * b.cosine - a.cosine * b.sine);
  const besideB =
    Math.abs(x * b.cosine + y * b.sine) - pieceB.halfWidth - pieceA.halfWidth * cosine - pieceA.halfHeight * sine;
  const aboveB =
    Math.abs(y * b.cosine - x * b.sine) - pieceB.halfHeight - pieceA.halfWidth * sine - pieceA.halfHeight * cosine;
  const besideA =
    Math.abs(x * a.cosine + y * a.sine) - pieceA.halfWidth - pieceB.halfWidth * cosine - pieceB.halfHeight * sine;
  const aboveA =
    Math.abs(y * a.cosine - x * a.sine) - pieceA.halfHeight - pieceB.halfWidth * sine - pieceB.halfHeight * cosine;
  const isOnA = greater(besideA, aboveA) > greater(besideB, aboveB) + preferenceOf(pair);
  const piece = isOnA ? pieceA : pieceB;
  const other = isOnA ? pieceB : pieceA;
  const own = isOnA ? a : b;
  const turned = isOnA ? b : a;
  const beside = isOnA ? besideA : besideB;
  const above = isOnA ? aboveA : aboveB;
  const toX = isOnA ? -x : x;
  const toY = isOnA ? -y : y;
  const isBeside = beside > above;
  const axisX = isBeside ? own.cosine : -own.sine;
  const axisY = isBeside ? own.sine : own.cosine;
  const sign = signOf(toX * axisX + toY * axisY);
  const outX = sign * axisX + 0;
  const outY = sign * axisY + 0;
  if (maySkip && skipIfFar(pair, greater(beside, above) - radius, isOnA ? -outX : outX, isOnA ? -outY : outY)) return;
  const depth = isBeside ? piece.halfWidth : piece.halfHeight;
  const half = isBeside ? piece.halfHeight : piece.halfWidth;
  // The other's x axis, out of the face and along it. Its nearest edge lies along whichever axis is flatter.
  const out = turned.cosine * outX + turned.sine * outY;
  const along = turned.sine * outX - turned.cosine * outY;
  const isEnd = Math.abs(out) > Math.abs(along);
  const back = isEnd ? -signOf(out) * other.halfWidth : signOf(along) * other.halfHeight;
  const span = isEnd ? signOf(out) * other.halfHeight : signOf(along) * other.halfWidth;
  const middle = toY * outX - toX * outY + half + back * (isEnd ? along : out);
  const middleOut = toX * outX + toY * outY - depth + back * (isEnd ? out : -along);
  const spanAlong = span * (isEnd ? out : along);
  const spanOut = span * (isEnd ? -along : out);
  pair.isOnA = isOnA;
  pair.gap = greater(beside, above) - radius;
  setEdge(middle - spanAlong, middleOut - spanOut, middle + spanAlong, middleOut + spanOut);
  clip(pair, toX, toY, outX, outY, depth * outX + half * outY, depth * outY - half * outX, 2 * half, radius);
}

// @inline
function signOf(value: number): number {
  return value < 0 ? -1 : 1;
}

// @inline
function setEdge(from: number, fromOut: number, to: number, toOut: number): void {
  edgeLow = from;
  edgeLowOut = fromOut;
  edgeHigh = to;
  edgeHighOut = toOut;
}

// @inline
function measureCircles(pair: Pair, x: number, y: number, radius: number): void {
  let distance = lengthOf(x, y);
  pair.gap = pair.gap1 = distance - radius;
  if (distance < 1e-150) {
    // As if each were a hair off the spot, its own way, so that many on one spot spread out evenly.
    x = (times(pair.a.id, 0x413fa9a9) >> 2) - (times(pair.b.id, 0x413fa9a9) >> 2) + 0.5;
    y = (times(pair.a.id, 0x6e1ef25b) >> 2) - (times(pair.b.id, 0x6e1ef25b) >> 2);
    distance = lengthOf(x, y);
  }
  pair.normalX = x / distance;
  pair.normalY = y / distance;
  const arm = pair.pieceA.radius + 0.5 * pair.gap;
  pair.x1 = -arm * pair.normalX;
  pair.y1 = -arm * pair.normalY;
  pair.count = 1;
  pair.isVertex = true;
}

/** How far a turned core reaches along a unit vector, from its body's centre. */
// @inline
export function reachAlong(piece: Piece, x: number, y: number): number {
  const corners = piece.corners;
  if (piece.kind === BOX) {
    const body = piece.body;
    const across = piece.halfWidth * Math.abs(x * body.cosine + y * body.sine);
    return across + piece.halfHeight * Math.abs(y * body.cosine - x * body.sine);
  }
  let reach = piece.kind === CIRCLE ? 0 : -HUGE;
  for (let i = 0; i < piece.length; i += CORNER) reach = greater(reach, corners[i] * x + corners[i + 1] * y);
  return reach;
}

/** The distance between a measured pair's pieces along any unit vector, from b towards a. */
export function gapAlong(pair: Pair, time: number, x: number, y: number): number {
  const a = pair.a;
  const b = pair.b;
  const apart = (a.x - b.x + (a.moveX - b.moveX) * time) * x + (a.y - b.y + (a.moveY - b.moveY) * time) * y;
  const cores = reachAlong(pair.pieceA, -x, -y) + reachAlong(pair.pieceB, x, y);
  return apart - cores - pair.pieceA.radius - pair.pieceB.radius;
}

/** The face of a piece that another core, at this offset, is furthest outside. Returns how far. Seams are `lap` further out. */
function findFace(piece: Piece, other: Piece, x: number, y: number, lap: number): number {
  const corners = piece.corners;
  let most = -HUGE;
  let best = 0;
  for (let i = 0; i < piece.length; i += CORNER) {
    const outX = corners[i + 2];
    const outY = corners[i + 3];
    let distance = (x - corners[i]) * outX + (y - corners[i + 1]) * outY - reachAlong(other, -outX, -outY);
    if (lap > 0 && distance > most && isSeam(piece, i)) distance -= lap;
    best = distance > most ? i : best;
    most = greater(most, distance);
  }
  found = best;
  return most;
}

function measureFace(
  pair: Pair,
  piece: Piece,
  at: Int,
  other: Piece,
  x: number,
  y: number,
  apart: number,
  radius: number,
): void {
  const corners = piece.corners;
  const outX = corners[at + 2];
  const outY = corners[at + 3];
  const end = at + CORNER === piece.length ? 0 : at + CORNER;
  const length = (corners[end + 1] - corners[at + 1]) * outX - (corners[end] - corners[at]) * outY;
  const along = (y - corners[at + 1]) * outX - (x - corners[at]) * outY;
  const out = (x - corners[at]) * outX + (y - corners[at + 1]) * outY;
  setEdge(along, out, along, out);
  if (other.kind !== CIRCLE) {
    const edges = other.corners;
    const first = facingEdge(other, outX, outY);
    const second = first + CORNER === other.length ? 0 : first + CORNER;
    edgeHigh += edges[first + 1] * outX - edges[first] * outY;
    edgeHighOut += edges[first] * outX + edges[first + 1] * outY;
    edgeLow += edges[second + 1] * outX - edges[second] * outY;
    edgeLowOut += edges[second] * outX + edges[second + 1] * outY;
  }
  pair.gap = apart - radius;
  clip(pair, x, y, outX, outY, corners[at], corners[at + 1], length, radius);
}

/** Beyond an end of a face, two cores may be nearest corner to corner. Returns whether they are. */
function measureCorners(
  pair: Pair,
  x: number,
  y: number,
  outX: number,
  outY: number,
  corner: number,
  radius: number,
): boolean {
  const piece = pair.isOnA ? pair.pieceA : pair.pieceB;
  const isLow = lengthOf(edgeLow - corner, edgeLowOut) < lengthOf(edgeHigh - corner, edgeHighOut);
  const along = (isLow ? edgeLow : edgeHigh) - corner;
  const out = isLow ? edgeLowOut : edgeHighOut;
  const distance = lengthOf(along, out);
  const wayX = (out * outX - along * outY) / distance;
  const wayY = (out * outY + along * outX) / distance;
  const reach = reachAlong(piece, wayX, wayY) + reachAlong(pair.isOnA ? pair.pieceB : pair.pieceA, -wayX, -wayY);
  const gap = x * wayX + y * wayY - reach - radius;
  if (!(gap > pair.gap)) return false;
  pair.isLedge = pair.gap >= -SLOP * pair.size && (radius <= SLOP * pair.size || !pair.b.isMovable());
  pair.isVertex = true;
  pair.gap = pair.gap1 = gap;
  pair.normalX = pair.isOnA ? -wayX : wayX;
  pair.normalY = pair.isOnA ? -wayY : wayY;
  pair.x1 = wayX * (piece.radius + 0.5 * gap) - corner * outY;
  pair.y1 = wayY * (piece.radius + 0.5 * gap) + corner * outX;
  pair.count = 1;
  return true;
}

/** Clips the edge to a face, given the other body's offset, the face's normal, its first corner and its length. */
function clip(
  pair: Pair,
  x: number,
  y: number,
  outX: number,
  outY: number,
  cornerX: number,
  cornerY: number,
  length: number,
  radius: number,
): void {
  const piece = pair.isOnA ? pair.pieceA : pair.pieceB;
  let low = edgeLow;
  let lowOut = edgeLowOut;
  let high = edgeHigh;
  let highOut = edgeHighOut;
  const slop = SLOP * pair.size;
  const sign: number = pair.isOnA ? -1 : 1;
  // The face's first corner, from a's centre.
  const originX = pair.isOnA ? cornerX : cornerX - x;
  const originY = pair.isOnA ? cornerY : cornerY - y;
  pair.isVertex = false;
  if (piece.kind !== HALF_PLANE) {
    const nearest = lowOut < highOut ? low : high;
    // Two sharp edges that lie along each other are nearest at a face, near enough.
    const mayBeCorners =
      high < 0 || low > length || ((nearest < 0 || nearest > length) && (radius > 0 || pair.gap > slop));
    if (
      mayBeCorners &&
      pair.gap + radius > pair.tolerance &&
      measureCorners(pair, x, y, outX, outY, nearest < 0 ? 0 : length, radius)
    ) {
      pair.x1 += originX;
      pair.y1 += originY;
      return;
    }
    // A bevel's lower end meets the next tile of a floor as a box's side does.
    const isPoked = pair.isOnA && Math.abs(highOut - lowOut) > 0.1 * (high - low);
    pair.isLedge = radius <= slop && ((isPoked ? nearest : high) < slop || (isPoked ? nearest : low) > length - slop);
    const slope: number = high - low > pair.tolerance ? (highOut - lowOut) / (high - low) : 0;
    const from = lesser(greater(low, 0), high);
    const to = greater(lesser(high, length), low);
    lowOut += slope * (from - low);
    highOut += slope * (to - high);
    low = from;
    high = to;
  }
  pair.normalX = sign * outX;
  pair.normalY = sign * outY;
  const least = lesser(lowOut, highOut);
  pair.count = high - low > slop ? 2 : 1;
  if (pair.count === 1) {
    low = high = lowOut < highOut ? low : high;
    lowOut = highOut = least;
  }
  const along1 = pair.isOnA ? high : low;
  const along2 = pair.isOnA ? low : high;
  pair.gap1 = pair.gap + ((pair.isOnA ? highOut : lowOut) - least);
  pair.gap2 = pair.gap + ((pair.isOnA ? lowOut : highOut) - least);
  pair.x1 = originX - along1 * outY + (piece.radius + 0.5 * pair.gap1) * outX;
  pair.y1 = originY + along1 * outX + (piece.radius + 0.5 * pair.gap1) * outY;
  pair.x2 = originX - along2 * outY + (piece.radius + 0.5 * pair.gap2) * outX;
  pair.y2 = originY + along2 * outX + (piece.radius + 0.5 * pair.gap2) * outY;
}

/** The edge that looks most against a direction. */
// @inline
function facingEdge(piece: Piece, x: number, y: number): Int {
  const corners = piece.corners;
  let least = HUGE;
  let best = 0;
  for (let i = 0; i < piece.length; i += CORNER) {
    const agreement = corners[i + 2] * x + corners[i + 3] * y;
    best = agreement < least ? i : best;
    least = lesser(least, agreement);
  }
  return best;
}
