import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** The installed package. This file is in `dist/cli/src`. */
const PACKAGE = join(import.meta.dirname, "../../..");

/** npm would leave the first out of the package, and the second is not a test of the package. */
const RENAMED = { gitignore: ".gitignore", "src/rules.check.ts": "src/rules.test.ts" };

/** The starter's game. The others are the examples. */
const DEFAULT_TEMPLATE = "asteroids";
const ONLINE = ["@colyseus/core", "@colyseus/sdk", "@colyseus/ws-transport", "express", "ws"];
const TOOLS = ["bitecs", "pixi.js", "fast-check", "typescript", "vite", "vitest", ...ONLINE];

export function templateNames(): string[] {
  const examples = join(PACKAGE, "examples");
  return [DEFAULT_TEMPLATE, ...readdirSync(examples).filter((name) => existsSync(join(examples, name, "index.html")))];
}

/** Copies a template into a folder that is new or empty, with this very version of the engine beside it. */
export function createProject(folder: string, template: string = DEFAULT_TEMPLATE): void {
  const chosen = templateNamed(template);
  const project = resolve(folder);
  const existed = existsSync(project);
  if (existed && (!statSync(project).isDirectory() || readdirSync(project).length > 0)) {
    throw new Error(`Expected a folder that is new or empty, got "${folder}", which is neither.`);
  }
  try {
    fill(project, chosen);
  } catch (error) {
    const made = existed ? readdirSync(project).map((name) => join(project, name)) : [project];
    for (const path of made.filter(existsSync)) rmSync(path, { recursive: true });
    throw error;
  }
  console.log(
    `Made a game in ${project}. Next:\n\n  cd ${JSON.stringify(project)}\n  npm install\n  npm run dev\n  npm test`,
  );
}

/** Case, spaces and separators do not matter. */
function templateNamed(typed: string): string {
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_/-]/g, "");
  const names = templateNames();
  const found = names.find((name) => lettersOf(name) === lettersOf(typed));
  if (!found) throw new Error(`--template: expected one of ${names.join(", ")}, got ${JSON.stringify(typed)}.`);
  return found;
}

function fill(project: string, template: string): void {
  const {
    devDependencies,
    // In a game's own copy of the engine they go by this name, so that npm does not install them for it.
    templateDependencies = Object.fromEntries(TOOLS.map((name) => [name, devDependencies[name]])),
    scripts: _,
    packageManager: __,
    ...engine
  } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const versionsOf = (...names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, templateDependencies[name].replace(/^\^?/, "^")]));
  const writeJson = (path: string, data: object): void =>
    writeFileSync(join(project, path), `${JSON.stringify(data, null, 2)}\n`);

  const [own, ...examples] = templateNames().map((name) =>
    name === DEFAULT_TEMPLATE ? "starter" : `examples/${name}`,
  );
  for (const file of ["gitignore", "tsconfig.json", "vite.config.ts"])
    cpSync(join(PACKAGE, own, file), join(project, file));
  cpSync(join(PACKAGE, template === DEFAULT_TEMPLATE ? own : `examples/${template}`), project, { recursive: true });
  for (const [from, to] of Object.entries(RENAMED)) renameSync(join(project, from), join(project, to));
  for (const part of ["dist", "LICENSE", "packages/levels/src/level-files.d.ts", own, ...examples]) {
    cpSync(join(PACKAGE, part), join(project, "vendor/carom", part), { recursive: true });
  }
  writeJson("vendor/carom/package.json", { ...engine, templateDependencies });
  const isOnline = existsSync(join(project, "src/rooms.ts"));
  const serving = isOnline ? { dev: "carom serve", start: "carom serve --site dist" } : { dev: "vite" };
  writeJson("package.json", {
    private: true,
    type: "module",
    scripts: { ...serving, build: "vite build --base ./", test: "tsc && vitest run" },
    dependencies: { carom: "file:vendor/carom", ...versionsOf("bitecs", "pixi.js", ...(isOnline ? ONLINE : [])) },
    devDependencies: versionsOf("fast-check", "typescript", "vite", "vitest"),
  });
}
