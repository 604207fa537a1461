import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { sourceAliases } from "../scripts/source-aliases.js";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";

describe.skipIf(noBrowser)("under a content security policy", () => {
  let outDir: string;
  beforeAll(async () => {
    outDir = mkdtempSync(join(tmpdir(), "carom-policy-"));
    const root = join(import.meta.dirname, "fixtures/strict");
    const rolldownOptions = { input: ["index.html", "unprepared.html"].map((page) => join(root, page)) };
    await build({
      root,
      base: "./",
      logLevel: "error",
      resolve: { alias: sourceAliases },
      build: { outDir, rolldownOptions },
    });
  });
  afterAll(() => rmSync(outDir, { recursive: true }));

  describe.each([
    ["default-src 'self'; script-src 'self'", "javascript", /^CompileError: .*import "carom\/no-wasm"/s],
    ["default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", "wasm-simd", /^wasm-simd$/],
  ])("of %s", (policy, backend, unprepared) => {
    const open = useSite(() => outDir, [], { "Content-Security-Policy": policy });

    it(`draws a stage, and finds contacts on ${backend}`, async () => {
      const page = await open("");
      const report = await page.locator("output:not(:empty)").textContent();
      expect(JSON.parse(report)).toEqual({ pairs: [[1, 2]], backend, canEval: false });
      const at = await coloursOf(page, 100);
      expect([at(80, 10), at(60, 10), at(50, 40)]).toEqual(["#ff0000", "#0000ff", "#00ff00"]);
    });

    it(`reports ${unprepared} without carom/no-wasm`, async () => {
      const page = await open("unprepared.html");
      expect(await page.locator("output:not(:empty)").textContent()).toMatch(unprepared);
    });
  });
});
