import type { Level } from "../../level.ts";
import type { Fields } from "../fields.ts";
import type { Files } from "../files.ts";
import { baseName } from "../paths.ts";
import { Definitions } from "./definitions.ts";
import { readLevel } from "./level.ts";

interface Entry {
  readonly level: Fields;
  readonly world: Level["world"];
}

export async function readLdtkProject(files: Files, project: Fields): Promise<Level[]> {
  const entries = entriesOf(project);
  const definitions = new Definitions(project);
  const levels = await Promise.all(
    entries.map(({ level }) =>
      level.has("layerInstances") ? level : files.follow(level, "externalRelPath", "an LDtk level"),
    ),
  );
  return entries.map(({ level, world }, index) => {
    if (levels.indexOf(levels[index]) < index) throw level.error("the project lists this level's file twice.");
    return readLevel(files, definitions, levels[index], world);
  });
}

/** LDtk keeps a level's own file in a folder that is named after the project, which has the definitions. */
export async function readLdtkLevel(files: Files, level: Fields): Promise<Level[]> {
  const folder = baseName(files.source.locate("").replace(/\/$/, "")).replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  const project = await files.open(`../${folder}.ldtk`, "its LDtk project", level);
  const entry = entriesOf(project).find((other) => other.level.raw.iid === level.raw.iid);
  if (!entry) throw level.error(`expected a level of ${project.where}, got one that it does not list.`);
  return [readLevel(files, new Definitions(project), level, entry.world)];
}

function entriesOf(project: Fields): Entry[] {
  const version = project.text("jsonVersion");
  if (/^0\./.test(version))
    throw project.error(
      `expected LDtk 1.0 or later, got ${version}. Open it in LDtk, and save it again.`,
      "unrecognised",
    );
  return [project, ...project.list("worlds", "world", "identifier")].flatMap((world) => {
    const [name, layout] = [world.text("identifier", "World"), world.text("worldLayout", "Free")];
    const next = { x: 0, y: 0 };
    return world.list("levels", "level", "identifier").map((level) => {
      // In a row or a column, levels have no place of their own.
      const place = layout.startsWith("Linear")
        ? { ...next }
        : { x: level.number("worldX", 0), y: level.number("worldY", 0) };
      if (layout === "LinearHorizontal") next.x += level.number("pxWid");
      else next.y += level.number("pxHei");
      return { level, world: { name, ...place, depth: level.number("worldDepth", 0) } };
    });
  });
}
