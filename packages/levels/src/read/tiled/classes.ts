// A map names its classes, but only Tiled's project file has their members and defaults.
import type { Fields } from "../fields.ts";
import type { Files } from "../files.ts";
import { beside } from "../paths.ts";
import type { Source } from "../source.ts";

/** Each class's members, by its name. */
export type Classes = ReadonlyMap<string, readonly Fields[]>;

const EXPECTED = "a Tiled project";
/** A search for the project goes no higher than a folder that has one of these. */
const TOPS = ["package.json", ".git"];
const MOST_FOLDERS_UP = 8;

export async function readClasses(files: Files, given: string | undefined): Promise<Classes> {
  const file = given === undefined ? await findProject(files.source) : beside("", given);
  if (file === undefined) return new Map();
  const project = await files.open(file, EXPECTED);
  if (!project.has("propertyTypes") && !project.has("folders")) {
    throw project.error(`expected ${EXPECTED}, got a file of another kind.`, "unrecognised");
  }
  // Before 1.9, objects' classes had a file of their own.
  const older = project.text("objectTypesFile", "")
    ? [await files.follow(project, "objectTypesFile", "object types")]
    : [];
  const types = [...older, project].flatMap((holder) => holder.list("propertyTypes", "class"));
  return new Map(
    types
      .filter((type) => type.text("type", "class") === "class")
      .map((type) => [type.text("name"), type.list(type.has("members") ? "members" : "properties", "member")]),
  );
}

async function findProject({ list, locate, name }: Source): Promise<string | undefined> {
  for (let up = 0; list && up < MOST_FOLDERS_UP; up++) {
    const folder = "../".repeat(up);
    const names = await list(locate(folder)).catch((): string[] => []);
    const projects = names.filter((other) => other.endsWith(".tiled-project")).sort();
    if (projects.length > 1) {
      throw new Error(
        `${locate(name)}: expected one Tiled project, found ${projects.join(" and ")}. Name one as "project".`,
      );
    }
    if (projects.length === 1) return folder + projects[0];
    if (TOPS.some((top) => names.includes(top))) break;
  }
  return undefined;
}
