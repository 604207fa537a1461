import type { WasmHost } from "../format/wasm-host.ts";
import { type Backend, isSparse, type Memory } from "./backend.ts";
import type { Floats, Ints } from "./kernel/machine.ts";

/** A kernel as WebAssembly. There an array is an address, so the `Floats` and `Ints` here are really numbers. */
export class WasmBackend<Calls extends Memory> implements Backend<Calls> {
  readonly name = "wasm-simd";
  readonly #host: WasmHost<Calls>;

  constructor(host: WasmHost<Calls>) {
    this.#host = host;
  }

  get kernel(): Calls {
    return this.#host.exports;
  }

  floatsIn(column: Float64Array, ids: Uint32Array): Floats {
    const limit = ids[ids.length - 1] + 1;
    const array = this.kernel.floats(limit);
    const at = addressOf(array) / 8;
    const { floats } = this.#host;
    if (isWorthBulk(ids)) floats.set(upTo(column, limit), at);
    else for (let i = 0; i < ids.length; i++) floats[at + ids[i]] = column[ids[i]];
    return array;
  }

  bitsIn(column: Uint32Array, ids: Uint32Array): Ints {
    const limit = ids[ids.length - 1] + 1;
    if (isWorthBulk(ids)) return this.intsIn(column, limit);
    const array = this.kernel.ints(limit);
    const at = addressOf(array) / 4;
    const { ints } = this.#host;
    for (let i = 0; i < ids.length; i++) ints[at + ids[i]] = column[ids[i]];
    return array;
  }

  intsIn(column: Uint32Array, length: number): Ints {
    const array = this.kernel.ints(length);
    this.#host.ints.set(upTo(column, length), addressOf(array) / 4);
    return array;
  }

  floatsOut(array: Floats, length: number): Float64Array {
    const at = addressOf(array) / 8;
    return this.#host.floats.subarray(at, at + length);
  }

  intsOut(array: Ints, length: number): Uint32Array {
    const at = addressOf(array) / 4;
    return this.#host.ints.subarray(at, at + length);
  }

  release(): void {
    this.#host.release();
  }

  recover(error: unknown): unknown {
    return this.#host.recover(error);
  }
}

/** A native copy needs a view to be made. */
function isWorthBulk(ids: Uint32Array): boolean {
  return ids.length > 32 && !isSparse(ids);
}

function addressOf(array: Floats | Ints): number {
  return Number(array) >>> 0;
}

function upTo<Column extends Float64Array | Uint32Array>(column: Column, length: number): Column {
  return column.length === length ? column : (column.subarray(0, length) as Column);
}
