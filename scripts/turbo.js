// Installs the workspace with the pinned pnpm, then runs the given turbo tasks, so that a fresh
// clone needs nothing but Node. Arguments from the first flag on are passed to the tasks.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
// Where the command was typed, for paths among its arguments. Each task runs in its own package's folder.
const CAROM_CWD = process.env.INIT_CWD ?? process.cwd();

function pnpm(...args) {
  const { status, error } = spawnSync("npx", ["-y", packageManager, ...args], {
    cwd: root,
    stdio: "inherit",
    shell: process.platform === "win32",
    env: { ...process.env, CAROM_CWD, TURBO_TELEMETRY_DISABLED: "1", npm_config_update_notifier: "false" },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
const taskCount = firstFlag < 0 ? args.length : firstFlag;
if (firstFlag >= 0) args.splice(firstFlag, 0, "--");

// Playing and building the site need neither the benchmark's peers nor the tests' browser drivers.
const onlySite = args.slice(0, taskCount).every((task) => ["serve", "site"].includes(task));
const filters = onlySite ? ["--filter=carom", "--filter=@carom/arcade..."] : [];

// Nothing in the workspace reads dist/, so the `prepare` build is skipped.
pnpm("install", "--frozen-lockfile", "--ignore-scripts", ...filters);
pnpm("exec", "turbo", "run", `--log-prefix=${taskCount > 1 ? "task" : "none"}`, ...args);
