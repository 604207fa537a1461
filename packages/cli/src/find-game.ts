import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FROZEN_MARK } from "./freeze/freeze-command.ts";

const SOURCE = /\.m?[jt]sx?$/;
const TEST = /\.(test|spec|test-d|d)\.\w+$/;
const NOT_SOURCE = /^(\.|node_modules$|dist$|build$|coverage$|vendor$)/;

/** The source files below a folder that seem to define the game. It reads them, and runs none. */
export function findGameModules(folder: string, game: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCE.test(entry.name) ? [] : findGameModules(path, game);
    if (!entry.isFile() || !SOURCE.test(entry.name) || TEST.test(entry.name)) return [];
    const text = readFileSync(path, "utf8");
    if (text.startsWith(FROZEN_MARK)) return [];
    const namesIt = ['"', "'", "`"].some((quote) => text.includes(quote + game + quote));
    return namesIt && text.includes("defineGame") && text.includes("export") ? [path] : [];
  });
}
