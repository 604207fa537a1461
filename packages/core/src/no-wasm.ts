/**
 * `import "carom/no-wasm"`, before a game's other imports, adds the JavaScript build of each kernel. Those give the
 * same bits as the WebAssembly, and run only where that is missing or forbidden.
 *
 * @module carom/no-wasm
 */
import { SEARCH } from "./broad-phase/backends.ts";
import * as midPhase from "./broad-phase/mid-phase/kernel/index.ts";
import { arena } from "./broad-phase/mid-phase/kernel/machine.ts";
import { MID_PHASE } from "./broad-phase/mid-phase/mid-phase.ts";
import { scriptBackend, scriptBackendOf } from "./broad-phase/script-backend.ts";
import { SOLVER } from "./physics/host/kernel.ts";
import * as solver from "./physics/kernel/index.ts";
import { setHost } from "./physics/kernel/machine.ts";

SEARCH.script = scriptBackend;
MID_PHASE.script = scriptBackendOf(midPhase, arena);
SOLVER.script = (host) => {
  setHost(host);
  return solver;
};
