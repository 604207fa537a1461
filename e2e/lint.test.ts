// A linter rule that matches nothing passes for ever, so each is shown a planted fault, in a copy.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";

const [CORE, RULES, VIEW] = ["packages/core/src/world", "apps/any/src/rules", "apps/any/src/view"];
const importOf = (source, name = "thing") => `import { ${name} } from "${source}";\nexport const used = ${name};`;
const exportOf = (expression) => `export const value = ${expression};`;
const write = (statement) => `export function draw(world: never, x: never): void {\n  ${statement};\n}`;

const FAULTS = [
  ...[CORE, RULES].flatMap((folder) => [
    ...["random()", "sin(1)", "atan2(1, 2)", "hypot(1, 2)", "exp(1)", "pow(2, 0.5)"].map((call) => [
      folder,
      exportOf(`Math.${call}`),
      "noJsRestrictedProperties",
    ]),
    [folder, "export const { cos } = Math;", "noJsRestrictedProperties"],
    [folder, exportOf("2 ** 0.5"), "plugin"],
    [folder, write("x **= 2"), "plugin"],
    [folder, exportOf("Date.now()"), "noRestrictedGlobals"],
    [folder, exportOf("performance.now()"), "noRestrictedGlobals"],
  ]),
  ...[
    [CORE, "pixi.js"],
    [CORE, "bitecs"],
    [CORE, "fflate"],
    [CORE, "flatqueue"],
    [CORE, "node:fs"],
    [CORE, "carom/pixi"],
    [CORE, "../../../pixi/src/loop.ts"],
    ["packages/pixi/src", "@carom/shell"],
    ["packages/pixi/src", "../../core/src/world/store.ts"],
    ["packages/testing/src", "carom/pixi"],
    ["packages/shell/src", "@carom/missile-defence"],
    ["apps/any/src", "../../../packages/core/src/world/store.ts"],
    [RULES, "carom/pixi"],
    [RULES, "pixi.js"],
    [RULES, "../view/index.ts"],
    [VIEW, "../main.ts"],
    [VIEW, "carom", "spawn"],
  ].map(([folder, source, name]) => [folder, importOf(source, name), "noRestrictedImports"]),
  ["packages/testing/src", 'import fc from "fast-check";\nexport const used = fc;', "noRestrictedImports"],
  ["packages/testing/src", exportOf("fc.check()"), "noJsRestrictedProperties"],
  [VIEW, write("world.state.score += x"), "plugin"],
  [VIEW, write("x[world]++"), "plugin"],
];

const FINE = [
  [CORE, exportOf("Math.sqrt(2) * Math.PI")],
  [RULES, importOf("carom", "spawn")],
  [VIEW, importOf("carom", "select")],
  [VIEW, write("x.rotation = Math.sin(world.tick)")],
];

const root = join(import.meta.dirname, "..");
const copy = mkdtempSync(join(tmpdir(), "carom-lint-"));
const planted = [...FAULTS, ...FINE];
let report: string[];

beforeAll(() => {
  for (const name of ["biome.json", "lint", ".gitignore"])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  for (const [index, [folder, code]] of planted.entries()) {
    const file = join(copy, folder, `case-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${code}\n`);
  }
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: copy, encoding: "utf8" });
  report = stdout.split("\n").filter((line) => line.startsWith("::error"));
});

afterAll(() => rmSync(copy, { recursive: true }));

const errorsIn = (index) => report.filter((line) => line.includes(`case-${index}.ts`)).join("\n");

it.each(FAULTS.map((fault, index) => [...fault, index]))("in %s, refuses %j", (_, __, rule, index) => {
  expect(errorsIn(index)).toContain(rule);
});

it.each(FINE.map((fine, index) => [...fine, FAULTS.length + index]))("in %s, allows %j", (_, __, index) => {
  expect(errorsIn(index)).toBe("");
});
