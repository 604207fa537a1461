import { fromBase64, type KernelSlot, loadKernel, WasmHost } from "../format/wasm-host.ts";
import type { Backend, Kernel } from "./backend.ts";
import { WasmBackend } from "./wasm-backend.ts";
import { WASM_BASE64 } from "./wasm-bytes.ts";

export const SEARCH: KernelSlot<Backend> = { name: "collision search" };

let best: Backend | undefined;

export function bestBackend(): Backend {
  if (best) return best;
  const build = loadKernel<Kernel, Backend>(SEARCH, fromBase64(WASM_BASE64));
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

let peakBytes = 0;
let smallSearches = 0;

/** Frees memory that is no longer needed. Call it after each search. */
export function trimMemory(backend: Backend): void {
  const bytes = backend.kernel.memoryInUse();
  peakBytes = Math.max(peakBytes, bytes);
  smallSearches = peakBytes > KEPT_BYTES && bytes < peakBytes / 4 ? smallSearches + 1 : 0;
  if (smallSearches < PATIENCE) return;
  backend.release();
  peakBytes = 0;
}
