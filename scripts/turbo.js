// Installs the workspace with the pinned pnpm, then runs the given turbo tasks, so that a fresh
// clone needs nothing but Node. Arguments from the first flag on are passed to the tasks.
import { pnpm } from "./pnpm.js";

const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
const taskCount = firstFlag < 0 ? args.length : firstFlag;
if (firstFlag >= 0) args.splice(firstFlag, 0, "--");

// Playing and building the site need neither the benchmark's peers nor the tests' browser drivers.
const onlySite = args.slice(0, taskCount).every((task) => ["serve", "site"].includes(task));
const filters = onlySite
  ? ["--filter=carom", "--filter=@carom/*", "--filter=!@carom/bench", "--filter=!@carom/e2e"]
  : [];
// Only a built site has a service worker, and Workbox is some hundreds of packages.
if (onlySite && !args.slice(0, taskCount).includes("site")) filters.push("--filter=!@carom/offline");

// Nothing in the workspace reads dist/, so the `prepare` build is skipped.
pnpm("install", "--frozen-lockfile", "--ignore-scripts", ...filters);
// Not through turbo, which on Ctrl+C would kill the server before it has told its players.
if (args[0] === "serve") pnpm("--filter=@carom/arcade", "exec", "vite", ...args.slice(2));
else pnpm("exec", "turbo", "run", `--log-prefix=${taskCount > 1 ? "task" : "none"}`, ...args);
