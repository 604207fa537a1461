import type { Grid } from "../geometry/grid.ts";
import type { ReadonlyWorld, World } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import type { OwnGrid } from "./own-grid.ts";
import { wallsOf } from "./walls.ts";
import { WORLD_GRIDS } from "./world-grids.ts";

/**
 * The world's own copy of one of its game's `grids`: the walls as they are now, to read, search and
 * change. It stays valid for the world's life, and its changes are part of a snapshot.
 */
export function gridOf(world: World, grid: Grid): Grid;
/** The world's own copy of one of its game's `grids`, to read. */
export function gridOf(world: ReadonlyWorld, grid: Grid): Omit<Grid, "setBlocked" | "setOneWay">;
export function gridOf(world: ReadonlyWorld, grid: Grid): Grid {
  return ownGridOf("gridOf", world, grid).walls;
}

/** By the game's grid, or by the world's copy of it. */
export function ownGridOf(caller: string, world: ReadonlyWorld, grid: Grid): OwnGrid {
  const given = wallsOf(caller, grid);
  const grids = storeOf(caller, world).section(WORLD_GRIDS)?.grids;
  const own = grids?.find(({ original, walls }) => original === given || walls === given);
  if (own) return own;
  throw new TypeError(
    `${caller}: expected a grid that game ${world.game.name} declares, got another. Add it to the game's grids.`,
  );
}
