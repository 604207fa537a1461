/**
 * Levels from Tiled and LDtk. It needs no browser.
 *
 * @module carom/levels
 */

export type {
  Chunk,
  ImageLayer,
  IntGridValue,
  Lattice,
  Layer,
  LayerBase,
  Level,
  LevelImage,
  LevelObject,
  ObjectLayer,
  ObjectText,
  Picture,
  Properties,
  PropertyValue,
  Reference,
  TileChoice,
  TileInfo,
  TileLayer,
  Tileset,
} from "./level.ts";
export { type ReadLevelsOptions, readLevels } from "./read/read-levels.ts";
export type { FileContents, ReadFile } from "./read/source.ts";
export { type PlacedTile, tilesOf } from "./tiles/tiles-of.ts";
