import { defineConfig, mergeConfig } from "vitest/config";
import shared from "../../vitest.config.ts";

// The collision tests run twice: on each build of the search. The slower build is among the long tests.
const wasm = { name: "wasm", provide: { backend: "wasm-simd" } };
const script = {
  name: "javascript",
  provide: { backend: "javascript" },
  include: ["src/{broad-phase,collision}/**/*.test.ts"],
  exclude: ["src/broad-phase/wasm-backend.test.ts"],
  setupFiles: ["wasm/hide.js"],
};

export default defineConfig({ test: { projects: [wasm, script].map((test) => mergeConfig(shared, { test })) } });
