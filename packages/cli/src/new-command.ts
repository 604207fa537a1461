import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** The installed package. This file is in `dist/cli/src`. */
const PACKAGE = join(import.meta.dirname, "../../..");

/** npm would leave the first out of the package, and the second is not a test of the package. */
const RENAMED = { gitignore: ".gitignore", "src/rules.check.ts": "src/rules.test.ts" };

/** Copies the starter into a folder that is new or empty, with this very version of the engine beside it. */
export function createProject(folder: string): void {
  const project = resolve(folder);
  const existed = existsSync(project);
  if (existed && (!statSync(project).isDirectory() || readdirSync(project).length > 0)) {
    throw new Error(`Expected a folder that is new or empty, got "${folder}", which is neither.`);
  }
  try {
    fill(project);
  } catch (error) {
    const made = existed ? readdirSync(project).map((name) => join(project, name)) : [project];
    for (const path of made.filter(existsSync)) rmSync(path, { recursive: true });
    throw error;
  }
  console.log(
    `Made a game in ${project}. Next:\n\n  cd ${JSON.stringify(project)}\n  npm install\n  npm run dev\n  npm test`,
  );
}

function fill(project: string): void {
  const {
    devDependencies,
    scripts: _,
    packageManager: __,
    ...engine
  } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const versionsOf = (...names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, `^${devDependencies[name]}`]));
  const writeJson = (path: string, data: object): void =>
    writeFileSync(join(project, path), `${JSON.stringify(data, null, 2)}\n`);

  cpSync(join(PACKAGE, "starter"), project, { recursive: true });
  for (const [from, to] of Object.entries(RENAMED)) renameSync(join(project, from), join(project, to));
  for (const part of ["dist", "LICENSE"])
    cpSync(join(PACKAGE, part), join(project, "vendor/carom", part), { recursive: true });
  writeJson("vendor/carom/package.json", engine);
  writeJson("package.json", {
    private: true,
    type: "module",
    scripts: { dev: "vite", build: "vite build --base ./", test: "tsc && vitest run" },
    dependencies: { carom: "file:vendor/carom", ...versionsOf("bitecs", "pixi.js") },
    devDependencies: versionsOf("fast-check", "typescript", "vite", "vitest"),
  });
}
