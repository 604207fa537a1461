import type { PropertyValue, Tileset } from "../../level.ts";
import { NUMBER } from "../../tiles/codes.ts";
import type { Draft } from "../draft.ts";
import type { Fields } from "../fields.ts";

/** Adds a tileset to a level. One of LDtk's own icons has no image. */
export function addTileset(draft: Draft, definition: Fields): Tileset {
  const [size, columns] = [definition.whole("tileGridSize", undefined, 1), definition.whole("__cWid")];
  const count = columns * definition.whole("__cHei");
  const last = draft.tilesets.at(-1);
  const first = last ? last.first + Math.max(last.sheet?.count ?? 0, 1) : 1;
  if (first + count > NUMBER)
    throw definition.error(`expected at most ${NUMBER} tiles in a level's tilesets, got more.`, "too-large");
  const tileset: Tileset = {
    name: definition.text("identifier"),
    type: "",
    properties: {},
    first,
    tileWidth: size,
    tileHeight: size,
    sheet: {
      image: draft.image(definition, "relPath"),
      margin: definition.whole("padding", 0),
      spacing: definition.whole("spacing", 0),
      columns,
      count,
    },
    offset: { x: 0, y: 0 },
    fillsCell: false,
    keepsAspect: false,
    tiles: tilesOf(definition),
  };
  draft.budget.spendOn(definition.where, tileset.tiles);
  draft.tilesets.push(tileset);
  return tileset;
}

/** Each enum value that a tile is tagged with is a property that is true. Its custom data is `customData`. */
function tilesOf(definition: Fields): Tileset["tiles"] {
  const entries = new Map<number, [string, PropertyValue][]>();
  const add = (id: number, name: string, value: PropertyValue): void => {
    if (!entries.has(id)) entries.set(id, []);
    entries.get(id)?.push([name, value]);
  };
  for (const tag of definition.list("enumTags", "tag", "enumValueId")) {
    for (const id of tag.array("tileIds")) add(tag.with({ id }).whole("id"), tag.text("enumValueId"), true);
  }
  for (const custom of definition.list("customData", "tile", "tileId"))
    add(custom.whole("tileId"), "customData", custom.text("data"));
  return Object.fromEntries(
    [...entries].map(([id, properties]) => [
      id,
      { type: "", properties: Object.fromEntries(properties), shapes: [], animation: [] },
    ]),
  );
}
