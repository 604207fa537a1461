import { isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { COORDINATE_RANGE, MAX_COORDINATE, RADIUS_RANGE } from "../checks/limits.ts";
import type { Point } from "../math/point.ts";

/** Throws unless the shape has these coordinates and sizes, all within the limits. */
export function checkShape(
  where: string,
  shape: object,
  coordinates: readonly string[],
  sizes: readonly string[] = [],
): void {
  if (!isRecord(shape)) throw badInput(where, `{ ${[...coordinates, ...sizes].join(", ")} }`, shape);
  for (const name of coordinates) {
    if (!isCoordinate(shape[name])) throw badInput(`${where}.${name}`, COORDINATE_RANGE, shape[name]);
  }
  for (const name of sizes) {
    if (!isSize(shape[name])) throw badInput(`${where}.${name}`, RADIUS_RANGE, shape[name]);
  }
}

/** `checkShape` for an x and a y, with no work for a message until one is needed. */
export function checkPoint(caller: string, name: string, point: Point): void {
  if (!isPoint(point)) checkShape(`${caller}: ${name}`, point, ["x", "y"]);
}

export function isPoint(point: Point): boolean {
  return isRecord(point as unknown) && isCoordinate(point.x) && isCoordinate(point.y);
}

export function isSize(value: unknown): boolean {
  return isCoordinate(value) && value >= 0;
}

function isCoordinate(value: unknown): value is number {
  return typeof value === "number" && Math.abs(value) <= MAX_COORDINATE;
}
