// A linter rule that matches nothing passes for ever, so each is shown a planted fault, in a copy.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, posix } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import layers from "../lint/layers.js";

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
  ["packages/testing/src", 'import fc from "fast-check";\nexport const used = fc;', "noRestrictedImports"],
  ["packages/testing/src", exportOf("fc.check()"), "noJsRestrictedProperties"],
];

const FINE = [
  [CORE, exportOf("Math.sqrt(2) * Math.PI")],
  [VIEW, write("x.rotation = Math.sin(world.tick)")],
];

const core = (path) => `packages/core/src/${path}`;

/** A folder or a file, what it imports, and the rule that refuses it. */
const WRONG_IMPORTS = [
  ...["pixi.js", "bitecs", "fflate", "node:fs", "carom/pixi", "../../../pixi/src/loop.ts"].map((source) => [
    CORE,
    source,
    "imports-of-core",
  ]),
  [core("world/bitecs-mirror.ts"), "fflate", "imports-of-bitecs-mirror"],
  [core("replay/compression.ts"), "bitecs", "imports-of-compression"],
  ...[
    ["snapshot", "replay"],
    ["query", "snapshot"],
    ["collision", "physics"],
    ["grid", "collision"],
    ["motion", "grid"],
    ["shape", "motion"],
    ["world", "shape"],
    ["geometry", "world"],
    ["physics", "query"],
    ["world", "broad-phase"],
    ["replay", "fixtures"],
  ].map(([from, to]) => [core(from), `../${to}/any.ts`, "only-from-rows-below"]),
  [core("broad-phase/kernel"), "../../world/any.ts", "only-from-rows-below"],
  [CORE, "carom", "only-from-rows-below"],
  ["packages/cli/src/scenes.ts", "carom/pixi", "imports-of-scenes"],
  ["packages/pixi/src", "@carom/shell", "imports-of-pixi"],
  ["packages/pixi/src", "../../core/src/world/store.ts", "imports-of-pixi"],
  ["packages/pixi/src", "../../core/src/index.ts", "other-packages-by-name"],
  ["packages/levels/src", "carom/pixi", "imports-of-levels"],
  ["packages/levels/src/read", "node:fs", "imports-of-level-reader"],
  ["packages/net/src", "node:fs", "imports-of-net"],
  ["packages/online/src", "carom/server", "imports-of-online"],
  ["packages/server/src", "carom/pixi", "imports-of-server"],
  ["apps/any/src/room", "../view/index.ts", "imports-of-room"],
  ["packages/testing/src", "carom/pixi", "imports-of-testing"],
  ["packages/cli/src", "carom/testing", "imports-of-cli"],
  ["packages/shell/src", "@carom/missile-defence", "imports-of-shell"],
  ["packages/new/src", "carom", "imports-of-unlisted-package"],
  ["apps/arcade/src", "carom/pixi", "imports-of-arcade"],
  ["apps/swarm/src/peers", "pixi.js", "imports-of-peers"],
  ["apps/swarm/src", "kdbush", "imports-of-app"],
  ["apps/any/src", "../../../packages/core/src/world/store.ts", "imports-of-app"],
  ["apps/any/src", "../../other/src/main.ts", "imports-of-app"],
  [RULES, "carom/pixi", "imports-of-rules"],
  [RULES, "pixi.js", "imports-of-rules"],
  [RULES, "../view/index.ts", "imports-of-rules"],
  [`${RULES}/fixtures`, "pixi.js", "imports-of-rules"],
  [VIEW, "../main.ts", "imports-of-view"],
  [VIEW, "../rules/inner.ts", "imports-of-view"],
  [VIEW, "@carom/shell", "imports-of-view"],
];

const RIGHT_IMPORTS = [
  [core("replay"), "../snapshot/any.ts"],
  [core("physics"), "../math/any.ts"],
  [core("format"), "../checks/any.ts"],
  [core("broad-phase/kernel"), "../any.ts"],
  [core("world/any.test.ts"), "../replay/any.ts"],
  [core("fixtures"), "fast-check"],
  ["packages/cli/src", "node:fs"],
  ["packages/pixi/src", "pixi.js"],
  ["apps/swarm/src/peers", "kdbush"],
  [RULES, "carom"],
  [VIEW, "../rules/index.ts"],
  [VIEW, "@carom/shell/look"],
];

const root = join(import.meta.dirname, "..");
const readJson = (name) => JSON.parse(readFileSync(join(root, name), "utf8"));
const [biome, depcruise] = readJson("package.json").scripts.lint.split(" && ");
const scratch = mkdtempSync(join(tmpdir(), "carom-lint-"));

