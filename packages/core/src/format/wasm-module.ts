// The core is typed without the DOM's library, which is where these are declared.
declare function atob(base64: string): string;
declare const WebAssembly: {
  readonly Module: new (bytes: Uint8Array) => object;
  readonly Instance: new (module: object) => { readonly exports: unknown };
};

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/**
 * Compiles a module, and returns a function that makes an instance of it. It throws where WebAssembly or its SIMD is
 * missing, or a content security policy forbids it.
 */
export function compileWasm<Exports>(base64: string): () => Exports {
  const module = new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  return () => new WebAssembly.Instance(module).exports as Exports;
}
