// A map that `loadGrid` gave a world. It never changes, so checkpoints share it, and it is kept as it is saved.
//
// Its walls are packed row by row: as a bit a cell, lowest bit first; or, where that takes fewer bytes, as the
// lengths of runs, open and wall by turns. The number of bytes tells which. Its one-way marks are packed alike.
import { isCellSize, MAX_CELLS, MAX_GRID_SIDE } from "../checks/limits.ts";
import { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import { isPoint } from "../geometry/check-shape.ts";
import type { GridFrame } from "../geometry/grid.ts";

export interface LoadedMap extends GridFrame {
  readonly packed: Uint8Array;
  /** Only if it has any. */
  readonly oneWay: Uint8Array | undefined;
}

/** An origin of (0, 0) is not saved. */
export function hasOrigin({ origin }: LoadedMap): boolean {
  return origin.x !== 0 || origin.y !== 0;
}

export function writeMap(writer: ByteWriter, map: LoadedMap): void {
  const { width, height, cellSize, origin, packed, oneWay } = map;
  writer.count(width);
  writer.count(height);
  writer.float(cellSize);
  if (hasOrigin(map)) for (const value of [origin.x, origin.y]) writer.float(value);
  writer.block(packed);
  if (oneWay) writer.block(oneWay);
}

/** It unpacks nothing, so it costs no more than the map is long. Its arrays are views of the reader's bytes. */
export function readMap(reader: ByteReader, withOneWay: boolean, withOrigin: boolean): LoadedMap {
  const [width, height, cellSize] = [reader.count(), reader.count(), reader.float()];
  const origin = withOrigin ? { x: reader.float() + 0, y: reader.float() + 0 } : { x: 0, y: 0 };
  const cells = width * height;
  const isInRange = cells >= 1 && cells <= MAX_CELLS && Math.max(width, height) <= MAX_GRID_SIDE;
  if (!isInRange || !isCellSize(cellSize) || !isPoint(origin)) {
    throw reader.damaged("a map in it is outside the limits of a grid");
  }
  const packed = readPacked(reader, cells, "walls");
  const oneWay = withOneWay ? readPacked(reader, cells, "one-way cells") : undefined;
  return { width, height, cellSize, origin, packed, oneWay };
}

function readPacked(reader: ByteReader, cells: number, what: string): Uint8Array {
  const packed = reader.block();
  if (isInBits(packed, cells)) return packed;
  let left = cells;
  for (const runs = new ByteReader(reader.noun, packed); runs.left > 0; ) left -= runs.count();
  if (left !== 0) throw reader.damaged(`the ${what} of a map in it do not add up`);
  return packed;
}

/** Each call of the result tells whether the next cell is a wall, or is marked. */
export function unpackWalls({ width, height }: LoadedMap, packed: Uint8Array): () => boolean {
  let cell = 0;
  if (isInBits(packed, width * height)) return () => ((packed[cell >>> 3] >>> (cell++ & 7)) & 1) === 1;
  const runs = new ByteReader("map", packed);
  let isWall = true;
  let runEnd = 0;
  return () => {
    for (; cell === runEnd; isWall = !isWall) runEnd += runs.count();
    cell++;
    return isWall;
  };
}

export function isSameMap(a: LoadedMap, b: LoadedMap): boolean {
  return (
    a.width === b.width &&
    a.height === b.height &&
    a.cellSize === b.cellSize &&
    a.origin.x === b.origin.x &&
    a.origin.y === b.origin.y &&
    isSameBytes(a.packed, b.packed) &&
    isSameBytes(a.oneWay, b.oneWay)
  );
}

function isSameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a && b ? a.length === b.length && a.every((byte, at) => byte === b[at]) : a === b;
}

function isInBits(packed: Uint8Array, cells: number): boolean {
  return packed.length === Math.ceil(cells / 8);
}
