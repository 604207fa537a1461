import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decodeReplay } from "carom";
import { findGameModules } from "./find-game.ts";
import { serveReplay } from "./serve.ts";

/** The game that checkTouch and checkBroadPhase record their scenes with. */
const SCENE_GAME = "carom/scene";

/** As they were typed. */
interface Arguments {
  readonly file: string;
  readonly module: string | undefined;
  readonly port: string | undefined;
  readonly open: boolean;
}

export async function openReplay({ file, module, port: given, open }: Arguments): Promise<void> {
  const port = given === undefined ? undefined : Number(given);
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port < 65_536)) {
    throw new Error(`--port: expected a whole number from 0 to 65535, got "${given}".`);
  }

  const bytes = readFileSync(existingFile(file));
  const { game } = decodeReplay(bytes);
  const source = module === undefined ? sourceOf(game) : existingFile(module);
  const url = await serveReplay({ bytes, source, port, open });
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
