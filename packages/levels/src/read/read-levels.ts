import { badInput, checkFunction, checkName, checkOptions } from "../../../core/src/internal.ts";
import type { Level } from "../level.ts";
import { introduce } from "../siblings.ts";
import { Files } from "./files.ts";
import { readLdtkLevel, readLdtkProject } from "./ldtk/project.ts";
import { type ReadFile, type Source, sourceOf } from "./source.ts";
import { readClasses } from "./tiled/classes.ts";
import { readMap } from "./tiled/map.ts";
import { readWorld } from "./tiled/world.ts";

/** What `readLevels` takes. */
export interface ReadLevelsOptions {
  /** Gives each file's contents, in place of the disk or `fetch`. Its paths have forward slashes. */
  readonly read?: ReadFile;
  /**
   * The Tiled project that defines the map's classes, relative to the map. On a disk, the nearest is found by default.
   */
  readonly project?: string;
}

const EXPECTED = "a Tiled map or world, or an LDtk project";

/**
 * Reads a Tiled map or world, or an LDtk project or level, with the files that it names. It opens no image. What is
 * wrong with a file is a `FormatError` that names the file and the place.
 */
export async function readLevels(path: string | URL, options: ReadLevelsOptions = {}): Promise<Level[]> {
  if (!(path instanceof URL) && (typeof path !== "string" || path === ""))
    throw badInput("readLevels", "a path or a URL", path);
  checkOptions("readLevels", options, ["read", "project"]);
  const { read, project } = options;
  if (read !== undefined) checkFunction("readLevels: read", read);
  if (project !== undefined) checkName("readLevels: project", project);
  return introduce(await readFrom(sourceOf(path, read), project));
}

export async function readFrom(source: Source, project?: string): Promise<Level[]> {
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
