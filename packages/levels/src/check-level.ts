import { badInput, isRecord } from "../../core/src/internal.ts";
import type { Level } from "./level.ts";

export function checkLevel(where: string, level: Level): void {
  if (Array.isArray(level)) throw badInput(where, "one level, such as levels[0]", level);
  const isLevel = isRecord(level as unknown) && [level.layers, level.objects, level.tilesets].every(Array.isArray);
  if (!isLevel || typeof level.revision !== "string")
    throw badInput(where, "a level, from readLevels or an import", level);
}
