import type { Level } from "../level.ts";
import { Files } from "./files.ts";
import { readLdtkLevel, readLdtkProject } from "./ldtk/project.ts";
import type { Source } from "./source.ts";
import { readClasses } from "./tiled/classes.ts";
import { readMap } from "./tiled/map.ts";
import { readWorld } from "./tiled/world.ts";

const EXPECTED = "a Tiled map or world, or an LDtk project";

/** Tells what the file is by its contents, whatever its name. */
export async function readRoot(source: Source, project?: string): Promise<Level[]> {
  const files = new Files(source);
  const root = await files.open(source.name, EXPECTED);
  if (root.has("defs") && root.has("jsonVersion")) return readLdtkProject(files, root);
  if (root.has("layerInstances") && root.has("pxWid")) return readLdtkLevel(files, root);
  const { type } = root.raw;
  if (type === "map" || root.has("orientation")) return [await readMap(files, await readClasses(files, project), root)];
  if (type === "world" || (/\.world$/i.test(source.name) && (root.has("maps") || root.has("patterns")))) {
    return readWorld(files, await readClasses(files, project), root);
  }
  const got =
    type === "tileset" || type === "template" ? `a ${type}. Read a map that uses it` : "a file of another kind";
  throw root.error(`expected ${EXPECTED}, got ${got}.`, "unrecognised");
}
