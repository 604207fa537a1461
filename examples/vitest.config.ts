import { mergeConfig } from "vitest/config";
import { levelsPlugin } from "../packages/levels/src/vite.ts";
import base from "../vitest.config.ts";

// Named so that a project which has the package in its folder does not run them. `carom new` renames them.
export default mergeConfig(base, { plugins: [levelsPlugin()], test: { include: ["*/src/*.check.ts"] } });
