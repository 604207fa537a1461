import type { Grid } from "../geometry/grid.ts";
import { checkGridOptions, type GridOptions } from "./grid-options.ts";
import { Walls } from "./walls.ts";

/** Makes a map of walls, for `findPath`, `chase` and `solidWalls`. */
export function createGrid(options: GridOptions): Grid {
  const { blocked, oneWay, ...frame } = checkGridOptions("createGrid", options, 1);
  return new Walls(frame, blocked, oneWay);
}
