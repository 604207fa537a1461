/**
 * `import "carom/no-wasm"`, before a game's other imports, adds the JavaScript build of each kernel. Those give the
 * same bits as the WebAssembly, and run only where that is missing or forbidden.
 *
 * @module carom/no-wasm
 */
import { SEARCH } from "./broad-phase/backends.ts";
import { scriptBackend } from "./broad-phase/script-backend.ts";
import { SOLVER } from "./physics/host/kernel.ts";
import * as solver from "./physics/kernel/index.ts";
import { setHost } from "./physics/kernel/machine.ts";

SEARCH.script = scriptBackend;
SOLVER.script = (host) => {
  setHost(host);
  return solver;
};
