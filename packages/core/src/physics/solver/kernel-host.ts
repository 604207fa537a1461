// The impulse solver's kernel and its arrays. All worlds share them, as no solve outlasts its tick.
import { type KernelSlot, loadKernel, WasmHost } from "../../format/wasm-host.ts";
import type * as script from "./kernel/index.ts";
import { LINKS, ROW } from "./kernel/rows.ts";
import { WASM_BASE64 } from "./wasm-bytes.ts";

/** In WebAssembly an array is an address. */
interface Compiled {
  warmStart(rows: number, links: number, vectors: number, count: number): void;
  solve(rows: number, links: number, vectors: number, count: number, sweeps: number): number;
}

export const SOLVER: KernelSlot<typeof script> = { name: "physics solver" };

export class SolverKernel {
  rows: Float64Array = new Float64Array(0);
  links: Int32Array = new Int32Array(0);
  vectors: Float64Array = new Float64Array(0);
  readonly #build: WasmHost<Compiled> | typeof script;
  #linksAt = 0;
  #vectorsAt = 0;

  constructor(build: WasmHost<Compiled> | typeof script) {
    this.#build = build;
  }

  /** If it grows, the arrays are new ones, and their contents are lost. */
  reserve(contacts: number, bodies: number): void {
    if (contacts * ROW <= this.rows.length && 2 * bodies <= this.vectors.length) return;
    const rowCount = Math.max(2 * contacts, this.rows.length / ROW);
    const vectorCount = Math.max(4 * bodies, this.vectors.length);
    const bytes = 8 * (ROW * rowCount + vectorCount) + 4 * LINKS * rowCount;
    const buffer = this.#build instanceof WasmHost ? this.#build.reserve(bytes) : new ArrayBuffer(bytes);
    this.#vectorsAt = 8 * ROW * rowCount;
    this.#linksAt = this.#vectorsAt + 8 * vectorCount;
    this.rows = new Float64Array(buffer, 0, ROW * rowCount);
    this.vectors = new Float64Array(buffer, this.#vectorsAt, vectorCount);
    this.links = new Int32Array(buffer, this.#linksAt, LINKS * rowCount);
  }

  warmStart(count: number): void {
    const build = this.#build;
    if (build instanceof WasmHost) build.exports.warmStart(0, this.#linksAt, this.#vectorsAt, count);
    else build.warmStart(this.rows, this.links, this.vectors, count);
  }

  /** Returns whether it converged with sweeps to spare. */
  solve(count: number, sweeps: number): boolean {
    const build = this.#build;
    if (build instanceof WasmHost) return build.exports.solve(0, this.#linksAt, this.#vectorsAt, count, sweeps) > 0;
    return build.solve(this.rows, this.links, this.vectors, count, sweeps) > 0;
  }
}

let best: SolverKernel | undefined;

export function bestKernel(): SolverKernel {
  best ??= new SolverKernel(loadKernel(SOLVER, WASM_BASE64));
  return best;
}
