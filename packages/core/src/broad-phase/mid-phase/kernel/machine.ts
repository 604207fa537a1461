// The search's `machine.ts`, with a memory of its own. The WebAssembly build swaps both for the same file.
import { Arena } from "../../arena.ts";
import type { Floats, Int, Ints } from "../../kernel/machine.ts";

export { bit, type Floats, type Int, type Ints } from "../../kernel/machine.ts";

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

export type Singles = Float32Array;

export function singles(length: Int): Singles {
  const { buffer, byteOffset } = arena.ints(length);
  return new Float32Array(buffer, byteOffset, length);
}

/** For a value that is to be stored in `Singles`. */
export function single(value: number): number {
  return value;
}

/** `Math.abs`, which keeps to 32 bits. */
export function magnitude(value: number): number {
  return Math.abs(value);
}

/** Neither may be NaN. WebAssembly's version then needs no branch. */
export function lesser(a: number, b: number): number {
  return Math.min(a, b);
}
