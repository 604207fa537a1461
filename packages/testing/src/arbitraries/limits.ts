import type { Bounds } from "carom";
import { badInput, checkNumber, isRecord, MAX_COORDINATE } from "../../../core/src/internal.ts";
import type { SceneCircle } from "../collisions/oracle.ts";

/** The engine's limit on coordinates and radii. */
export const LIMIT: number = MAX_COORDINATE;

/** A closed interval. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Where centres and the starts of paths may be, and how large a radius may be. */
export interface Limits {
  readonly x: Range;
  readonly y: Range;
  readonly maxRadius: number;
}

interface LimitOptions {
  readonly bounds?: Bounds;
  readonly maxRadius?: number;
  readonly whole?: boolean;
}

/** Checks a scene's options and returns its limits: the engine's own by default, and rounded inwards with `whole`. */
export function limitsOf(caller: string, { bounds, maxRadius = LIMIT, whole = false }: LimitOptions): Limits {
  checkNumber(`${caller}: maxRadius`, maxRadius, 0, LIMIT);
  if (bounds !== undefined && !isRecord(bounds as unknown))
    throw badInput(`${caller}: bounds`, "{ x, y, width, height }", bounds);
  function rangeOf(axis: "x" | "y", side: "width" | "height"): Range {
    if (!bounds) return { min: -LIMIT, max: LIMIT };
    checkNumber(`${caller}: bounds.${axis}`, bounds[axis], -LIMIT, LIMIT);
    checkNumber(`${caller}: bounds.${side}`, bounds[side], 0, LIMIT - bounds[axis]);
    const [min, max] = [bounds[axis], Math.min(bounds[axis] + bounds[side], LIMIT)];
    if (!whole) return { min, max };
    if (Math.ceil(min) <= max) return { min: Math.ceil(min), max: Math.floor(max) };
    throw new RangeError(`${caller}: bounds: expected room for a whole ${axis}, got only ${min} to ${max}.`);
  }
  return { x: rangeOf("x", "width"), y: rangeOf("y", "height"), maxRadius: whole ? Math.floor(maxRadius) : maxRadius };
}

/** Whether a circle's centre, the start of its path and its radius are all within the limits. */
export function isWithin({ x, y, fromX = x, fromY = y, radius }: SceneCircle, limits: Limits): boolean {
  const isInside = holds(limits.x, x) && holds(limits.y, y) && holds(limits.x, fromX) && holds(limits.y, fromY);
  return isInside && radius >= 0 && radius <= limits.maxRadius;
}

/** Whether a value is in a range. */
export function holds({ min, max }: Range, value: number): boolean {
  return value >= min && value <= max;
}

/** The nearest value in a range. Never -0. */
export function clamp(value: number, { min, max }: Range): number {
  return Math.min(Math.max(value, min), max) + 0;
}
