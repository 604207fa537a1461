// The usual way to find pairs: a grid for each team, split by size for as long as a few large
// circles leave many small ones crowded into large cells. Then every two grids that can meet are
// scanned, from whichever side is cheaper.
import { withRoom } from "../../math/arrays.ts";
import { Budget } from "./budget.ts";
import type { Collector } from "./collector.ts";
import {
  type Bounds,
  countIntoGrid,
  fillGrid,
  type Grid,
  type GridSpace,
  SLOT_LAYOUT,
  startsLength,
  totalStartsLength,
} from "./grid.ts";
import { scanGrids } from "./grid-scan.ts";
import { type Scene, UNDERFLOW } from "./scene.ts";
import { type Team, TeamSorter } from "./teams.ts";

const MAX_GRIDS = 48;
const MAX_CROWDING = 5;
/** Counting a circle into a grid that is then split costs about this many pair tests. */
const TESTS_PER_COUNT = 2;
/** Some 500 roundings at the scene's largest magnitude. It also keeps cell numbers below 2^53. */
const RELATIVE_SLACK = 6.1e-14;

interface TeamGrid {
  readonly team: Team;
  readonly grid: Grid;
}

export class GridSearch {
  readonly #teams = new TeamSorter();
  #starts: Int32Array = new Int32Array(0);
  #places: Int32Array = new Int32Array(0);
  #slots: Float64Array = new Float64Array(0);
  #pathX: Float64Array = new Float64Array(0);
  #pathY: Float64Array = new Float64Array(0);
  #pathRadius: Float64Array = new Float64Array(0);

  /** Collects every pair and returns true; or stops early, where grids do not suit the scene. */
  run(scene: Scene, extent: number, collector: Collector): boolean {
    const teams = this.#teams.sort(scene.ids, scene.filters);
    if (!teams) return false;
    const bounds = this.#boundsOf(scene, extent * RELATIVE_SLACK + UNDERFLOW);
    const budget = new Budget(scene.ids.length);
    const grids = this.#build(teams, bounds, scene.ids.length, budget);
    return grids !== undefined && scanAll(grids, collector, budget);
  }

  /** Swept, a circle is bounded by the circle round its whole path. */
  #boundsOf({ ids, x, y, radius, fromX, fromY, swept }: Scene, slack: number): Bounds {
    if (!swept) return { x, y, radius, slack };
    const idLimit = ids[ids.length - 1] + 1;
    this.#pathX = withRoom(this.#pathX, idLimit);
    this.#pathY = withRoom(this.#pathY, idLimit);
    this.#pathRadius = withRoom(this.#pathRadius, idLimit);
    const bounds = { x: this.#pathX, y: this.#pathY, radius: this.#pathRadius, slack };
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const halfX = (x[id] - fromX[id]) / 2;
      const halfY = (y[id] - fromY[id]) / 2;
      bounds.x[id] = fromX[id] + halfX;
      bounds.y[id] = fromY[id] + halfY;
      bounds.radius[id] = radius[id] + Math.sqrt(halfX * halfX + halfY * halfY) + slack;
    }
    return bounds;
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

      const { min, max } = radiusRange(members, bounds.radius);
      const grid = countIntoGrid(members, bounds, max, space);
      if (grid.crowding > MAX_CROWDING && min < max / 2) {
        const large = moveLargeFirst(members, bounds.radius, max / 2);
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

function radiusRange(members: Uint32Array, radius: Float64Array): { min: number; max: number } {
  let min = Number.POSITIVE_INFINITY;
  let max = 0;
  for (let i = 0; i < members.length; i++) {
    const value = radius[members[i]];
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}

/** Moves members of radius `least` or more to the front, and returns how many there are. */
function moveLargeFirst(members: Uint32Array, radius: Float64Array, least: number): number {
  let large = 0;
  for (let i = 0; i < members.length; i++) {
    const id = members[i];
    if (radius[id] < least) continue;
    members[i] = members[large];
    members[large++] = id;
  }
  return large;
}
