import type { Backend } from "./backend.ts";
import * as kernel from "./kernel/index.ts";
import { releaseMemory } from "./kernel/machine.ts";

/** The kernel as plain JavaScript. It reads the caller's arrays in place. */
export const scriptBackend: Backend = {
  name: "javascript",
  kernel,
  floatsIn: (column) => column,
  bitsIn: ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, length),
  intsIn: ({ buffer, byteOffset }, length) => new Int32Array(buffer, byteOffset, length),
  floatsOut: (array, length) => array.subarray(0, length),
  intsOut: (array, length) => array.subarray(0, length),
  release: releaseMemory,
  recover(error): unknown {
    // Or the next search would begin by asking for as much memory as this one.
    releaseMemory();
    return error;
  },
};
