import { badInput, checkFunction, checkName, checkOptions } from "../../../core/src/internal.ts";
import type { Level } from "../level.ts";
import { introduce } from "../siblings.ts";
import { type ReadFile, sourceOf } from "./source.ts";

/** What `readLevels` takes. */
export interface ReadLevelsOptions {
  /** Gives each file's contents, in place of the disk or `fetch`. Its paths have forward slashes. */
  readonly read?: ReadFile;
  /**
   * The Tiled project that defines the map's classes, relative to the map. On a disk, the nearest is found by default.
   */
  readonly project?: string;
}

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
  // Only now, so that a page with no bundle, as in development, loads no parser for `loadLevel`.
  const { readRoot } = await import("./read-root.ts");
  return introduce(await readRoot(sourceOf(path, read), project));
}
