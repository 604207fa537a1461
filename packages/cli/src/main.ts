#!/usr/bin/env node
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { decodeReplay } from "carom";
import { findGameModules } from "./find-game.ts";
import { serveReplay } from "./serve.ts";

const USAGE = `Usage: carom replay <file> [module] [--port <number>] [--no-open]

Opens a replay in the browser, with its colliders and contacts drawn.

  file    A replay, such as checkGame saves.
  module  The file that exports the game. By default it is looked for below this folder.`;

/** The game that checkTouch and checkBroadPhase record their scenes with. */
const SCENE_GAME = "carom/scene";

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: "string" }, "no-open": { type: "boolean" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [command, file, module, ...extra] = positionals;
  if (command !== "replay" || file === undefined || extra.length > 0) throw new Error(USAGE);
  const port = values.port === undefined ? undefined : Number(values.port);
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port < 65_536)) {
    throw new Error(`--port: expected a whole number from 0 to 65535, got "${values.port}".`);
  }

  const bytes = readFileSync(existingFile(file));
  const { game } = decodeReplay(bytes);
  const source = module === undefined ? sourceOf(game) : existingFile(module);
  const url = await serveReplay({ bytes, source, port, open: !values["no-open"] });
  console.log(`Playing a replay of ${JSON.stringify(game)} from ${source}\n\n  ${url}\n\nPress Ctrl+C to stop.`);
}

function existingFile(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Error(`Expected a file at "${path}", found none.`);
  return resolve(path);
}

function sourceOf(game: string): string {
  if (game === SCENE_GAME) return "carom/testing";
  const found = findGameModules(process.cwd(), game);
  if (found.length === 1) return found[0];
  throw new Error(
    `Expected one file that exports the game ${JSON.stringify(game)}, found ${found.join(" and ") || "none"}. ` +
      "Export it from a file that is not a test, and name that file after the replay.",
  );
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
