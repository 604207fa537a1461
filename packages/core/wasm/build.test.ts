import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { toAssemblyScript } from "./assemblyscript.js";
import { compile, KERNELS, outputOf } from "./build.js";

it.each(KERNELS)("has the checked-in WebAssembly of %s up to date: if not, run `npm run wasm`", async (kernel) => {
  expect(readFileSync(outputOf(kernel), "utf8").replaceAll("\r", "") === (await compile(kernel))).toBe(true);
});

const translate = (text) => toAssemblyScript(text, (path) => `to ${path}`);

it.each([
  ['import type { A } from "a";', 'import  { A } from "to a";'],
  ["import {\n  type A,\n  b,\n} from 'a';", 'import {\n   A,\n  b,\n} from "to a";'],
  ['import * as a from "a";', 'import * as a from "to a";'],
  ['export type { A } from "a";', 'export  { A } from "to a";'],
  [
    "/** F. */\n// @inline\nexport function f(): void {}",
    "/** F. */\n// @inline\n@inline export function f(): void {}",
  ],
  ["class A {\n  // @inline\n  f(): void {}\n}", "class A {\n  // @inline\n  @inline f(): void {}\n}"],
  ["for (; a && a.x; a = f(a, a.a), i++) a.x;", "for (; a && a.x; a = f(a!, a!.a), i++) a.x;"],
])("translates %j for AssemblyScript, line for line", (source, translated) => {
  expect(translate(source)).toBe(translated);
});

it("leaves alone what only looks like an import", () => {
  const source = '/*\nimport type { A } from "a.ts";\n*/\nexport type Int = i32;\nconst type = a.type;';
  expect(translate(source)).toBe(source);
});
