import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";

// Vitest finds the engine's sources in a way of its own, so no other test shows that tsx can.
it("starts as `npm run bench` does", () => {
  const command = "npm run measure -- --scenes uniform --circles 200";
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: join(import.meta.dirname, ".."),
    shell: true,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/uniform.*×/);
});
