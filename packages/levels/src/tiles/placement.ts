// Where tiles lie. Drawing and collision shapes both go by this, so they cannot disagree.
import type { Point, Shape } from "carom";
import type { Lattice } from "../level.ts";
import { type Matrix, scaling, sequence, shift, turning } from "../matrix.ts";
import { frameOf } from "../outlines.ts";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type KnownTile, TURN_120 } from "./codes.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

const TRANSPOSE: Matrix = { a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0 };

/** The top left corner of the box round a cell, in its layer. */
export function cellCorner({ origin, across, down, stagger }: Lattice, column: number, row: number): Point {
  const i = stagger?.axis === "y" && (row & 1) === stagger.parity ? column + 0.5 : column;
  const j = stagger?.axis === "x" && (column & 1) === stagger.parity ? row + 0.5 : row;
  return { x: origin.x + i * across.x + j * down.x, y: origin.y + i * across.y + j * down.y };
}

export function sizeOf({ tileset, info }: KnownTile): Size {
  return info.frame ?? { width: tileset.tileWidth, height: tileset.tileHeight };
}

/** How much a tile is scaled to be shown at this size. */
export function scaleOf(tile: KnownTile, shown: Size): Point {
  const { width, height } = sizeOf(tile);
  const [x, y] = [shown.width / width, shown.height / height];
  return tile.tileset.keepsAspect ? { x: Math.min(x, y), y: Math.min(x, y) } : { x, y };
}

/**
 * From the pixels of `frame` to its cell's box. A tile stands on the box's bottom left corner. `frame` is the tile itself,
 * or a frame of its animation, which is shown at the tile's size.
 */
export function inCell(lattice: Lattice, code: number, tile: KnownTile, frame: KnownTile = tile): Matrix {
  const shown = tile.tileset.fillsCell ? lattice : sizeOf(tile);
  const isHexagonal = lattice.orientation === "hexagonal";
  const [width, height] =
    code & FLIP_DIAGONAL && !isHexagonal ? [shown.height, shown.width] : [shown.width, shown.height];
  const [scale, { offset }] = [scaleOf(frame, shown), tile.tileset];
  const place = shift(width / 2 + offset.x * scale.x, lattice.height - height / 2 + offset.y * scale.y);
  return sequence(centred(frame, code, shown, isHexagonal), place);
}

/** From a tile's pixels to the level, for the object that has this box. */
export function inObject(box: Shape, code: number, tile: KnownTile): Matrix {
  return sequence(centred(tile, code, { width: box.width ?? 0, height: box.height ?? 0 }, false), frameOf(box));
}

/** Scales and flips a tile, and puts its centre at (0, 0). */
function centred(tile: KnownTile, code: number, shown: Size, isHexagonal: boolean): Matrix {
  const [{ width, height }, scale] = [sizeOf(tile), scaleOf(tile, shown)];
  const scaled = sequence(shift(-width / 2, -height / 2), scaling(scale.x, scale.y));
  const flip = scaling(code & FLIP_X ? -1 : 1, code & FLIP_Y ? -1 : 1);
  if (!isHexagonal) return code & FLIP_DIAGONAL ? sequence(scaled, TRANSPOSE, flip) : sequence(scaled, flip);
  const sixths = (code & FLIP_DIAGONAL ? 1 : 0) + (code & TURN_120 ? 2 : 0);
  return sequence(scaled, flip, turning((sixths * Math.PI) / 3));
}
