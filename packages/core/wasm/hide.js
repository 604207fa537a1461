// For the tests that run as if the engine had no WebAssembly.
import { vi } from "vitest";

vi.stubGlobal("WebAssembly", undefined);
