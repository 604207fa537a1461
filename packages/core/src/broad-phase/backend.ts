import type { Circles } from "./kernel/circles.ts";
import type * as kernel from "./kernel/index.ts";
import type { Floats, Ints } from "./kernel/machine.ts";
import type { Scene } from "./scene.ts";

export type Kernel = typeof kernel;
export type Memory = Pick<Kernel, "floats" | "ints" | "memoryInUse">;

/** Where the search's kernel sends its candidates, in a scene of shapes. */
export const searchHost = { sift(_firsts: Ints, _seconds: Ints, _verdicts: Ints, _count: number): void {} };

/** One build of a kernel, with copies in and out of its memory. All searches share it, and keep no state in it. */
export interface Backend<Calls extends Memory = Kernel> {
  readonly name: "wasm-simd" | "javascript";
  readonly kernel: Calls;
  /** The kernel may read only the entries of `ids`. */
  floatsIn(column: Float64Array, ids: Uint32Array): Floats;
  bitsIn(column: Uint32Array, ids: Uint32Array): Ints;
  intsIn(column: Uint32Array, length: number): Ints;
  /** This and `intsOut` return views, which are valid until the next call to the kernel. */
  floatsOut(array: Floats, length: number): Float64Array;
  intsOut(array: Ints, length: number): Int32Array | Uint32Array;
  /** Frees its memory. */
  release(): void;
  /** Takes what a search threw, makes ready for the next, and returns what to throw on. */
  recover(error: unknown): unknown;
}

/** With fewer ids than one in this many, they are handled one by one, so that the others cost nothing. */
const SPARSE = 8;

export function isSparse(ids: Uint32Array): boolean {
  return ids.length * SPARSE <= ids[ids.length - 1];
}

/** Loads a non-empty scene into the kernel, replacing the previous one. */
export function load(backend: Backend, { ids, x, y, radius, fromX, fromY, swept, filters, judge }: Scene): Circles {
  const { kernel } = backend;
  kernel.resetMemory();
  const circles = kernel.circlesOf(
    ids.length,
    backend.intsIn(ids, ids.length),
    backend.floatsIn(x, ids),
    backend.floatsIn(y, ids),
    backend.floatsIn(radius, ids),
  );
  if (swept) kernel.setPaths(circles, backend.floatsIn(fromX, ids), backend.floatsIn(fromY, ids));
  if (filters) kernel.setFilters(circles, backend.bitsIn(filters.layer, ids), backend.bitsIn(filters.mask, ids));
  if (judge) {
    kernel.setSifted(circles);
    searchHost.sift = (firsts, seconds, verdicts, count): void =>
      backend.intsOut(verdicts, count).set(judge(backend.intsOut(firsts, count), backend.intsOut(seconds, count)));
  }
  return circles;
}
