import type { Point } from "carom";
import type { Chunk, ImageLayer, Layer, LayerBase, Level, TileLayer, Tileset } from "../../level.ts";
import { FLIP_X, FLIP_Y, remembered } from "../../tiles/codes.ts";
import { Draft, PLAIN_LAYER } from "../draft.ts";
import type { Fields } from "../fields.ts";
import type { Files } from "../files.ts";
import type { Definitions } from "./definitions.ts";
import { type CentreOf, readFields } from "./field-values.ts";
import { partsOf } from "./pictures.ts";
import { addTileset } from "./tilesets.ts";

/** What a level's layers are read with. */
export interface LevelContext {
  readonly draft: Draft;
  readonly definitions: Definitions;
  readonly id: string;
  /** By its definition. A level has only the tilesets that it uses. */
  readonly tilesetOf: (definition: Fields) => Tileset;
}

export function readLevel(files: Files, definitions: Definitions, level: Fields, world: Level["world"]): Level {
  if (!level.has("layerInstances")) throw level.refuse("layerInstances", "a list of an LDtk level's layers");
  const draft = new Draft(files);
  const id = level.text("iid");
  const context = {
    draft,
    definitions,
    id,
    tilesetOf: remembered((definition: Fields) => addTileset(draft, definition)),
  };
  const bounds = {
    x: 0,
    y: 0,
    width: level.number("pxWid", undefined, 0),
    height: level.number("pxHei", undefined, 0),
  };
  // LDtk lists the front layer first.
  const layers = level.list("layerInstances", "layer", "__identifier").map((layer) => {
    return readLayer(context, layer, { x: bounds.width / 2, y: bounds.height / 2 });
  });
  if (level.has("__bgPos") && level.has("bgRelPath")) layers.push({ ...backgroundOf(context, level), clip: bounds });
  for (const layer of layers.reverse()) draft.layers.push(layer);
  const cellSize = definitions.project.whole("defaultGridSize", 16, 1, 1e6);
  const properties = readFields(context, level, centresOf(cellSize, { x: 0, y: 0 }));
  const types = definitions.entityNames;
  draft.budget.spendOn(level.where, types);
  return draft.finish({
    id,
    name: level.text("identifier"),
    type: "",
    properties,
    bounds,
    cellSize,
    world,
    background: level.color("__bgColor"),
    types,
  });
}

function centresOf(size: number, offset: Point): CentreOf {
  return (column, row) => ({ x: offset.x + (column + 0.5) * size, y: offset.y + (row + 0.5) * size });
}

function backgroundOf({ draft, definitions }: LevelContext, level: Fields): ImageLayer {
  const place = level.record("__bgPos");
  const [[left, top], [scaleX, scaleY], [x, y, width, height]] = [
    place.numbers("topLeftPx", 2),
    place.numbers("scale", 2),
    place.numbers("cropRect", 4),
  ];
  const repeats = level.raw.bgPos === "Repeat";
  return {
    kind: "image",
    ...PLAIN_LAYER,
    name: "Background image",
    offset: { x: left, y: top },
    // Even in a level's own file, the path is from the project.
    image: draft.image(definitions.project.with(level.raw), "bgRelPath"),
    crop: repeats ? undefined : { x, y, width, height },
    scale: { x: scaleX, y: scaleY },
    repeatX: repeats,
    repeatY: repeats,
  };
}

function readLayer(context: LevelContext, layer: Fields, middle: Point): Layer {
  const definition = context.definitions.find("layer", layer, "layerDefUid");
  const [lagX, lagY] = ["parallaxFactorX", "parallaxFactorY"].map((key) => definition.number(key, 0));
  const scales = definition.flag("parallaxScaling", true);
  const base: LayerBase = {
    ...PLAIN_LAYER,
    name: layer.text("__identifier"),
    visible: layer.flag("visible", true),
    opacity: layer.number("__opacity", 1, 0, 1),
    offset: { x: layer.number("__pxTotalOffsetX", 0), y: layer.number("__pxTotalOffsetY", 0) },
    parallax: {
      x: 1 - lagX,
      y: 1 - lagY,
      origin: scales ? { x: 0, y: 0 } : middle,
      scale: scales ? Math.max(1 - lagX, 0.01) : 1,
    },
  };
  const size = layer.whole("__gridSize", undefined, 1, 1e6);
  const kind = layer.choice("__type", ["IntGrid", "Entities", "Tiles", "AutoLayer"]);
  if (kind === "Entities") {
    const entities = layer.list("entityInstances", "entity", "__identifier");
    return { kind: "objects", ...base, objects: entities.map((entity) => addEntity(context, entity, base, size)) };
  }
  const [origin, across, down] = [
    { x: 0, y: 0 },
    { x: size, y: 0 },
    { x: 0, y: size },
  ];
  return {
    kind: "tiles",
    ...base,
    lattice: { orientation: "orthogonal", width: size, height: size, origin, across, down, order: "right-down" },
    chunks: [],
    stamps: stampsOf(context, layer, kind === "Tiles" ? "gridTiles" : "autoLayerTiles"),
    ...(kind === "IntGrid" && intGridOf(context, layer, definition)),
  };
}

