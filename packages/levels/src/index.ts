/**
 * Levels from Tiled and LDtk. It needs no browser.
 *
 * @module carom/levels
 */

/// <reference path="./level-files.d.ts" preserve="true" />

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
export { type LoadLevelOptions, loadLevel } from "./load/load-level.ts";
export type { Spawner } from "./load/spawning.ts";
export type { Names } from "./names.ts";
export { type ReadLevelsOptions, readLevels } from "./read/read-levels.ts";
export type { FileContents, ReadFile } from "./read/source.ts";
export { type PlacedTile, tilesOf } from "./tiles/tiles-of.ts";
