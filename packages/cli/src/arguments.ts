import { statSync } from "node:fs";
import { resolve } from "node:path";

export const MAX_PORT = 65_535;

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
