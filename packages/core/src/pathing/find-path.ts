import { checkChoice, checkOptions, isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import type { Cell, Grid } from "../geometry/grid.ts";
import { type Walls, wallsOf } from "../grid/walls.ts";
import { JumpSearch } from "./jump-search.ts";

/** Options for `findPath`. */
export interface PathOptions {
  /** Allow diagonal moves, of length √2, but never past a wall's corner. False by default. */
  readonly diagonal?: boolean;
}

/** A way through a grid. */
export interface Path {
  /** Every cell on the way, with both ends. */
  readonly cells: Cell[];
  /** In cells. */
  readonly length: number;
}

/** By a grid's cells, which a load replaces. */
const searches = /* @__PURE__ */ new WeakMap<Uint8Array, JumpSearch>();

/**
 * A shortest path between two cells; `undefined` if there is none, or either is a wall. The same
 * walls and ends always give the same path.
 */
export function findPath(
  grid: Omit<Grid, "setBlocked" | "setOneWay">,
  from: Cell,
  to: Cell,
  options: PathOptions = {},
): Path | undefined {
  const walls = wallsOf("findPath", grid);
  const start = indexOf("findPath: from", walls, from);
  const goal = indexOf("findPath: to", walls, to);
  checkOptions("findPath", options, ["diagonal"]);
  const { diagonal = false } = options;
  checkChoice("findPath: diagonal", diagonal, [true, false]);
  if (walls.cells[start] === 1 || walls.cells[goal] === 1) return undefined;

  const search = searches.get(walls.cells) ?? new JumpSearch(walls);
  searches.set(walls.cells, search);
  const turns = search.run(start, goal, diagonal);
  return turns && fillIn(walls, turns);
}

function indexOf(where: string, walls: Walls, cell: Cell): number {
  if (!isRecord(cell as unknown)) throw badInput(where, "a cell, { x, y }", cell);
  walls.checkCell(where, cell.x, cell.y);
  return walls.indexOf(cell.x, cell.y);
}

function fillIn(walls: Walls, turns: readonly number[]): Path {
  let x = walls.xOf(turns[0]);
  let y = walls.yOf(turns[0]);
  const cells = [{ x, y }];
  let diagonals = 0;
  for (let i = 1; i < turns.length; i++) {
    const row = walls.yOf(turns[i]);
    const across = turns[i] - walls.indexOf(x, row);
    const down = row - y;
    const dx = +(across > 0) - +(across < 0);
    const dy = +(down > 0) - +(down < 0);
    const steps = Math.abs(across) | Math.abs(down);
    diagonals += steps * (dx & dy & 1);
    for (let left = steps; left > 0; left--) {
      x += dx;
      y += dy;
      cells.push({ x, y });
    }
  }
  return { cells, length: cells.length - 1 - diagonals + diagonals * Math.SQRT2 };
}
