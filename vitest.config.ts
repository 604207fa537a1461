// Every package's `vitest run` finds this file by looking upwards.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/source-aliases.js";

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    setupFiles: [fileURLToPath(new URL("scripts/seed-properties.js", import.meta.url))],
    // Only a guard against hangs: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
