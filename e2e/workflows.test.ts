import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ACTIONLINT, findProgram } from "./support/programs.ts";

const actionlint = findProgram(ACTIONLINT);

it.skipIf(!actionlint)("has workflows that pass actionlint", () => {
  const files = ["ci.yml", "pages.yml"].map((name) => join(import.meta.dirname, "../.github/workflows", name));
  expect(execFileSync(actionlint, files, { encoding: "utf8" })).toBe("");
});
