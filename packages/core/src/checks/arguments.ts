import { badInput } from "./errors.ts";

/** Refuses anything but an object with only `known` keys, so that a misspelt option is not ignored. */
export function checkOptions(where: string, options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw badInput(where, `an object with ${listOf(known)}`, options);
  for (const key in options) {
    if (!known.includes(key)) throw badInput(where, `only ${listOf(known)}`, key);
  }
}

export function checkWhole(where: string, value: unknown, min: number, max: number): void {
  if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
    throw badInput(where, `a whole number from ${min} to ${max}`, value);
  }
}

export function checkAtLeast(where: string, value: number, min: number): void {
  if (!Number.isFinite(value) || value < min) throw badInput(where, `a finite number of at least ${min}`, value);
}

export function checkChoice(where: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) throw badInput(where, `one of ${listOf(choices)}`, value);
}

export function checkFunction(where: string, value: unknown): void {
  if (typeof value !== "function") throw badInput(where, "a function", value);
}

export function checkName(where: string, value: unknown): void {
  if (typeof value !== "string" || value.trim() === "") throw badInput(where, "a name", value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function listOf(values: readonly unknown[]): string {
  return values.map((value) => JSON.stringify(value)).join(", ");
}

export function checkNumber(where: string, value: unknown, min: number, max: number): void {
  if (typeof value === "number" && value >= min && value <= max) return;
  throw badInput(where, `a number from ${min} to ${max}`, value);
}
