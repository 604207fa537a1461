import type { Arena } from "./arena.ts";
import type { Backend, Memory } from "./backend.ts";
import * as search from "./kernel/index.ts";
import { arena as searchArena } from "./kernel/machine.ts";

/** A kernel as plain JavaScript. It reads the caller's arrays in place. */
export function scriptBackendOf<Calls extends Memory>(kernel: Calls, arena: Arena): Backend<Calls> {
  return {
    name: "javascript",
    kernel,
    floatsIn: (column) => column,
    bitsIn: ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length),
    intsIn: ({ buffer, byteOffset }, length) => new Int32Array(buffer, byteOffset, length),
    floatsOut: (array, length) => array.subarray(0, length),
    intsOut: (array, length) => array.subarray(0, length),
    release: () => arena.release(),
    recover(error): unknown {
      // Or the next search would begin by asking for as much memory as this one.
      arena.release();
      return error;
    },
  };
}

export const scriptBackend: Backend = scriptBackendOf(search, searchArena);
