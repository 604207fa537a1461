import { statSync } from "node:fs";
import { resolve } from "node:path";

export const MAX_PORT = 65_535;

/** Throws, or returns true. */
export function checkFlags(command: string, given: object, known: readonly string[]): true {
  const stray = Object.keys(given).find((flag) => !known.includes(flag));
  if (stray === undefined) return true;
  throw new Error(`carom ${command}: expected only ${known.map((flag) => `--${flag}`).join(", ")}, got --${stray}.`);
}

export function wholeFlag(flag: string, given: string | undefined, min: number, max: number): number | undefined {
  if (given === undefined) return undefined;
  const value = given.trim() === "" ? Number.NaN : Number(given);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(`--${flag}: expected a whole number from ${min} to ${max}, got "${given}".`);
}

export function existingFile(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return resolve(path);
  throw new Error(`Expected a file at "${path}", found none.`);
}
