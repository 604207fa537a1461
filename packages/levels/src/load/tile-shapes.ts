// A tile's collision shapes, made to meet those of its neighbours. They are drawn by hand, and are often a little out.
import type { Bounds, Point } from "carom";
import type { Lattice } from "../level.ts";
import { apply } from "../matrix.ts";
import { namesOfThing } from "../names.ts";
import { boundsOf, cornersOf, transformed } from "../outlines.ts";
import type { KnownTile } from "../tiles/codes.ts";
import { inCell, sizeOf } from "../tiles/placement.ts";
import { boxOf, type Piece, pieceOf } from "./pieces.ts";

/** In pixels. A corner that is nearer than this to the tile's edge is put on it, and joined to a neighbour's. */
const SLOP = 0.5;
/** Corners are rounded to this, so that a flipped tile's are exactly those of one that is drawn so. */
const GRAIN = 1 / 1024;

/** One collision shape of a tile, from the top left corner of its cell. */
export interface TilePiece {
  readonly piece: Piece;
  /** If it is an upright box. */
  readonly box: Bounds | undefined;
  /** The tile's own edges. */
  readonly edges: Bounds;
  /** Those of its shape. */
  readonly names: readonly string[];
}

/** A tile that has no shapes fills its cell. */
export function piecesOfTile(lattice: Lattice, code: number, tile: KnownTile | undefined): TilePiece[] {
  const cell = { x: 0, y: 0, width: lattice.width, height: lattice.height };
  if (!tile || tile.info.shapes.length === 0)
    return [{ piece: { points: cornersOf(cell), radius: 0, isChain: false }, box: cell, edges: cell, names: [] }];
  const matrix = inCell(lattice, code, tile);
  const { width, height } = sizeOf(tile);
  const edges = boundsOf(cornersOf({ x: 0, y: 0, width, height }).map((corner) => apply(matrix, corner)));
  return tile.info.shapes.flatMap((own) => {
    const exact = pieceOf(transformed(own.shape, matrix));
    if (!exact) return [];
    const points = exact.points.map(({ x, y }) => ({
      x: snapped(x, edges.x, edges.width),
      y: snapped(y, edges.y, edges.height),
    }));
    const piece = exact.radius > 0 ? exact : { ...exact, points };
    return [{ piece, box: boxOf(piece), edges, names: namesOfThing(own) }];
  });
}

function snapped(value: number, start: number, length: number): number {
  const slop = Math.min(SLOP, length / 16);
  if (Math.abs(value - start) < slop) return start;
  return Math.abs(value - start - length) < slop ? start + length : Math.round(value / GRAIN) * GRAIN;
}

/** Puts tiles' pieces in their places. A corner on a tile's edge moves along it to a neighbour's that is very near. */
export class Welder {
  /** By the edge's line and the nearest pixel along it: where the first corner there is, and whose. */
  readonly #corners = new Map<string, { readonly along: number; readonly owner: number }>();
  #owner = 0;

  place({ piece, edges }: TilePiece, x: number, y: number): Piece {
    this.#owner++;
    const points = piece.points.map((point): Point => {
      const at = { x: x + point.x, y: y + point.y };
      const isOnSide = point.x === edges.x || point.x === edges.x + edges.width;
      const isOnEnd = point.y === edges.y || point.y === edges.y + edges.height;
      if (piece.radius > 0 || isOnSide === isOnEnd) return at;
      return isOnSide ? { x: at.x, y: this.#welded(`x${at.x}`, at.y) } : { x: this.#welded(`y${at.y}`, at.x), y: at.y };
    });
    return { ...piece, points };
  }

  #welded(line: string, along: number): number {
    const pixel = Math.round(along);
    for (let near = pixel - 1; near <= pixel + 1; near++) {
      const corner = this.#corners.get(`${line} ${near}`);
      if (corner && corner.owner !== this.#owner && Math.abs(corner.along - along) < SLOP) return corner.along;
    }
    this.#corners.set(`${line} ${pixel}`, { along, owner: this.#owner });
    return along;
  }
}
