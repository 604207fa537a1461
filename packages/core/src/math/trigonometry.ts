// `Math.sin` and its kin differ from one JavaScript engine to the next. These use only + - * and /,
// which do not: each brings its argument near zero, and sums a Taylor series there.
import { reduce, reduced } from "./quarter-turns.ts";

/** The sine of an angle in radians, with the same bits in every engine. It is within 3e-16 of the truth. */
export function sin(angle: number): number {
  if (angle === 0) return angle;
  const sine = sineAfterQuarterTurns(Math.abs(angle), 0);
  return angle < 0 ? -sine : sine;
}

/** The cosine of an angle in radians, with the same bits in every engine. It is within 3e-16 of the truth. */
export function cos(angle: number): number {
  return sineAfterQuarterTurns(Math.abs(angle), 1);
}

/** The angle from -π/2 to π/2 that has this tangent, with the same bits in every engine. Within 6e-16. */
export function atan(tangent: number): number {
  return atan2(tangent, 1);
}

/**
 * The angle, from -π to π, of the direction (x, y), with the same bits in every engine. It is within
 * 6e-16 of the truth, and treats zeros and infinities as `Math.atan2` does.
 */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  let slope = Math.min(rise, run) / Math.max(rise, run);
  if (rise === run) slope = rise === 0 ? 0 : 1;
  if (Number.isNaN(slope)) return Number.NaN;

  // The angle is `offset` from the nearest axis.
  const offset = arctangentUpToOne(slope);
  let angle = offset;
  if (rise > run) angle = Math.PI / 2 + (HALF_PI_ERROR + (isNegative(x) ? offset : -offset));
  else if (isNegative(x)) angle = Math.PI + (2 * HALF_PI_ERROR - offset);
  return isNegative(y) ? -angle : angle;
}

/** How far the float falls short of π/2. */
const HALF_PI_ERROR = 6.123233995736766e-17;

/** The arctangents of 0, 1/8, 2/8 and so on to 1. */
const EIGHTHS = [
  0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
  0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
];

function sineAfterQuarterTurns(angle: number, turns: number): number {
  if (!Number.isFinite(angle)) return Number.NaN;
  reduce(angle);
  const quarter = reduced.quarter + turns;
  const x = reduced.rest;
  const z = x * x;
  // Nested, each term is the one before it times -x² / (n (n + 1)).
  const first = quarter & 1 ? 1 : 2;
  let tail = 1;
  for (let n = first + 16; n > first; n -= 2) tail = 1 - (z / (n * (n + 1))) * tail;
  const value = quarter & 1 ? 1 - (z / 2) * tail : x - x * (z / 6) * tail;
  return quarter & 2 ? -value : value;
}

function arctangentUpToOne(slope: number): number {
  const eighths = Math.round(slope * 8);
  // The tangent of what is left after the nearest tabled angle: at most 1/16.
  const t = (slope - eighths / 8) / (1 + (slope * eighths) / 8);
  const z = t * t;
  let tail = 0;
  for (let n = 15; n >= 3; n -= 2) tail = 1 / n - z * tail;
  return EIGHTHS[eighths] + (t - t * z * tail);
}

function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}
