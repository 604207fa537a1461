// One script, four engines, one answer. If the answer changes after a release, raise the engine's revision.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import puppeteer from "puppeteer-core";
import { build } from "vite";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { sourceAliases } from "../scripts/source-aliases.js";
import { launchChromium, noBrowser } from "./support/browser.ts";
import { FIREFOX, findProgram, JSC } from "./support/programs.ts";

const EXPECTED = [
  "b016c48058434965 after 8400 ticks of Missile Defence",
  "maze a21d0e1a11b45ec9",
  "pond c7f585e06713c9a6",
  "format 2 b4e46a364066134c",
  "shapes 5aeae7bf93b777d5",
  "physics 375cdfe5fe09c95a",
  "joints c28620f35ab7b251",
  "powers 0c31422a5e321516",
].join("; ");

let script: string;

beforeAll(async () => {
  const lib = { entry: join(import.meta.dirname, "fixtures/determinism/main.ts"), formats: ["iife"], name: "unused" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: sourceAliases },
    build: { lib, write: false },
  });
  script = `${output[0].code};report`;
});

it("in Node, in a context that has nothing but the language", () => {
  expect(runInNewContext(script)).toBe(`${EXPECTED}; on wasm-simd`);
});

it("in Node, with no WebAssembly", () => {
  expect(runInNewContext(`delete globalThis.WebAssembly;${script}`)).toBe(`${EXPECTED}; on javascript`);
});

it.skipIf(noBrowser)("in Chromium, under a content security policy that forbids WebAssembly", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent(`<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">`);
  await page.addScriptTag({ content: `setTimeout(() => { ${script} })` });
  await expect.poll(() => page.evaluate("globalThis.report"), { timeout: 60_000 }).toBe(`${EXPECTED}; on javascript`);
});

it.skipIf(noBrowser)("in Chromium", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  expect(await (await browser.newPage()).evaluate(script)).toBe(`${EXPECTED}; on wasm-simd`);
});

it.skipIf(!findProgram(FIREFOX))("in Firefox", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findProgram(FIREFOX) });
  onTestFinished(() => browser.close());
  expect(await (await browser.newPage()).evaluate(script)).toBe(`${EXPECTED}; on wasm-simd`);
});

it.skipIf(!findProgram(JSC))("in JavaScriptCore", () => {
  const folder = mkdtempSync(join(tmpdir(), "carom-jsc-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "script.js"), `${script};print(report)`);
  expect(execFileSync(findProgram(JSC), [join(folder, "script.js")], { encoding: "utf8" }).trim()).toBe(
    `${EXPECTED}; on wasm-simd`,
  );
});
