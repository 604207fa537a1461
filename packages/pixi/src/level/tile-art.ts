// What each tile looks like at a moment.
import type { Bounds } from "carom";
import type { Level, LevelObject, PlacedTile } from "carom/levels";
import { Color } from "pixi.js";
import { type KnownTile, type Matrix, sizeOf, tileOf } from "../../../levels/src/internal.ts";
import type { Images } from "./images.ts";
import type { Painting } from "./painting.ts";
import { type Quad, quadOf } from "./quad-mesh.ts";

/** What all of a level's painters share. */
export interface Studio {
  readonly level: Level;
  readonly images: Images;
  readonly hide: ((thing: PlacedTile | LevelObject) => unknown) | undefined;
}

/** The tile itself, or the present frame of its animation. A frame of no length is the last, as in Tiled. */
export function frameAt(painting: Painting, { level }: Studio, tile: KnownTile): KnownTile {
  const { animation } = tile.info;
  if (animation.length === 0) return tile;
  const period = animation.some(({ duration }) => duration === 0)
    ? 0
    : animation.reduce((sum, { duration }) => sum + duration, 0);
  let from = period > 0 ? Math.floor(painting.time / period) * period : 0;
  for (const { id, duration } of animation) {
    const until = duration > 0 ? from + duration : Number.POSITIVE_INFINITY;
    if (painting.time < until) {
      painting.lasts(from, until);
      return tileOf(level.tilesets, tile.tileset.first + id);
    }
    from = until;
  }
  return tile;
}

/** None until its image has arrived. */
export function tileQuad({ images }: Studio, tile: KnownTile, matrix: Matrix): Quad | undefined {
  const texture = images.textureOf(tile.info.image ?? tile.tileset.sheet?.image);
  return texture && quadOf(texture, tile.info.frame ?? frameInSheet(tile, texture.width), matrix);
}

function frameInSheet(tile: KnownTile, imageWidth: number): Bounds {
  const { width, height } = sizeOf(tile);
  const {
    margin = 0,
    spacing = 0,
    columns = Math.max(Math.floor((imageWidth - margin + spacing) / (width + spacing)), 1),
  } = tile.tileset.sheet ?? {};
  const [column, row] = [tile.id % columns, Math.floor(tile.id / columns)];
  return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}

/** As `QuadMesh` takes it. */
export function packedColor(color: string): number {
  const parsed = new Color(color);
  return withAlpha(parsed.toBgrNumber(), parsed.alpha);
}

export function withAlpha(bgr: number, alpha: number): number {
  return ((Math.round(255 * alpha) << 24) | bgr) >>> 0;
}
