// Casts reach a grid's code through the grid itself, so that a game with no grid bundles none of it.
import { badInput } from "../checks/errors.ts";
import type { Mover, WallImpact } from "../geometry/cell-cast.ts";
import type { Judge } from "../geometry/departure.ts";
import type { Grid } from "../geometry/grid.ts";
import { perWorld, type Store } from "../world/store.ts";
import { type SolidGrid, solidGridsOf } from "../world/system-options.ts";
import type { Walls } from "./walls.ts";

const solidIn = /* @__PURE__ */ perWorld(({ game }) => game.systems.flatMap(solidGridsOf));

/** The grids that a call's `grid` option stands for. Without one, they are those that the game's systems make solid. */
export function gridsToCastAt(caller: string, store: Store, grid: Grid | false | undefined): readonly SolidGrid[] {
  if (grid === undefined) return solidIn(store);
  if (grid === false) return [];
  if (typeof (grid as Partial<Walls> | null)?.copyIn === "function") return [{ grid }];
  throw badInput(`${caller}: grid`, "a grid from createGrid, or false", grid);
}

/** The first wall that is met, of these grids as they are in this world. */
export function castAtGrids(
  store: Store,
  grids: readonly SolidGrid[],
  mover: Mover,
  judge: Judge,
): WallImpact | undefined {
  let first: WallImpact | undefined;
  for (const { grid } of grids) {
    const hit = (grid as Walls).copyIn(store).cast(mover, judge);
    if (hit && hit.time < (first?.time ?? 2)) first = hit;
  }
  return first;
}
