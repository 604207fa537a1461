// Loads and runs the engine's kernels. Each is written once, and has two builds that give the same bits: WebAssembly,
// which is embedded, and JavaScript, which only `carom/no-wasm` imports.

// The core is typed without the DOM's library, which is where this is declared.
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

interface HasMemory {
  readonly memory: { readonly buffer: ArrayBuffer };
}

/** Where `carom/no-wasm` leaves a kernel's JavaScript build. It holds no WebAssembly, so that import brings none. */
export interface KernelSlot<Script> {
  /** What errors call the kernel. */
  readonly name: string;
  script?: Script;
}

/**
 * A byte is a character from "0" on for its low six bits, after "#", "$" or "%" if its high two are set. Unlike base64, that
 * spells a run of bytes the same way wherever it comes, so a game's download is as small as with the bytes themselves.
 */
function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 48) bytes[length] = (code - 34) << 6;
    else bytes[length++] += code - 48;
  }
  return bytes.subarray(0, length);
}

/** The WebAssembly build wherever it loads, and otherwise the JavaScript one. With neither, it throws. */
export function loadKernel<Exports, Script>(
  slot: KernelSlot<Script>,
  text: string,
  imports: object = {},
): WasmHost<Exports> | Script {
  try {
    return new WasmHost(slot.name, bytesOf(text), imports);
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
  readonly #imports: object;
  #floats: Float64Array = new Float64Array(0);
  #ints: Uint32Array = new Uint32Array(0);

  constructor(name: string, bytes: Uint8Array, imports: object) {
    this.#name = name;
    this.#imports = imports;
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
    return new WebAssembly.Instance(this.#module, this.#imports).exports as Exports & HasMemory;
  }
}
