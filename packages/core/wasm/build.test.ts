import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compile, OUTPUT } from "./build.js";

it("has the checked-in WebAssembly up to date with its source: if not, run `npm run wasm`", async () => {
  expect(readFileSync(OUTPUT, "utf8").replaceAll("\r", "") === (await compile())).toBe(true);
});
