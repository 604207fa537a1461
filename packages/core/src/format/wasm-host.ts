// Loads and runs the engine's kernels. Each is written once, and has two builds that give the same bits: WebAssembly,
// which is embedded, and JavaScript, which only `carom/no-wasm` imports.

// The core is typed without the DOM's library, which is where these are declared.
declare function atob(base64: string): string;
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object) => { readonly exports: unknown };
};

interface HasMemory {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
}

const PAGE = 65_536;

/** Where `carom/no-wasm` leaves a kernel's JavaScript build. It holds no WebAssembly, so that import brings none. */
export interface KernelSlot<Script> {
  /** What errors call the kernel. */
  readonly name: string;
  script?: Script;
}

/** The WebAssembly build wherever it loads, and otherwise the JavaScript one. With neither, it throws. */
export function loadKernel<Exports, Script>(slot: KernelSlot<Script>, base64: string): WasmHost<Exports> | Script {
  const binary = atob(base64);
  // `Uint8Array.from` takes three times as long.
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  try {
    return new WasmHost(slot.name, bytes);
  } catch (cause) {
    if (slot.script) return slot.script;
    throw new Error(
      `Carom's ${slot.name} could not load its WebAssembly (${cause}). ` +
        "If a content security policy forbids it, add 'wasm-unsafe-eval' to script-src. " +
        'To run without WebAssembly or its SIMD, put `import "carom/no-wasm"` before your other imports.',
      { cause },
    );
  }
}

/** An instance of a kernel, and its memory. */
export class WasmHost<Exports> {
  exports: Exports & HasMemory;
  readonly #name: string;
  readonly #module: object;
  #floats: Float64Array = new Float64Array(0);
  #ints: Uint32Array = new Uint32Array(0);

  constructor(name: string, bytes: Uint8Array) {
    this.#name = name;
    this.#module = new WebAssembly.Module(bytes);
    this.exports = this.#instantiate();
  }

  /** All of the memory. A view loses its length when the memory grows, so do not keep one across a call. */
  get floats(): Float64Array {
    if (this.#floats.length === 0) this.#floats = new Float64Array(this.exports.memory.buffer);
    return this.#floats;
  }

  get ints(): Uint32Array {
    if (this.#ints.length === 0) this.#ints = new Uint32Array(this.exports.memory.buffer);
    return this.#ints;
  }

  /** Grows the memory to at least this size, for a kernel whose caller lays out the arrays. */
  reserve(bytes: number): ArrayBuffer {
    const { memory } = this.exports;
    try {
      if (bytes > memory.buffer.byteLength) memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE));
    } catch (cause) {
      throw new RangeError(`Carom's ${this.#name} ran out of memory: it needs ${bytes} bytes.`, { cause });
    }
    return memory.buffer;
  }

  /** Frees the memory. That cannot shrink, so the instance is replaced. */
  release(): void {
    this.exports = this.#instantiate();
    this.#floats = new Float64Array(0);
    this.#ints = new Uint32Array(0);
  }

  /** Takes what a call threw, and returns what to throw on. After a trap, the kernel starts afresh. */
  recover(error: unknown): unknown {
    if ((error as Error).name !== "RuntimeError") return error;
    this.release();
    return new RangeError(`Carom's ${this.#name} trapped (${error}), most likely out of memory.`, { cause: error });
  }

  #instantiate(): Exports & HasMemory {
    return new WebAssembly.Instance(this.#module).exports as Exports & HasMemory;
  }
}
