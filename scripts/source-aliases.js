// Sends "carom" and the like to their sources, as `paths` in tsconfig.base.json does for tsc.
// Vite's own `tsconfigPaths` would miss the tests, which no tsconfig includes.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const config = new URL("../tsconfig.base.json", import.meta.url);
const { paths } = JSON.parse(readFileSync(config, "utf8")).compilerOptions;

export const sourceAliases = Object.entries(paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, config)),
}));
