// `carom new`, from a clone: builds the package first.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { pnpm } from "./pnpm.js";

pnpm("install", "--frozen-lockfile", "--ignore-scripts", "--filter=carom");
pnpm("run", "prepare");
const command = fileURLToPath(new URL("../dist/cli/src/main.js", import.meta.url));
// Without `--` before it, npm keeps `--template=name` for itself.
const { npm_config_template: kept = "true" } = process.env;
const args = [...process.argv.slice(2), ...(kept === "true" ? [] : ["--template", kept])];
const settings = { cwd: process.env.INIT_CWD, stdio: "inherit" };
process.exitCode = spawnSync(process.execPath, [command, "new", ...args], settings).status ?? 1;
