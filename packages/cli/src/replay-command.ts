import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeReplay } from "carom";
import { existingFile, MAX_PORT, wholeFlag } from "./arguments.ts";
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
  const port = wholeFlag("port", given, 0, MAX_PORT);
  const bytes = readFileSync(existingFile(file));
  const { game } = decodeReplay(bytes);
  const source = module === undefined ? sourceOf(game) : existingFile(module);
  const url = await serveReplay({
    bytes,
    source,
    view: source && viewBeside(source),
    port,
    open,
  });
  console.log(
    `Playing a replay of ${JSON.stringify(game)} from ${source ?? "carom/testing"}\n\n  ${url}\n\nPress Ctrl+C to stop.`,
  );
}

function viewBeside(source: string): string | undefined {
  return ["view.ts", "view.js"].map((name) => join(dirname(source), name)).find(existsSync);
}

function sourceOf(game: string): string | undefined {
  if (game === SCENE_GAME) return undefined;
  const found = findGameModules(process.cwd(), game);
  if (found.length === 1) return found[0];
  throw new Error(
    `Expected one file that exports the game ${JSON.stringify(game)}, found ${found.join(" and ") || "none"}. ` +
      "Export it from a file that is not a test, and name that file after the replay.",
  );
}
