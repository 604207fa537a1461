// Rooms on Vite's development server, as a game's maker runs it.
import { once } from "node:events";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { begin, expectFarewell, expectSameEnding, health, ROOMS } from "./support/hockey.ts";
import { freePort, start } from "./support/online.ts";

const ROOT = join(import.meta.dirname, "..");
vi.stubEnv("SECONDS_A_MATCH", "3");

/** `carom serve` in a project of its own. */
async function serveProject() {
  mkdirSync(join(ROOT, "e2e/.carom"), { recursive: true });
  const cwd = mkdtempSync(join(ROOT, "e2e/.carom/project-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const config = join(cwd, "vite.config.js");
  const aliases = JSON.stringify(join(ROOT, "scripts/source-aliases.js"));
  writeFileSync(
    config,
    `import { sourceAliases } from ${aliases};\nexport default { resolve: { alias: sourceAliases } };\n`,
  );
  const command = ["npx", "tsx", join(ROOT, "packages/cli/src/main.ts"), "serve", join(ROOT, ROOMS)];
  const flags = ["--port", String(await freePort()), "--host", "127.0.0.1"];
  const env = { TSX_TSCONFIG_PATH: join(ROOT, "tsconfig.base.json") };
  const { child, printed } = await start([...command, ...flags], /https?:\S+\/(?=\n)/, { cwd, env, detached: true });
  return { url: printed, child, config };
}

/** A terminal signals every process of the command. */
async function pressCtrlC(child) {
  process.kill(-child.pid, "SIGINT");
  await once(child, "exit");
}

it("says farewell on an edit of the config, has rooms after it, and says farewell on Ctrl+C", async () => {
  const { url, child, config } = await serveProject();
  const before = await begin(url);
  appendFileSync(config, "// An edit.\n");
  await expectFarewell(before);
  await expect.poll(() => health(url).catch(String), { timeout: 30_000 }).toBe(200);
  await expectSameEnding(await begin(url));
  const after = await begin(url);
  await pressCtrlC(child);
  await expectFarewell(after);
});

it("says farewell on Ctrl+C in npm start", async () => {
  const command = ["npm", "start", "--", "--port", String(await freePort()), "--host", "127.0.0.1"];
  const { child, printed } = await start(command, /http:\/\/127\S+\/(?=\n)/, { detached: true });
  const players = await begin(printed);
  await pressCtrlC(child);
  await expectFarewell(players);
});
