import type { Grid } from "../geometry/grid.ts";
import type { World } from "../world/game.ts";
import { ownGridOf } from "./grid-of.ts";
import { checkGridOptions, type GridOptions } from "./grid-options.ts";
import { packOneWay, packWalls } from "./pack-walls.ts";

/**
 * Gives the world's copy of one of its game's `grids` a new size and new walls. What `gridOf` returned follows it.
 * `blocked` and `oneWay` see the old map, and if one throws the grid is unchanged. Without a `cellSize`, that stays
 * as it is.
 */
export function loadGrid(world: World, grid: Grid, options: GridOptions): void {
  const own = ownGridOf("loadGrid", world, grid);
  if (own.walls.shared) {
    throw new Error(
      "loadGrid: the world's copy of this grid has been given to a game or a system, so worlds share it.",
    );
  }
  const { blocked, oneWay, ...frame } = checkGridOptions("loadGrid", options, own.walls.cellSize);
  const { width, height } = frame;
  const packed = packWalls(width, height, blocked);
  own.load({ ...frame, packed, oneWay: oneWay && packOneWay(width, height, oneWay) });
}
