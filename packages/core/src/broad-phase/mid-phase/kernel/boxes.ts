// Judges two shapes by their boxes. Two whose outer boxes stay clearly apart do not touch, and two whose inner boxes clearly
// meet as the tick begins do.
import { bit, type Int, lesser, magnitude, type Singles } from "./machine.ts";
import { APART, CENTRE_X, CENTRE_Y, COSINE, INNER, LENGTH, SINE, TOUCHING, UNSURE, WIDTH } from "./records.ts";
import { PATH_X, PATH_Y, RADIUS, SLACK, STRIP } from "./shapes.ts";

/** 1 unless one stays clear of the strip that the other lies in. It is the cheapest test, and nearly all that long walls need. */
// @inline
export function mayCross(records: Singles, a: Int, b: Int): Int {
  const dx = records[b + CENTRE_X] - records[a + CENTRE_X];
  const dy = records[b + CENTRE_Y] - records[a + CENTRE_Y];
  const sine = magnitude(records[a + COSINE] * records[b + SINE] - records[a + SINE] * records[b + COSINE]);
  const strips = records[a + STRIP] + records[b + STRIP];
  const fromA = magnitude(dy * records[a + COSINE] - dx * records[a + SINE]) - records[b + LENGTH] * sine;
  const fromB = magnitude(dy * records[b + COSINE] - dx * records[b + SINE]) - records[a + LENGTH] * sine;
  return bit(fromA <= strips) & bit(fromB <= strips);
}

/** How far the second stays from the first one's centre, along a unit vector, less both radii. */
// @inline
function gapAlong(records: Singles, a: Int, b: Int, x: number, y: number): number {
  const path =
    ((records[b + PATH_X] - records[a + PATH_X]) * x + (records[b + PATH_Y] - records[a + PATH_Y]) * y) * 0.5;
  const start =
    (records[b + CENTRE_X] - records[a + CENTRE_X]) * x + (records[b + CENTRE_Y] - records[a + CENTRE_Y]) * y;
  return (
    Math.abs(start + path) - Math.abs(path) - extentAlong(records, b, x, y) - records[a + RADIUS] - records[b + RADIUS]
  );
}

// @inline
function extentAlong(records: Singles, at: Int, x: number, y: number): number {
  const cosine = records[at + COSINE];
  const sine = records[at + SINE];
  return records[at + LENGTH] * Math.abs(cosine * x + sine * y) + records[at + WIDTH] * Math.abs(cosine * y - sine * x);
}

export function judgeBoxes(records: Singles, a: Int, b: Int): Int {
  const reach = records[a + RADIUS] + records[b + RADIUS];
  const isSolid = records[a + INNER] >= 0 && records[b + INNER] >= 0;
  if (isSolid && areWithin(records, a, b, true, reach - 2 * (records[a + SLACK] + records[b + SLACK]))) return TOUCHING;
  // The types widen these in WebAssembly, where their squares could otherwise underflow.
  const pathX: number = records[b + PATH_X] - records[a + PATH_X];
  const pathY: number = records[b + PATH_Y] - records[a + PATH_Y];
  const path = Math.sqrt(pathX * pathX + pathY * pathY);
  if (path > 1e-150) {
    const x = -pathY / path;
    const y = pathX / path;
    if (
      gapAlong(records, a, b, x, y) > extentAlong(records, a, x, y) ||
      staysClear(records, a, b) ||
      staysClear(records, b, a)
    )
      return APART;
  }
  return areWithin(records, a, b, false, reach + path * 0.5) ? UNSURE : APART;
}

function staysClear(records: Singles, a: Int, b: Int): boolean {
  const cosine = records[a + COSINE];
  const sine = records[a + SINE];
  return (
    gapAlong(records, a, b, -sine, cosine) > records[a + WIDTH] ||
    gapAlong(records, a, b, cosine, sine) > records[a + LENGTH]
  );
}

/** Whether the inner boxes are within a distance as the tick begins; or the outer ones, halfway. Below 0, it is a depth. */
function areWithin(records: Singles, a: Int, b: Int, inner: boolean, distance: number): boolean {
  const time = inner ? 0.0 : 0.5;
  const dx = records[b + CENTRE_X] - records[a + CENTRE_X] + (records[b + PATH_X] - records[a + PATH_X]) * time;
  const dy = records[b + CENTRE_Y] - records[a + CENTRE_Y] + (records[b + PATH_Y] - records[a + PATH_Y]) * time;
  const shareA = inner ? records[a + INNER] : 1.0;
  const shareB = inner ? records[b + INNER] : 1.0;
  const lengthA = records[a + LENGTH] * shareA;
  const widthA = records[a + WIDTH] * shareA;
  const lengthB = records[b + LENGTH] * shareB;
  const widthB = records[b + WIDTH] * shareB;
  // b's centre in a's frame, a's in b's, and the turn from the one frame to the other.
  const bx = dx * records[a + COSINE] + dy * records[a + SINE];
  const by = dy * records[a + COSINE] - dx * records[a + SINE];
  const ax = -dx * records[b + COSINE] - dy * records[b + SINE];
  const ay = dx * records[b + SINE] - dy * records[b + COSINE];
  const cosine = records[a + COSINE] * records[b + COSINE] + records[a + SINE] * records[b + SINE];
  const sine = records[a + COSINE] * records[b + SINE] - records[a + SINE] * records[b + COSINE];

  // The separating axis test. It gives the depth of an overlap, and otherwise a lower bound on the gap.
  const c = Math.abs(cosine);
  const s = Math.abs(sine);
  const separation = larger(
    larger(Math.abs(bx) - lengthA - lengthB * c - widthB * s, Math.abs(by) - widthA - lengthB * s - widthB * c),
    larger(Math.abs(ax) - lengthB - lengthA * c - widthA * s, Math.abs(ay) - widthB - lengthA * s - widthA * c),
  );
  if (separation > distance) return false;
  // Two that cross may be a rounding error from 0, if they have no width.
  if (separation <= (inner ? 0.0 : records[a + SLACK] + records[b + SLACK])) return true;

  // Between boxes that do not overlap, the gap is at a corner of one of them.
  let gapSquared = 1e300;
  for (let corner = 0; corner < 4; corner++) {
    const along = 1.0 - 2 * (corner & 1);
    const across = 1.0 - (corner & 2);
    const x = larger(Math.abs(bx + along * lengthB * cosine - across * widthB * sine) - lengthA, 0);
    const y = larger(Math.abs(by + along * lengthB * sine + across * widthB * cosine) - widthA, 0);
    const u = larger(Math.abs(ax + along * lengthA * cosine + across * widthA * sine) - lengthB, 0);
    const v = larger(Math.abs(ay - along * lengthA * sine + across * widthA * cosine) - widthB, 0);
    gapSquared = lesser(gapSquared, lesser(x * x + y * y, u * u + v * v));
  }
  return gapSquared <= distance * distance;
}

/** With no branch to mispredict. What it rounds away is within the slack. */
// @inline
export function larger(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) * 0.5;
}
