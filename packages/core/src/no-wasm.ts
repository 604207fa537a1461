/**
 * `import "carom/no-wasm"`, before a game's other imports, adds the JavaScript build of each kernel. Those give the
 * same bits as the WebAssembly, and run only where that is missing or forbidden.
 *
 * @module carom/no-wasm
 */
import { SEARCH } from "./broad-phase/backends.ts";
import { scriptBackend } from "./broad-phase/script-backend.ts";
import { solve, warmStart } from "./physics/solver/kernel/index.ts";
import { SOLVER } from "./physics/solver/kernel-host.ts";

SEARCH.script = scriptBackend;
SOLVER.script = { warmStart, solve };
