import type { Point } from "../math/point.ts";

/** A cell of a grid: x is its column and y its row, from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** Square cells, each open or a wall. */
export interface Grid {
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** The side of a cell, in the units of `Position`. */
  readonly cellSize: number;
  /** The position of its top left corner. */
  readonly origin: Point;
  /**
   * Grows whenever the cells or the size change, so that a view knows when to draw them again.
   * It is not saved, so keep it out of a game's rules.
   */
  readonly version: number;
  blocked(x: number, y: number): boolean;
  /** Builds or removes a wall. Once a game uses the grid, only a world's own copy, from `gridOf`, can change. */
  setBlocked(x: number, y: number, blocked: boolean): void;
  /**
   * Whether the cell is marked as a platform along its top, which `physics` makes solid to what comes from above.
   * To all else it is open. A blocked cell is a wall, marked or not.
   */
  oneWay(x: number, y: number): boolean;
  /** Marks a cell as one-way, or clears the mark. The grids that can change are those of `setBlocked`. */
  setOneWay(x: number, y: number, on: boolean): void;
  /** The cell under a position, or `undefined` off the grid. The grid's edges count as on it. */
  cellAt(point: Point): Cell | undefined;
  /** The position of a cell's centre. */
  centreOf(cell: Cell): Point;
}

/** Where a grid's cells are. */
export type GridFrame = Pick<Grid, "width" | "height" | "cellSize" | "origin">;

/** What a cast needs of a grid. */
export interface WallCells {
  readonly cellSize: number;
  /** The x of a column's left edge. A fraction of a column is that far across it. */
  xAt(column: number): number;
  yAt(row: number): number;
  /** From −1 to the grid's width or height, which stand for all that is off it. */
  columnAt(x: number): number;
  rowAt(y: number): number;
  /** There are no walls off the grid. */
  isWall(x: number, y: number): boolean;
}
