// The cast at a grid's cell, for a circle: the fast path of `impactOnSquare`, with no polygon code.
import { WAYS_X, WAYS_Y } from "../math/ways.ts";
import { type Impact, impactOnCircle, type MovingCircle, timeOfTouch } from "./circles.ts";
import { unit } from "./vectors.ts";

/** By its top left corner. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A few rounding errors, as a share of the numbers that they come from. It leaves no crack at a corner. */
const ROUNDING = 1e-15;

export function circleImpactOnSquare(square: Square, mover: Required<MovingCircle>): Impact | undefined {
  const { size } = square;
  const x = mover.fromX - square.x;
  const y = mover.fromY - square.y;
  const endX = mover.x - square.x;
  const endY = mover.y - square.y;
  const outX = x - within(x, size);
  const outY = y - within(y, size);
  if (outX * outX + outY * outY <= mover.radius * mover.radius) {
    const normal = unit(outX, outY);
    if (normal) return { time: 0, point: { x: square.x + within(x, size), y: square.y + within(y, size) }, normal };
    let nearest = 0;
    for (let way = 1; way < 4; way++) if (beyond(way, x, y, size) > beyond(nearest, x, y, size)) nearest = way;
    return onFace(square, nearest, 0, WAYS_X[nearest] === 0 ? x : y);
  }

  const slack = ROUNDING * (Math.abs(x) + Math.abs(y) + Math.abs(endX) + Math.abs(endY) + size);
  for (let way = 0; way < 4; way++) {
    const before = beyond(way, x, y, size) - mover.radius;
    const after = beyond(way, endX, endY, size) - mover.radius;
    if (before <= 0 || after > 0) continue;
    const time = before / (before - after);
    const along = WAYS_X[way] === 0 ? x + (endX - x) * time : y + (endY - y) * time;
    if (along >= -slack && along <= size + slack) return onFace(square, way, time, along);
  }

  let first: Impact | undefined;
  for (let corner = 0; corner < 4; corner++) {
    const target = { x: square.x + (corner & 1) * size, y: square.y + (corner >> 1) * size, radius: 0 };
    const time = timeOfTouch(mover, target);
    if (time !== undefined && time < (first?.time ?? 2)) first = impactOnCircle(target, mover, time);
  }
  return first;
}

function within(value: number, size: number): number {
  return Math.min(Math.max(value, 0), size);
}

/** How far a place, from the square's corner, is outside the face that looks this way. */
function beyond(way: number, x: number, y: number, size: number): number {
  return WAYS_X[way] * x + WAYS_Y[way] * y - (WAYS_X[way] + WAYS_Y[way] > 0 ? size : 0);
}

function onFace({ x, y, size }: Square, way: number, time: number, along: number): Impact {
  const normal = { x: WAYS_X[way], y: WAYS_Y[way] };
  const atX = normal.x === 0 ? within(along, size) : Math.max(normal.x, 0) * size;
  const atY = normal.y === 0 ? within(along, size) : Math.max(normal.y, 0) * size;
  return { time, point: { x: x + atX, y: y + atY }, normal };
}
