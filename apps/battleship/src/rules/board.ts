import type { Point } from "carom";

export const COLUMNS = 10;
export const ROWS = 10;
export const CELL_SIZE = 40;

/** A cell: x is its column and y its row, from 0 at the top left. */
export interface Posn {
  readonly x: number;
  readonly y: number;
}

export interface Board {
  readonly columns: number;
  readonly rows: number;
}

/** The centre of a cell. */
export function gridToImage({ x, y }: Posn, cellSize: number): Point {
  return { x: (x + 0.5) * cellSize, y: (y + 0.5) * cellSize };
}

/** The cell under a point. A line between cells belongs to the one right of it or below it. */
export function imageToGrid({ x, y }: Point, cellSize: number): Posn {
  return { x: Math.floor(x / cellSize), y: Math.floor(y / cellSize) };
}

export function posnInList(posn: Posn, posns: readonly Posn[]): boolean {
  return posns.some(({ x, y }) => x === posn.x && y === posn.y);
}

export function isOnBoard({ x, y }: Posn, { columns, rows }: Board): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && x < columns && y >= 0 && y < rows;
}

/** A to Z, then AA. */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

/** As players call it: (1, 6) is B7. */
export function posnName({ x, y }: Posn): string {
  return `${columnName(x)}${y + 1}`;
}
