// Freezes the arcade's games and the examples as they are at a commit: `npm run freeze -- <commit>`. The result is
// frozen/<that commit's version>.js. It does as a user would: it builds that commit's package, and runs `carom freeze`.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { pnpm } from "./pnpm.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const [commit, ...extra] = process.argv.slice(2);
if (!commit || extra.length > 0) {
  console.error("Usage: npm run freeze -- <commit>");
  process.exit(1);
}

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: "inherit" });
const release = mkdtempSync(join(tmpdir(), "carom-release-"));
process.on("exit", () => rmSync(release, { recursive: true }));

try {
  run(ROOT, "git", "clone", "--quiet", "--no-checkout", ".", release);
  const hash = execFileSync("git", ["rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`], { cwd: ROOT });
  run(release, "git", "checkout", "--quiet", String(hash).trim());
  for (const folder of [ROOT, release]) {
    pnpm("--dir", folder, "install", "--frozen-lockfile", "--ignore-scripts", "--filter=carom");
    pnpm("--dir", folder, "run", "prepare");
  }
  // Its games now find the package, as a user's would, and not its sources.
  rmSync(join(release, "vite.config.ts"));
  symlinkSync(release, join(release, "node_modules/carom"), "junction");
  writeFileSync(join(release, "games.js"), await indexOfGames());
  const { version } = JSON.parse(readFileSync(join(release, "package.json"), "utf8"));
  const out = join(ROOT, "frozen", `${version}.js`);
  run(release, process.execPath, join(ROOT, "dist/cli/src/main.js"), "freeze", "games.js", "--out", out);
} catch (error) {
  // A program that has failed has said why.
  if (error.status === undefined) throw error;
  process.exit(error.status);
}

/** A module that exports every game, each under its own name: "survivor/horde" as `survivorHorde`. */
async function indexOfGames() {
  const { createServer } = await import("vite");
  const { levelsPlugin } = await import(pathToFileURL(join(ROOT, "dist/levels/src/vite.js")).href);
  const server = { middlewareMode: true, ws: false, watch: null };
  const vite = await createServer({ root: release, plugins: [levelsPlugin()], server, logLevel: "error" });
  const within = (folder, file) => readdirSync(join(release, folder)).map((name) => `./${folder}/${name}/${file}`);
  const modules = [...within("apps", "src/rules/index.ts"), ...within("examples", "src/rules.ts")];
  const lines = [];
  for (const module of modules.filter((path) => existsSync(join(release, path)))) {
    const exports = await vite.ssrLoadModule(join(release, module));
    for (const [name, game] of Object.entries(exports).filter(([, value]) => Array.isArray(value?.systems))) {
      const alias = game.name.replace(/\W+(\w)/g, (_, letter) => letter.toUpperCase());
      lines.push(`export { ${name} as ${alias} } from ${JSON.stringify(module)};`);
    }
  }
  await vite.close();
  return lines.join("\n");
}
