import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
// Where the command was typed, for paths among its arguments. Each task runs in its own package's folder.
const CAROM_CWD = process.env.INIT_CWD ?? process.cwd();

/** Runs the pinned pnpm, and exits if it fails. */
export function pnpm(...args) {
  const { status, error } = spawnSync("npx", ["-y", packageManager, ...args], {
    cwd: root,
    stdio: "inherit",
    shell: process.platform === "win32",
    env: { ...process.env, CAROM_CWD, TURBO_TELEMETRY_DISABLED: "1", npm_config_update_notifier: "false" },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
