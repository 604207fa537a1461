import { type KernelSlot, loadKernel, WasmHost } from "../format/wasm-host.ts";
import { type Backend, type Kernel, type Memory, searchHost } from "./backend.ts";
import { WasmBackend } from "./wasm-backend.ts";
import { WASM_TEXT } from "./wasm-bytes.ts";

export const SEARCH: KernelSlot<Backend> = { name: "collision search" };

let best: Backend | undefined;

export function bestBackend(): Backend {
  if (best) return best;
  const sift: typeof searchHost.sift = (...batch) => searchHost.sift(...batch);
  const build = loadKernel<Kernel, Backend>(SEARCH, WASM_TEXT, { machine: { sift } });
  best = build instanceof WasmHost ? new WasmBackend(build) : build;
  return best;
}

/**
 * Which build of the collision search runs here. Both give the same pairs in the same order. Where WebAssembly cannot
 * run, it throws unless `carom/no-wasm` has been imported.
 */
export function searchBackend(): "wasm-simd" | "javascript" {
  return bestBackend().name;
}

/** Memory above `KEPT_BYTES` is freed after `PATIENCE` searches in a row that use under a quarter of it. */
const KEPT_BYTES = 32_000_000;
const PATIENCE = 200;

const usage = /* @__PURE__ */ new Map<object, { peakBytes: number; smallSearches: number }>();

/** Frees memory that is no longer needed. Call it between every two searches. */
export function trimMemory(backend: Backend<Memory>): void {
  const bytes = backend.kernel.memoryInUse();
  if (bytes > KEPT_BYTES && !usage.has(backend)) usage.set(backend, { peakBytes: 0, smallSearches: 0 });
  const lately = usage.get(backend);
  if (!lately) return;
  lately.peakBytes = Math.max(lately.peakBytes, bytes);
  lately.smallSearches = bytes < lately.peakBytes / 4 ? lately.smallSearches + 1 : 0;
  if (lately.smallSearches < PATIENCE) return;
  backend.release();
  usage.delete(backend);
}
