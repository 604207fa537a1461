// The physics kernel, which all worlds share, as either of its builds.
import { type KernelSlot, loadKernel, WasmHost } from "../../format/wasm-host.ts";
import { MOST_PAIRS } from "../kernel/constants.ts";
import type * as script from "../kernel/index.ts";
import type { Host } from "../kernel/machine.ts";
import { WASM_TEXT } from "../wasm-bytes.ts";

export type Calls = typeof script;

export const SOLVER: KernelSlot<(host: Host) => Calls> = { name: "physics solver" };

export class Kernel {
  /** Whoever the kernel's own calls go to. */
  host: Omit<Host, "refusePair"> | undefined;
  readonly #build: WasmHost<Calls> | Calls;

  constructor() {
    const machine: Host = {
      loadScenery: () => this.host?.loadScenery(),
      findExit: (x, y, room) => this.host?.findExit(x, y, room),
      refusePair,
    };
    const build = loadKernel<Calls, (host: Host) => Calls>(SOLVER, WASM_TEXT, { machine });
    this.#build = build instanceof WasmHost ? build : build(machine);
  }

  get calls(): Calls {
    return this.#build instanceof WasmHost ? this.#build.exports : this.#build;
  }

  /**
   * An array that a call gave, which in WebAssembly is an address. A view loses its length when the memory grows, and
   * `old` is given back if it is still the right one.
   */
  view(array: Float64Array, length: number, old?: Float64Array): Float64Array {
    if (!(this.#build instanceof WasmHost)) return array.subarray(0, length);
    const address = (array as unknown as number) >>> 0;
    if (old?.length === length && old.byteOffset === address && length > 0) return old;
    return new Float64Array(this.#build.exports.memory.buffer, address, length);
  }

  /** Takes what a call threw, and returns what to throw on. */
  recover(error: unknown): unknown {
    return this.#build instanceof WasmHost ? this.#build.recover(error) : error;
  }
}

function refusePair(entity: number): never {
  throw new RangeError(
    `physics: expected at most ${MOST_PAIRS} pairs of bodies to be near each other, got more at entity ${entity}. ` +
      "Bodies on one spot make a pair for every two: spread them out, or give them layers that do not meet.",
  );
}

let shared: Kernel | undefined;

export function sharedKernel(): Kernel {
  shared ??= new Kernel();
  return shared;
}
