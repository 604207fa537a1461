// Conservative advancement. A measured pair has a line between its pieces, which turns with the one whose face it is.
// No corner of the other can cross that line sooner than its speed and the greatest curve of its path allow.
import { lengthOf } from "./common.ts";
import { greater, lesser } from "./machine.ts";
import { face, reachAlong } from "./manifold.ts";
import { CIRCLE, CORNER, type Pair } from "./model.ts";

/** A time up to which a pair that was measured at `time` keeps a gap of `floor`. It may be past 1. */
export function safeTime(pair: Pair, time: number, floor: number): number {
  const piece = pair.isOnA ? pair.pieceA : pair.pieceB;
  const other = pair.isOnA ? pair.pieceB : pair.pieceA;
  const moveX = other.body.moveX - piece.body.moveX;
  const moveY = other.body.moveY - piece.body.moveY;
  const x = other.body.x - piece.body.x + moveX * time;
  const y = other.body.y - piece.body.y + moveY * time;
  const room = greater(pair.gap - floor, 0);
  if (piece.kind === CIRCLE) {
    const distance = lengthOf(x, y);
    const radius = distance - room;
    const along = -(x * moveX + y * moveY);
    const across = x * moveY - y * moveX;
    const depth = radius * radius * (moveX * moveX + moveY * moveY) - across * across;
    // The quadratic's smaller root, in the form that does not cancel.
    return along > 0 && depth > 0 && radius > 0 ? time + (room * (distance + radius)) / (along + Math.sqrt(depth)) : 1;
  }
  const outX = pair.isOnA ? -pair.normalX : pair.normalX;
  const outY = pair.isOnA ? -pair.normalY : pair.normalY;
  const opening = moveX * outX + moveY * outY - piece.body.turn * (x * outY - y * outX);
  const curve = curveOf(pair, time);
  let left = 1 - time;
  if (other.kind === CIRCLE) left = reachTime(room, opening, curve, left);
  else {
    face(other, time);
    const corners = other.corners;
    const turn = other.body.turn - piece.body.turn;
    const lowest = room + reachAlong(other, -outX, -outY);
    for (let i = 0; i < other.length; i += CORNER) {
      const height = greater(lowest + corners[i] * outX + corners[i + 1] * outY, room);
      left = reachTime(height, opening + turn * (corners[i] * outY - corners[i + 1] * outX), curve, left);
    }
  }
  return left < 1 - time ? time + left : 1;
}

/** The most that any corner's speed towards the line can change in a tick. */
export function curveOf(pair: Pair, time: number): number {
  const piece = pair.isOnA ? pair.pieceA : pair.pieceB;
  const other = pair.isOnA ? pair.pieceB : pair.pieceA;
  const spin: number = piece.kind === CIRCLE ? 0 : Math.abs(piece.body.turn);
  const turn = other.body.turn - piece.body.turn;
  const own = turn * turn * other.reach;
  if (spin === 0) return own;
  const moveX = other.body.moveX - piece.body.moveX;
  const moveY = other.body.moveY - piece.body.moveY;
  const distance = lengthOf(other.body.x - piece.body.x + moveX * time, other.body.y - piece.body.y + moveY * time);
  const speed = lengthOf(moveX, moveY);
  return own + spin * (2 * speed + spin * (distance + speed * (1 - time)));
}

/** The soonest that a height can fall to 0, or `most`. */
// @inline
function reachTime(height: number, opening: number, curve: number, most: number): number {
  if (height + most * (opening - 0.5 * curve * most) >= 0) return most;
  const root = Math.sqrt(opening * opening + 2 * curve * height);
  return lesser(most, opening > 0 ? (opening + root) / curve : (2 * height) / (root - opening + 1e-300));
}
