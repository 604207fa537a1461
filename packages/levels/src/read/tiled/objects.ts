import type { Point, Shape } from "carom";
import type { LevelObject, ObjectText } from "../../level.ts";
import { type Matrix, sequence, shift } from "../../matrix.ts";
import { choiceOf, type KnownTile, NUMBER, tileOf } from "../../tiles/codes.ts";
import { scaleOf, sizeOf } from "../../tiles/placement.ts";
import type { Fields } from "../fields.ts";
import type { Files } from "../files.ts";
import type { Gids } from "./gids.ts";
import { projectionOf } from "./lattice.ts";
import type { MapContext } from "./map.ts";
import { classOf } from "./properties.ts";
import { SHAPE_KEYS, shapeOf } from "./shapes.ts";
import type { TiledTileset } from "./tilesets.ts";

export interface Template {
  readonly object: Fields;
  /** What makes its gid one of the map's. */
  readonly gidShift: number;
}

const MAX_GID = 0xffffffff;

/** The templates that these objects use, by their paths as the map has them. */
export async function readTemplates(
  files: Files,
  gids: Gids,
  objects: readonly Fields[],
): Promise<Map<string, Template>> {
  const templates = new Map<string, Template>();
  for (const user of objects) {
    if (!user.has("template") || templates.has(user.text("template"))) continue;
    const file = await files.follow(user, "template", "a template");
    if (file.raw.type !== "template")
      throw file.error("expected a template, got a file of another kind.", "unrecognised");
    // XML's are in lists.
    const object = file.list("objects", "object")[0] ?? file.record("object");
    const entry = file.list("tilesets", "tileset")[0] ?? file.record("tileset");
    const first = object.has("gid") ? gids.firstOf(await files.follow(entry, "source", "a tileset")) : 1;
    templates.set(user.text("template"), { object, gidShift: first - entry.whole("firstgid", 1) });
  }
  return templates;
}

/** Adds a layer's objects to the level, and returns their places there, in the order in which they are drawn. */
export function readObjects(context: MapContext, layer: Fields, offset: Point): number[] {
  const projection = sequence(projectionOf(context.lattice), shift(offset.x, offset.y));
  const added = layer.list("objects", "object", "id").map((object) => ({
    place: context.draft.addObject(object, readObject(context, object, layer.text("name", ""), projection)),
    depth: projection.b * object.number("x", 0) + projection.d * object.number("y", 0),
  }));
  if (layer.choice("draworder", ["topdown", "index"], "topdown") === "topdown") added.sort((a, b) => a.depth - b.depth);
  return added.map(({ place }) => place);
}

function readObject(context: MapContext, own: Fields, layer: string, projection: Matrix): LevelObject {
  const { draft, gids, properties, templates } = context;
  const template = own.has("template") ? templates.get(own.text("template")) : undefined;
  const object = template ? merged(template, own) : own;
  const gid = object.whole("gid", 0, 0, MAX_GID);
  const code = gids.codeOf(gid);
  if (code < 0) throw gids.refuse(object, gid);
  const tile = code === 0 ? undefined : tileOf(draft.tilesets, code);
  const tileset = gids.holding(code & NUMBER);
  const type = classOf(own) || (template && classOf(template.object)) || tile?.info.type || "";
  const holders = [tile && tileset?.records.get(tile.id), template?.object, own].filter(
    (holder) => holder !== undefined,
  );
  const text = object.has("text") ? textOf(object.record("text")) : undefined;
  const upright = tile && tileset ? tileBox(context, object, tile, tileset) : text && textBox(object);
  return {
    id: object.whole("id", 0),
    name: object.text("name", ""),
    type,
    layer,
    properties: properties.of(type, ...holders),
    shape: shapeOf(object, projection, upright),
    visible: object.flag("visible", true),
    opacity: object.number("opacity", 1, 0, 1),
    tile: tile && choiceOf(tile, code),
    text,
  };
}

/** An instance has only what it overrides. */
function merged({ object, gidShift }: Template, own: Fields): Fields {
  const hasShape = SHAPE_KEYS.some((key) => own.has(key));
  const inherited = Object.entries(object.raw).filter(([key]) => !(hasShape && SHAPE_KEYS.includes(key)));
  const gid = object.has("gid") ? object.whole("gid", 0, 0, MAX_GID) + gidShift : 0;
  return own.with({ ...Object.fromEntries(inherited), gid, ...own.raw });
}

function tileBox({ lattice }: MapContext, object: Fields, tile: KnownTile, { anchor }: TiledTileset): Shape {
  const { x, y } = anchor ?? { x: lattice.orientation === "isometric" ? 0.5 : 0, y: 1 };
  const width = object.number("width", 0, 0) || sizeOf(tile).width;
  const height = object.number("height", 0, 0) || sizeOf(tile).height;
  const [scale, { offset }] = [scaleOf(tile, { width, height }), tile.tileset];
  return { x: (0.5 - x) * width + offset.x * scale.x, y: (0.5 - y) * height + offset.y * scale.y, width, height };
}

function textBox(object: Fields): Shape {
  const [width, height] = [object.number("width", 0, 0), object.number("height", 0, 0)];
  return { x: width / 2, y: height / 2, width, height };
}

function textOf(text: Fields): ObjectText {
  return {
    text: text.text("text", ""),
    font: text.text("fontfamily", "sans-serif"),
    size: text.number("pixelsize", 16, 0),
    color: text.color("color") ?? "#000000",
    wrap: text.flag("wrap"),
    bold: text.flag("bold"),
    italic: text.flag("italic"),
    underline: text.flag("underline"),
    strikeout: text.flag("strikeout"),
    align: text.choice("halign", ["left", "center", "right", "justify"], "left"),
    verticalAlign: text.choice("valign", ["top", "center", "bottom"], "top"),
  };
}
