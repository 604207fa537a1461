import type { Point } from "carom";
import type { TileInfo, Tileset } from "../../level.ts";
import { type Matrix, shift } from "../../matrix.ts";
import { NUMBER } from "../../tiles/codes.ts";
import type { Draft } from "../draft.ts";
import type { Fields } from "../fields.ts";
import { isometricProjection } from "./lattice.ts";
import { classOf, type PropertyReader, TOO_OLD } from "./properties.ts";
import { shapeOf } from "./shapes.ts";

/** A tileset, with what only its tile objects need. */
export interface TiledTileset {
  readonly tileset: Tileset;
  /** The file that it is in. */
  readonly file: string;
  /** The records of its tiles, by id. */
  readonly records: ReadonlyMap<number, Fields>;
  /** The point of a tile object that is at its position, as shares of its size, unless that is left to the map. */
  readonly anchor: Point | undefined;
}

/** In rows of three, after the one that leaves it to the map. */
const ALIGNMENTS = [
  "unspecified",
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
];

export function readTileset(draft: Draft, properties: PropertyReader, fields: Fields, first: number): TiledTileset {
  if (fields.text("type", "tileset") !== "tileset" || !fields.has("tilewidth")) {
    throw fields.error("expected a tileset, got a file of another kind.", "unrecognised");
  }
  if (fields.has("tileproperties") || !Array.isArray(fields.raw.tiles ?? []))
    throw fields.error(TOO_OLD, "unrecognised");
  const image = draft.image(fields, "image", fields.color("transparentcolor"));
  const [tileWidth, tileHeight] = ["tilewidth", "tileheight"].map((key) =>
    fields.whole(key, undefined, image === undefined ? 0 : 1),
  );
  const offset = fields.record("tileoffset");
  const records = new Map(
    fields.list("tiles", "tile", "id").map((tile) => [tile.whole("id", undefined, 0, NUMBER), tile]),
  );
  const tiles: Record<number, TileInfo> = {};
  const tileset: Tileset = {
    name: fields.text("name", ""),
    ...properties.typed(fields),
    first,
    tileWidth,
    tileHeight,
    sheet: image === undefined ? undefined : { image, ...layoutOf(fields, tileWidth, tileHeight) },
    offset: { x: offset.number("x", 0), y: offset.number("y", 0) },
    fillsCell: fields.choice("tilerendersize", ["tile", "grid"], "tile") === "grid",
    keepsAspect: fields.choice("fillmode", ["stretch", "preserve-aspect-fit"], "stretch") !== "stretch",
    tiles,
  };
  for (const [id, tile] of records) {
    const info = readTile(draft, properties, tile, tileset, fields.record("grid"));
    draft.budget.spendOn(tile.where, info);
    const isPlain =
      !info.type &&
      !info.frame &&
      Object.keys(info.properties).length + info.shapes.length + info.animation.length === 0;
    if (!isPlain) tiles[id] = info;
  }
  for (const [id, tile] of records) {
    const lost = tiles[id]?.animation.find((frame) => !hasTile(tileset, frame.id));
    if (lost) throw tile.error(`its animation has tile ${lost.id}, which the tileset lacks.`);
  }
  const alignment = ALIGNMENTS.indexOf(fields.choice("objectalignment", ALIGNMENTS, "unspecified")) - 1;
  const anchor = alignment < 0 ? undefined : { x: (alignment % 3) / 2, y: Math.floor(alignment / 3) / 2 };
  return { tileset, file: fields.file, records, anchor };
}

export function hasTile({ sheet, tiles }: Tileset, id: number): boolean {
  return sheet ? id < (sheet.count ?? NUMBER) : tiles[id]?.frame !== undefined;
}

function layoutOf(fields: Fields, tileWidth: number, tileHeight: number): NonNullable<Tileset["sheet"]> {
  const [margin, spacing] = [fields.whole("margin", 0), fields.whole("spacing", 0)];
  // Tiled goes by the image's size, and keeps `columns` and `tilecount` only for other programs.
  const fitting = (key: string, size: number): number =>
    Math.max(Math.floor((fields.whole(key, 0) - margin + spacing) / (size + spacing)), 0);
  const columns = fitting("imagewidth", tileWidth) || fields.whole("columns", 0);
  const count = columns * fitting("imageheight", tileHeight) || fields.whole("tilecount", 0);
  return { margin, spacing, columns: columns || undefined, count: count || undefined };
}

function readTile(draft: Draft, properties: PropertyReader, tile: Fields, tileset: Tileset, grid: Fields): TileInfo {
  const type = classOf(tile);
  const image = draft.image(tile, "image", tile.color("transparentcolor"));
  const side = (key: string, usual: number): number => tile.whole(key, 0) || tile.whole(`image${key}`, 0) || usual || 1;
  const [width, height] = [side("width", tileset.tileWidth), side("height", tileset.tileHeight)];
  const group = tile.list("layers", "objectgroup")[0] ?? tile.record("objectgroup");
  const projection = projectionOf(grid, width, height);
  return {
    type,
    properties: properties.of(type, tile),
    shapes: group.list("objects", "object", "id").map((object) => {
      if (object.has("template") || object.has("gid")) {
        throw object.error(
          "expected a plain collision shape, got a template or a tile. Detach it in Tiled, or draw its outline.",
        );
      }
      const own = classOf(object);
      return {
        name: object.text("name", ""),
        type: own,
        properties: properties.of(own, object),
        shape: shapeOf(object, projection),
      };
    }),
    animation: tile
      .list("animation", "frame")
      .map((frame) => ({ id: frame.whole("tileid"), duration: frame.whole("duration") })),
    image,
    frame: image === undefined ? undefined : { x: tile.whole("x", 0), y: tile.whole("y", 0), width, height },
  };
}

/** A tileset's grid may be isometric. Its collision shapes are then on one diamond, at the foot of the tile. */
function projectionOf(grid: Fields, width: number, height: number): Matrix {
  if (grid.text("orientation", "") !== "isometric") return shift(0, 0);
  const cell = { width: grid.whole("width", undefined, 1), height: grid.whole("height", undefined, 1) };
  return isometricProjection(cell, { x: width / 2, y: height - cell.height });
}
