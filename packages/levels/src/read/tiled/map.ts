import type { Bounds } from "carom";
import type { Lattice, Layer, LayerBase, Level } from "../../level.ts";
import { boundsOf, cornersOf } from "../../outlines.ts";
import { checkDepth } from "../budget.ts";
import { Draft, PLAIN_LAYER } from "../draft.ts";
import type { Fields } from "../fields.ts";
import type { Files } from "../files.ts";
import { stemOf } from "../paths.ts";
import type { Classes } from "./classes.ts";
import { Gids } from "./gids.ts";
import { boundsOfCells, readLattice } from "./lattice.ts";
import { readObjects, readTemplates, type Template } from "./objects.ts";
import { PropertyReader } from "./properties.ts";
import { holdersOf, readChunks } from "./tile-data.ts";

/** What a map's layers are read with. */
export interface MapContext {
  readonly draft: Draft;
  readonly properties: PropertyReader;
  readonly gids: Gids;
  readonly templates: ReadonlyMap<string, Template>;
  readonly lattice: Lattice;
  readonly isInfinite: boolean;
}

const KINDS = ["tilelayer", "objectgroup", "imagelayer", "group"] as const;
const BLENDS =
  "normal add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion";

export async function readMap(files: Files, classes: Classes, map: Fields, world?: Level["world"]): Promise<Level> {
  if (map.raw.type !== "map" && !map.has("orientation"))
    throw map.error("expected a map, got a file of another kind.", "unrecognised");
  const [lattice, isInfinite] = [readLattice(map), map.flag("infinite")];
  const layers = layersWithin(map, 0);
  // All of them, before any is unpacked.
  for (const layer of layers.filter(({ raw }) => raw.type === "tilelayer")) {
    for (const { width, height } of holdersOf(layer, isInfinite))
      files.budget.spend(layer.where, "cells of tile layers", width * height);
  }
  const draft = new Draft(files);
  const properties = new PropertyReader(classes, files.budget);
  const gids = new Gids(draft, properties);
  await gids.addTilesets(files, map);
  const templates = await readTemplates(
    files,
    gids,
    layers.flatMap((layer) => layer.list("objects", "object", "id")),
  );
  const origin = { x: map.number("parallaxoriginx", 0), y: map.number("parallaxoriginy", 0) };
  const top = { ...PLAIN_LAYER, parallax: { ...PLAIN_LAYER.parallax, origin } };
  addLayers({ draft, properties, gids, templates, lattice, isInfinite }, map, top, []);
  const name = stemOf(map.file);
  return draft.finish({
    id: map.file.replace(/\.[^./]*$/, ""),
    name,
    ...properties.typed(map),
    bounds: boundsOfCells(
      lattice,
      (isInfinite && usedCells(draft.layers)) || { x: 0, y: 0, width: map.whole("width"), height: map.whole("height") },
    ),
    cellSize: Math.min(lattice.width, lattice.height),
    world,
    background: map.color("backgroundcolor"),
    types: [...classes.keys()],
  });
}

function layersWithin(group: Fields, depth: number): Fields[] {
  checkDepth(group.where, depth, "groups");
  return group.list("layers", "layer").flatMap((layer) => [layer, ...layersWithin(layer, depth + 1)]);
}

function addLayers(context: MapContext, group: Fields, outer: LayerBase, groups: readonly string[]): void {
  for (const fields of group.list("layers", "layer")) {
    const base = {
      name: fields.text("name", ""),
      ...context.properties.typed(fields),
      groups,
      ...looksOf(fields, outer),
    };
    context.draft.budget.spendOn(fields.where, groups);
    const layer = layerOf(context, fields, base);
    context.draft.layers.push(layer);
    if (layer.kind === "group") addLayers(context, fields, base, [...groups, base.name]);
  }
}

function layerOf(context: MapContext, fields: Fields, base: LayerBase): Layer {
  const { draft, lattice, isInfinite, gids } = context;
  switch (fields.choice("type", KINDS)) {
    case "tilelayer":
      return { kind: "tiles", ...base, lattice, chunks: readChunks(fields, isInfinite, gids), stamps: [] };
    case "objectgroup":
      return { kind: "objects", ...base, objects: readObjects(context, fields, base.offset) };
    case "imagelayer": {
      const image = draft.image(fields, "image", fields.color("transparentcolor"));
      // Before 0.15, an image's offset was its x and y.
      const offset = { x: base.offset.x + fields.number("x", 0), y: base.offset.y + fields.number("y", 0) };
      return {
        kind: "image",
        ...base,
        offset,
        image,
        scale: { x: 1, y: 1 },
        repeatX: fields.flag("repeatx"),
        repeatY: fields.flag("repeaty"),
      };
    }
    case "group":
      return { kind: "group", ...base };
  }
}

function looksOf(layer: Fields, outer: LayerBase): Omit<LayerBase, "name" | "type" | "properties" | "groups"> {
  const { offset, parallax } = outer;
  return {
    visible: layer.flag("visible", true) && outer.visible,
    opacity: layer.number("opacity", 1, 0, 1) * outer.opacity,
    tint: multiplied(layer.color("tintcolor") ?? "#ffffff", outer.tint),
    blend: layer.choice("mode", BLENDS.split(" "), "normal"),
    offset: { x: offset.x + layer.number("offsetx", 0), y: offset.y + layer.number("offsety", 0) },
    parallax: {
      ...parallax,
      x: parallax.x * layer.number("parallaxx", 1),
      y: parallax.y * layer.number("parallaxy", 1),
    },
  };
}

function multiplied(a: string, b: string): string {
  const channelOf = (color: string, at: number): number => Number.parseInt(color.slice(at, at + 2) || "ff", 16);
  const channels = [1, 3, 5, 7].map((at) => Math.round((channelOf(a, at) * channelOf(b, at)) / 255));
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`.replace(/ff$/, "");
}

/** The rectangle round the chunks that have tiles, if any has. */
function usedCells(layers: readonly Layer[]): Bounds | undefined {
  const chunks = layers.flatMap((layer) => (layer.kind === "tiles" ? layer.chunks : []));
  if (chunks.length === 0) return undefined;
  return boundsOf(chunks.flatMap(({ column, row, width, height }) => cornersOf({ x: column, y: row, width, height })));
}
