// A placed tile is one number, its code: its tileset's `first` plus its id, with its flips above. The flips are two bits
// lower than in Tiled's files, so that a code is a small integer to every JavaScript engine.
import type { TileChoice, TileInfo, Tileset } from "../level.ts";

export const FLIP_X = 0x20000000;
export const FLIP_Y = 0x10000000;
export const FLIP_DIAGONAL = 0x8000000;
/** On hexagonal maps only. */
export const TURN_120 = 0x4000000;
/** The bits that are not flips. */
export const NUMBER = 0x3ffffff;

const PLAIN: TileInfo = { type: "", properties: {}, shapes: [], animation: [] };

export interface KnownTile {
  readonly tileset: Tileset;
  readonly id: number;
  readonly info: TileInfo;
}

/** The code must be one of these tilesets'. */
export function tileOf(tilesets: readonly Tileset[], code: number): KnownTile {
  const tileset = tilesets.findLast(({ first }) => first <= (code & NUMBER)) as Tileset;
  const id = (code & NUMBER) - tileset.first;
  return { tileset, id, info: tileset.tiles[id] ?? PLAIN };
}

export function choiceOf({ tileset, id }: KnownTile, code: number): TileChoice {
  const [flipX, flipY, flipDiagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map((flip) => (code & flip) !== 0);
  return { id, tileset: tileset.name, flipX, flipY, flipDiagonal, code };
}

/** Works each answer out once. */
export function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const found = new Map<Key, Value>();
  return (key) => {
    const known = found.get(key);
    if (known !== undefined || found.has(key)) return known as Value;
    const value = find(key);
    found.set(key, value);
    return value;
  };
}
