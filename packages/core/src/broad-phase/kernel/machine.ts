// Numbers and memory, as JavaScript has them. The WebAssembly build swaps this file for `wasm/machine.ts`.
import { Arena } from "../arena.ts";
import { searchHost } from "../backend.ts";

/** A 32-bit integer. Only WebAssembly can tell it from a `number`. */
export type Int = number;
export type Ints = Int32Array;
export type Floats = Float64Array;

export const arena: Arena = /* @__PURE__ */ new Arena();

export function resetMemory(): void {
  arena.reset();
}

export function memoryInUse(): number {
  return arena.used;
}

/** An uninitialised array that lasts until `resetMemory`. */
export function ints(length: Int): Ints {
  return arena.ints(length);
}

export function floats(length: Int): Floats {
  return arena.floats(length);
}

/** Has the mid-phase write a verdict for each pair of ids. */
export function sift(firsts: Ints, seconds: Ints, verdicts: Ints, count: Int): void {
  searchHost.sift(firsts, seconds, verdicts, count);
}

export function clearInts(array: Ints, begin: Int, end: Int): void {
  array.fill(0, begin, end);
}

export function copyInts(from: Ints, begin: Int, to: Ints, at: Int, length: Int): void {
  for (let i = 0; i < length; i++) to[at + i] = from[begin + i];
}

export function copyFloats(from: Floats, to: Floats, length: Int): void {
  to.set(from.subarray(0, length));
}

/** A whole number less than 1 away, modulo 2^32. The value must be within ±2^51. */
export function toInt(value: number): Int {
  return value | 0;
}

/** Modulo 2^32. */
export function times(a: Int, b: Int): Int {
  return Math.imul(a, b);
}

export function bitLength(value: Int): Int {
  return 32 - Math.clz32(value);
}

/** 1 or 0, with no branch. */
export function bit(condition: boolean): Int {
  return +condition;
}

/** The greater of two non-negative integers, with no branch. */
export function higher(a: Int, b: Int): Int {
  return a - ((a - b) & ((a - b) >> 31));
}
