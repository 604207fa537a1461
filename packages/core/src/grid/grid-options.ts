import { checkFunction, checkOptions, checkWhole } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { isCellSize, MAX_CELLS, MAX_GRID_SIDE } from "../checks/limits.ts";
import { checkShape } from "../geometry/check-shape.ts";
import type { Point } from "../math/point.ts";

/** What `createGrid` and `loadGrid` take. */
export interface GridOptions {
  /** In cells: each up to 65,536, and 16,777,216 cells in all. */
  readonly width: number;
  readonly height: number;
  /** Asked once for each cell, row by row. Without it there are no walls. */
  readonly blocked?: (x: number, y: number) => unknown;
  /** Which cells are one-way platforms. Asked once for each cell, row by row, after `blocked`. Without it, none. */
  readonly oneWay?: (x: number, y: number) => unknown;
  /** By default 1 for a new grid, and as it was for a load. */
  readonly cellSize?: number;
  /** The position of its top left corner: (0, 0) by default, for a load too. */
  readonly origin?: Point;
}

/** Something that is asked of each cell. */
export type CellTest = (x: number, y: number) => unknown;

type CheckedOptions = Required<Omit<GridOptions, "oneWay">> & { readonly oneWay: CellTest | undefined };

/** Returns them with their defaults. */
export function checkGridOptions(caller: string, options: GridOptions, usualCellSize: number): CheckedOptions {
  checkOptions(caller, options, ["width", "height", "blocked", "oneWay", "cellSize", "origin"]);
  const { width, height, blocked = (): boolean => false, oneWay, cellSize = usualCellSize } = options;
  checkWhole(`${caller}: width`, width, 1, MAX_GRID_SIDE);
  checkWhole(`${caller}: height`, height, 1, MAX_GRID_SIDE);
  if (width * height > MAX_CELLS) throw badInput(caller, `at most ${MAX_CELLS} cells`, width * height);
  checkFunction(`${caller}: blocked`, blocked);
  if (oneWay !== undefined) checkFunction(`${caller}: oneWay`, oneWay);
  if (!isCellSize(cellSize)) throw badInput(`${caller}: cellSize`, "a number from 1e-6 to 1e6", cellSize);
  const { origin = { x: 0, y: 0 } } = options;
  checkShape(`${caller}: origin`, origin, ["x", "y"]);
  return { width, height, blocked, oneWay, cellSize, origin: { x: origin.x + 0, y: origin.y + 0 } };
}
