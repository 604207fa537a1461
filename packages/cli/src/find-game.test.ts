import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { findGameModules } from "./find-game.ts";

it("finds the source that defines a game, and not its tests, builds, dependencies or neighbours", () => {
  const root = mkdtempSync(join(tmpdir(), "carom-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const games = {
    "src/a/rules.ts": "rocks",
    "src/b.js": "rocks 2",
    "src/rules.test.ts": "rocks",
    "dist/rules.js": "rocks",
    "node_modules/x/a.js": "rocks",
  };
  for (const [path, name] of Object.entries(games)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `export const game = defineGame({ name: '${name}' });`);
  }
  expect([findGameModules(root, "rocks"), findGameModules(root, "pong")]).toEqual([[join(root, "src/a/rules.ts")], []]);
});