afterAll(() => rmSync(scratch, { recursive: true }));

/** Runs a command in a folder that has the linters' settings and these files. Of two with one name, the last stays. */
function lint(command: string, files: string[][]) {
  const cwd = mkdtempSync(join(scratch, "copy-"));
  for (const name of ["biome.json", "lint", ".gitignore", "tsconfig.base.json", "package.json"])
    cpSync(join(root, name), join(cwd, name), { recursive: true });
  for (const [file, code] of files) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), `${code}\n`);
  }
  const env = { ...process.env, NO_COLOR: "1", PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH };
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });
  expect(status, stderr).toBeGreaterThan(0);
  const errors = stdout.split("\n").filter((line) => /^\W*error/.test(line));
  return (file: string) => errors.filter((line) => line.includes(file)).join("\n");
}

const typeImportOf = (source) => `import type { Thing } from "${source}";\nexport type Used = Thing;`;

describe("Biome", () => {
  let errorsIn: (file: string) => string;

  beforeAll(() => {
    // A ring of three imports, in which each file is also in a ring of types.
    const ring = [0, 1, 2].map((index) => [
      `${CORE}/ring-${index}.ts`,
      `${typeImportOf("./hub.ts")}\n${importOf(`./ring-${(index + 1) % 3}.ts`)}`,
    ]);
    const hub = [`${CORE}/hub.ts`, [0, 1, 2].map((index) => `export type * from "./ring-${index}.ts";`).join("\n")];
    const planted = [...FAULTS, ...FINE].map(([folder, code], index) => [`${folder}/case-${index}.ts`, code]);
    errorsIn = lint(
      `${biome} --formatter-enabled=false --assist-enabled=false --reporter=github --max-diagnostics=none`,
      [...planted, ...ring, hub],
    );
  });

  it.each(FAULTS.map((fault, index) => [...fault, index]))("in %s, refuses %j", (_, __, rule, index) => {
    expect(errorsIn(`case-${index}.ts`)).toContain(rule);
  });

  it.each(FINE.map((fine, index) => [...fine, FAULTS.length + index]))("in %s, allows %j", (_, __, index) => {
    expect(errorsIn(`case-${index}.ts`)).toBe("");
  });

  it("refuses a run-time cycle that lies among cycles of types", () => {
    expect(errorsIn("ring-0.ts")).toContain("noImportCycles");
  });
});

describe.each([
  ["values", importOf],
  ["types", typeImportOf],
])("dependency-cruiser, on imports of %s", (kind, codeFor) => {
  const imports = [...WRONG_IMPORTS, ...RIGHT_IMPORTS].map(([place, source, rule], index) => ({
    file: place.endsWith(".ts") ? place : `${place}/case-${index}.ts`,
    source,
    rule,
  }));
  let errorsIn: (file: string) => string;

  beforeAll(() => {
    const targets = [
      ...Object.values(readJson("tsconfig.base.json").compilerOptions.paths).flat(),
      ...["bitecs", "fast-check", "fflate", "kdbush", "pixi.js"].map((name) => `node_modules/${name}/index.js`),
      ...imports
        .filter(({ source }) => source.startsWith("."))
        .map(({ file, source }) => posix.join(file, "..", source)),
    ];
    errorsIn = lint(depcruise, [
      ...targets.map((file) => [file, exportOf(0)]),
      ...imports.map(({ file, source }) => [file, codeFor(source)]),
      [core("novel/alone.ts"), exportOf(0)],
      [`${CORE}/hen.ts`, importOf("./egg.ts")],
      [`${CORE}/egg.ts`, codeFor("./hen.ts")],
    ]);
  });

  it.each(imports.filter(({ rule }) => rule))("in $file, refuses $source", ({ file, rule }) => {
    expect(errorsIn(file)).toContain(`${rule}: ${file}`);
  });

  it.each(imports.filter(({ rule }) => !rule))("in $file, allows $source", ({ file }) => {
    expect(errorsIn(file)).toBe("");
  });

  it("refuses a folder of the core that is in no row", () => {
    expect(errorsIn("novel/alone.ts")).toContain("core-folder-in-no-row");
  });

  it("refuses a cycle only if it is there at run time", () => {
    expect(errorsIn("no-run-time-cycle")).toMatch(kind === "values" ? /(hen|egg)\.ts/ : /^$/);
  });
});

it("has a planted fault for each of dependency-cruiser's rules", () => {
  const shown = [...WRONG_IMPORTS.map(([, , rule]) => rule), "core-folder-in-no-row", "no-run-time-cycle"];
  expect(new Set(shown)).toEqual(new Set([...layers.forbidden, ...layers.required].map(({ name }) => name)));
});
