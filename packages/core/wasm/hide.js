// For the tests that run as if the engine had no WebAssembly.
import "carom/no-wasm";
import { vi } from "vitest";

vi.stubGlobal("WebAssembly", undefined);
