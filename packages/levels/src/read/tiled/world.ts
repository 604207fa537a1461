// A world lists maps and where they lie, by name or by a pattern for their names.
import type { Level } from "../../level.ts";
import type { Fields } from "../fields.ts";
import type { Files } from "../files.ts";
import { stemOf } from "../paths.ts";
import type { Classes } from "./classes.ts";
import { readMap } from "./map.ts";

export async function readWorld(files: Files, classes: Classes, world: Fields): Promise<Level[]> {
  const entries = world.list("maps", "map", "fileName");
  for (const pattern of world.list("patterns", "pattern")) entries.push(...(await matchesOf(files, pattern)));
  const maps = await Promise.all(entries.map((entry) => files.follow(entry, "fileName", "a map")));
  const levels: Level[] = [];
  for (const [index, entry] of entries.entries()) {
    if (maps.indexOf(maps[index]) < index) throw entry.error("the world lists this map twice.");
    const place = { name: stemOf(world.file), x: entry.number("x", 0), y: entry.number("y", 0), depth: 0 };
    levels.push(await readMap(files, classes, maps[index], place));
  }
  return levels;
}

/** The entries that would list the files of the world's folder that match. */
async function matchesOf({ source }: Files, pattern: Fields): Promise<Fields[]> {
  if (!source.list) {
    throw pattern.error(
      "a pattern needs a folder that can be listed. Import the world through Vite, or list its maps by name.",
    );
  }
  let expression: RegExp;
  try {
    expression = new RegExp(pattern.text("regexp"));
  } catch {
    throw pattern.refuse("regexp", "a regular expression");
  }
  return (await source.list(source.locate(""))).sort().flatMap((fileName) => {
    const match = expression.exec(fileName);
    if (!match) return [];
    if (match.length !== 3) throw pattern.refuse("regexp", "one that captures two numbers");
    const [x, y] = ["X", "Y"].map(
      (axis, i) => Number(match[i + 1]) * pattern.number(`multiplier${axis}`, 1) + pattern.number(`offset${axis}`, 0),
    );
    return [pattern.with({ fileName, x, y })];
  });
}
