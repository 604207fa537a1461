import { defineConfig, mergeConfig } from "vitest/config";
import { levelsPlugin } from "../packages/levels/src/vite.ts";
import shared from "../vitest.config.ts";

export default mergeConfig(
  shared,
  defineConfig({
    plugins: [levelsPlugin()],
    test: { globalSetup: ["support/announce-missing.ts"], fileParallelism: false },
  }),
);
