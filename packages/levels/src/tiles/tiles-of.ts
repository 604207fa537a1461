import { checkLevel } from "../check-level.ts";
import type { Chunk, Level, Properties, TileChoice, TileLayer } from "../level.ts";
import { noMatch } from "../names.ts";
import { choiceOf, remembered, tileOf } from "./codes.ts";
import { cellCorner } from "./placement.ts";

/** A tile where it has been placed. */
export interface PlacedTile extends TileChoice {
  /** As the editor counts them. They may be negative. */
  readonly column: number;
  readonly row: number;
  /** The name of its layer. */
  readonly layer: string;
  /** Its class in Tiled, or "". */
  readonly type: string;
  readonly properties: Properties;
}

/** Takes a cell's number, its column and row, and the top left corner of its box in its layer. */
export type CellVisitor = (code: number, column: number, row: number, x: number, y: number) => void;

/** Each placed tile of the layer or group of that name, or of every layer. Hidden layers count. */
export function tilesOf(level: Level, layerName?: string): PlacedTile[] {
  checkLevel("tilesOf", level);
  const layers = level.layers.filter(
    ({ name, groups }) => layerName === undefined || name === layerName || groups.includes(layerName),
  );
  if (layerName !== undefined && layers.length === 0) {
    throw noMatch(
      "tilesOf",
      "a layer",
      level,
      layerName,
      level.layers.map(({ name }) => name),
    );
  }
  const tiles: PlacedTile[] = [];
  for (const layer of layers) {
    if (layer.kind !== "tiles") continue;
    const placed = placer(level, layer);
    forEachTile(layer, (code, column, row) => tiles.push(placed(code, column, row)));
  }
  return tiles;
}

export function placer(
  level: Level,
  { name: layer }: TileLayer,
): (code: number, column: number, row: number) => PlacedTile {
  const kindOf = remembered((code: number) => {
    const tile = tileOf(level.tilesets, code);
    return { ...choiceOf(tile, code), type: tile.info.type, properties: tile.info.properties };
  });
  return (code, column, row) => {
    const { id, tileset, flipX, flipY, flipDiagonal, type, properties } = kindOf(code);
    return { column, row, id, tileset, flipX, flipY, flipDiagonal, code, layer, type, properties };
  };
}

export function forEachTile(layer: TileLayer, visit: CellVisitor): void {
  for (const chunk of layer.chunks) forEachCell(layer, chunk, visit);
  const { width, height } = layer.lattice;
  for (const { code, x, y } of layer.stamps) visit(code, Math.floor(x / width), Math.floor(y / height), x, y);
}

/** It skips the empty ones. */
export function forEachCell({ lattice }: TileLayer, chunk: Chunk, visit: CellVisitor): void {
  const { cells } = chunk;
  for (let row = chunk.row, at = 0; row < chunk.row + chunk.height; row++) {
    for (let column = chunk.column; column < chunk.column + chunk.width; column++, at++) {
      if (cells[at] === 0) continue;
      const { x, y } = cellCorner(lattice, column, row);
      visit(cells[at], column, row, x, y);
    }
  }
}