function stampsOf({ definitions, tilesetOf }: LevelContext, layer: Fields, key: string): TileLayer["stamps"] {
  const tiles = layer.list(key, "tile");
  if (tiles.length === 0) return [];
  const { first, sheet } = tilesetOf(definitions.find("tileset", layer, "__tilesetDefUid"));
  return tiles.map((tile) => {
    const [[x, y], flips] = [tile.numbers("px", 2), tile.whole("f", 0, 0, 3)];
    const id = tile.whole("t", undefined, 0, (sheet?.count ?? 0) - 1);
    return {
      x,
      y,
      code: (first + id) | (flips & 1 ? FLIP_X : 0) | (flips & 2 ? FLIP_Y : 0),
      opacity: tile.number("a", 1, 0, 1),
    };
  });
}

function intGridOf({ draft }: LevelContext, layer: Fields, definition: Fields): Pick<TileLayer, "values" | "legend"> {
  const groups = definition.list("intGridValuesGroups", "group", "identifier");
  const legend = definition.list("intGridValues", "value", "value").map((value) => ({
    value: value.whole("value", undefined, 1),
    name: value.text("identifier", ""),
    group: groups.find(({ raw }) => raw.uid === value.raw.groupUid)?.text("identifier", "") ?? "",
    color: value.color("color") ?? "#000000",
  }));
  const [width, height, cells] = [layer.whole("__cWid"), layer.whole("__cHei"), layer.array("intGridCsv")];
  draft.budget.spendOn(layer.where, legend);
  draft.budget.spend(layer.where, "cells of tile layers", width * height);
  if (cells.length !== width * height) throw layer.error(`expected ${width} × ${height} values, got ${cells.length}.`);
  const known = new Set<unknown>([0, ...legend.map(({ value }) => value)]);
  const at = cells.findIndex((value) => value !== 0 && !known.has(value));
  if (at >= 0) {
    throw layer
      .within(`column ${at % width}, row ${Math.floor(at / width)}`, { value: cells[at] })
      .refuse("value", "one that the layer defines");
  }
  return { values: { column: 0, row: 0, width, height, cells: cells as Chunk["cells"] }, legend };
}

/** Returns its place in the level's objects. Each of its definition's tags is a property that is true. */
function addEntity(context: LevelContext, entity: Fields, { name: layer, offset }: LayerBase, size: number): number {
  const { draft, definitions, tilesetOf } = context;
  const definition = definitions.find("entity", entity, "defUid");
  const [[x, y], [pivotX, pivotY]] = [entity.numbers("px", 2), entity.numbers("__pivot", 2)];
  const [width, height] = [entity.number("width", undefined, 0), entity.number("height", undefined, 0)];
  const tags = entity.array("__tags").map((tag) => [entity.with({ tag }).text("tag"), true]);
  const image = entity.has("__tile")
    ? tilesetOf(definitions.find("tileset", entity.record("__tile"), "tilesetUid")).sheet?.image
    : undefined;
  const type = entity.text("__identifier");
  return draft.addObject(entity, {
    id: entity.text("iid"),
    name: type,
    type,
    layer,
    properties: { ...Object.fromEntries(tags), ...readFields(context, entity, centresOf(size, offset)) },
    shape: { x: offset.x + x + (0.5 - pivotX) * width, y: offset.y + y + (0.5 - pivotY) * height, width, height },
    visible: true,
    opacity: definition.number("tileOpacity", 1, 0, 1),
    picture: image === undefined ? undefined : { image, parts: partsOf(draft.budget, entity, definition) },
  });
}
