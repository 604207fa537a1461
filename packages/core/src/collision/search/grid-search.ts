// The usual way to find pairs: a grid for each team, split by size for as long as a few large
// circles leave many small ones crowded into large cells. Then every two grids that can meet are
// scanned, from whichever side is cheaper.
import { withRoom } from "../../math/arrays.ts";
import { type Bounds, BoundsMaker, reachOf } from "./bounds.ts";
import { Budget } from "./budget.ts";
import type { Collector } from "./collector.ts";
import {
  countIntoGrid,
  fillGrid,
  type Grid,
  type GridSpace,
  SLOT_LAYOUT,
  startsLength,
  totalStartsLength,
} from "./grid.ts";
import { scanGrids } from "./grid-scan.ts";
import type { Scene } from "./scene.ts";
import { type Team, TeamSorter } from "./teams.ts";

const MAX_GRIDS = 48;
const MAX_CROWDING = 5;
/** Counting a circle into a grid that is then split costs about this many pair tests. */
const TESTS_PER_COUNT = 2;

interface TeamGrid {
  readonly team: Team;
  readonly grid: Grid;
}

export class GridSearch {
  readonly #teams = new TeamSorter();
  readonly #bounds = new BoundsMaker();
  #starts: Int32Array = new Int32Array(0);
  #places: Int32Array = new Int32Array(0);
  #slots: Float64Array = new Float64Array(0);

  /** Collects every pair and returns true; or stops early, where grids do not suit the scene. */
  run(scene: Scene, collector: Collector): boolean {
    const teams = this.#teams.sort(scene.ids, scene.filters);
    if (!teams) return false;
    const bounds = this.#bounds.boundsOf(scene);
    const budget = new Budget(scene.ids.length);
    const grids = this.#build(teams, bounds, scene.ids.length, budget);
    return grids !== undefined && scanAll(grids, collector, budget);
  }

  #build(teams: Team[], bounds: Bounds, count: number, budget: Budget): TeamGrid[] | undefined {
    this.#starts = withRoom(this.#starts, totalStartsLength(count, MAX_GRIDS));
    this.#places = withRoom(this.#places, count);
    this.#slots = withRoom(this.#slots, count * SLOT_LAYOUT.SLOT);
    let space: GridSpace = { starts: this.#starts, slots: this.#slots, places: this.#places };

    const grids: TeamGrid[] = [];
    for (let team = teams.pop(); team; team = teams.pop()) {
      const { members } = team;
      if (grids.length === MAX_GRIDS || budget.isBlown(0)) return undefined;

      const { min, max } = reachRange(members, bounds);
      const grid = countIntoGrid(members, bounds, max, space);
      if (grid.crowding > MAX_CROWDING && min < max / 2) {
        const large = moveLargeFirst(members, bounds, max / 2);
        teams.push({ ...team, members: members.subarray(0, large) }, { ...team, members: members.subarray(large) });
        budget.spent += members.length * TESTS_PER_COUNT;
        continue;
      }
      fillGrid(grid, members, bounds, space.places);
      grids.push({ team, grid });
      space = {
        starts: space.starts.subarray(startsLength(grid.count)),
        slots: space.slots.subarray(grid.count * SLOT_LAYOUT.SLOT),
        places: space.places,
      };
    }
    return grids;
  }
}

function scanAll(grids: readonly TeamGrid[], collector: Collector, budget: Budget): boolean {
  for (let i = 0; i < grids.length; i++) {
    for (let j = i; j < grids.length; j++) {
      if ((grids[i].team.meets & grids[j].team.bit) === 0) continue;
      if (!scanGrids(grids[i].grid, grids[j].grid, collector, budget)) return false;
    }
  }
  return true;
}

function reachRange(members: Uint32Array, { x, y, radius }: Bounds): { min: number; max: number } {
  // Fields, not variables: when a loop is compiled while it runs, floats that it carries round get boxed.
  const range = { min: Number.POSITIVE_INFINITY, max: Number.NEGATIVE_INFINITY };
  for (let i = 0; i < members.length; i++) {
    const id = members[i];
    const reach = reachOf(x[id], y[id], radius[id]);
    if (reach < range.min) range.min = reach;
    if (reach > range.max) range.max = reach;
  }
  return range;
}

/** Moves the members that reach `least` or farther to the front, and returns how many there are. */
function moveLargeFirst(members: Uint32Array, { x, y, radius }: Bounds, least: number): number {
  let large = 0;
  for (let i = 0; i < members.length; i++) {
    const id = members[i];
    if (reachOf(x[id], y[id], radius[id]) < least) continue;
    members[i] = members[large];
    members[large++] = id;
  }
  return large;
}
