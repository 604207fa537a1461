import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { checkTouch } from "./index.ts";

it("keeps the default folder of replays out of git, but not one that was chosen", () => {
  const [home, project] = [process.cwd(), mkdtempSync(join(tmpdir(), "carom-"))];
  process.chdir(project);
  onTestFinished(() => {
    process.chdir(home);
    rmSync(project, { recursive: true });
  });
  for (const saveIn of [undefined, "kept"]) expect(() => checkTouch(() => true, { seed: 1, saveIn })).toThrow("watch:");
  expect(readFileSync(".carom/.gitignore", "utf8")).toBe("*\n");
  expect(readdirSync("kept")).toEqual([expect.stringMatching(/\.replay$/)]);
});
