// Checks of what callers pass in, in the words of the core's own.
import type { Point } from "carom";

export function badInput(where: string, expected: string, got: unknown): Error {
  const message = `${where}: expected ${expected}, got ${show(got)}.`;
  return typeof got === "number" ? new RangeError(message) : new TypeError(message);
}

/** Refuses anything but an object with only `known` keys, so that a misspelt option is not ignored. */
export function checkOptions(where: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badInput(where, `an object with ${known.map(show).join(", ")}`, options);
  }
  const [error] = unknownOptions(where, options, known);
  if (error) throw error;
}

/** For functions that have always let other keys pass: a program may rely on that. */
export function warnOfOptions(where: string, options: object, known: readonly string[]): void {
  for (const { message } of unknownOptions(where, options, known)) console.warn(`${message} It is ignored.`);
}

export function checkAtLeast(where: string, value: number, min: number): void {
  if (!Number.isFinite(value) || value < min) throw badInput(where, `a finite number of at least ${min}`, value);
}

export function checkPoint(where: string, point: Point): void {
  for (const axis of ["x", "y"] as const) {
    if (!Number.isFinite(point?.[axis])) throw badInput(where, `a point with a finite ${axis}`, point?.[axis] ?? point);
  }
}

function unknownOptions(where: string, options: object, known: readonly string[]): Error[] {
  return Object.keys(options)
    .filter((key) => !known.includes(key))
    .map((key) => badInput(where, `only ${known.map(show).join(", ")}`, key));
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}
