import { type Difference, diffValues } from "../world/difference.ts";
import { EntitySet, lowestIn } from "../world/entity-set.ts";
import { MemberList } from "../world/member-list.ts";
import { isSameMap, type LoadedMap, unpackWalls } from "./loaded-map.ts";
import type { Walls } from "./walls.ts";

const NO_CELLS = /* @__PURE__ */ new EntitySet(0);
const NO_NUMBERS = /* @__PURE__ */ new Uint32Array(0);

/** All that a world's grid is, at one moment. */
export interface GridState {
  /** Without one, it is on the game's own map. */
  map?: LoadedMap;
  /** The cells that differ from that map. */
  readonly changed: EntitySet;
  /** The cells whose one-way marks differ from it. */
  changedOneWay?: EntitySet;
  /** A version of the walls at which they were in this state, if one is known. */
  version?: number;
}

/** One of the game's grids, and a world's copy of it: a map, and the cells that have changed since. */
export class OwnGrid {
  readonly name: string;
  readonly original: Walls;
  readonly walls: Walls;
  map: LoadedMap | undefined;
  #changed: MemberList;

  constructor(name: string, original: Walls) {
    this.name = name;
    this.original = original;
    this.walls = original.copy();
    this.#changed = new MemberList([this.walls.changed]);
  }

  changedCells(): Uint32Array {
    return this.#changed.ids();
  }

  changedOneWay(): Uint32Array {
    return this.walls.oneWayCells?.changedList.ids() ?? NO_NUMBERS;
  }

  /** Starts again from this map, or from the game's own. */
  load(map: LoadedMap | undefined): void {
    const { walls, original } = this;
    if (map) walls.reset(map, unpackWalls(map, map.packed), map.oneWay && unpackWalls(map, map.oneWay));
    else walls.reset(original, ...original.asTests());
    this.map = map;
    this.#changed = new MemberList([walls.changed]);
  }

  copyTo(state: GridState): void {
    if (state.version === this.walls.version) return;
    state.map = this.map;
    state.changed.copy(this.walls.changed);
    const { oneWayCells } = this.walls;
    if (oneWayCells) state.changedOneWay ??= new EntitySet(0);
    state.changedOneWay?.copy(oneWayCells?.changed ?? NO_CELLS);
    state.version = this.walls.version;
  }

  /** On the same map it flips only the cells that differ, so that flow fields outlast a jump that changes none. */
  rewind(state: GridState): void {
    const { walls } = this;
    if (state.version === walls.version) return;
    if (state.map !== this.map) this.load(state.map);
    flipDifferences(walls, "flip", state.changed, walls.changed);
    flipDifferences(walls, "flipOneWay", state.changedOneWay ?? NO_CELLS, walls.oneWayCells?.changed ?? NO_CELLS);
    state.version = walls.version;
  }

  compare(other: OwnGrid): Difference | undefined {
    const { name, walls: a } = this;
    const b = other.walls;
    for (const key of ["width", "height", "cellSize", "left", "top"] as const) {
      if (a[key] !== b[key]) return diffValues(`the ${key} of ${name}`, a[key], b[key]);
    }
    const index = a.cells.findIndex((wall, at) => wall !== b.cells[at]);
    if (index >= 0) {
      const where = `cell (${a.xOf(index)}, ${a.yOf(index)}) of ${name} is blocked`;
      return diffValues(where, a.cells[index] === 1, b.cells[index] === 1);
    }
    const [marks, otherMarks] = [a, b].map(({ oneWayCells }) => oneWayCells?.flagged ?? NO_CELLS);
    const cell = firstDifference(marks, otherMarks);
    if (cell > 0) {
      const where = `cell (${(cell - 1) % a.width}, ${Math.floor((cell - 1) / a.width)}) of ${name} is one-way`;
      return diffValues(where, a.isMarkedNumbered(cell), b.isMarkedNumbered(cell));
    }
    // Equal walls that were come by in different ways are saved differently, and so have different checksums.
    const [map, otherMap] = [this.map, other.map];
    if (map && otherMap)
      return diffValues(`${name} was loaded with the first world's map`, true, isSameMap(map, otherMap));
    return diffValues(`${name} has a loaded map`, map !== undefined, otherMap !== undefined);
  }
}

function flipDifferences(walls: Walls, flip: "flip" | "flipOneWay", wanted: EntitySet, now: EntitySet): void {
  for (let index = 0, words = Math.max(wanted.limit, now.limit) >>> 5; index < words; index++) {
    let word = wordOf(wanted, index) ^ wordOf(now, index);
    for (; word !== 0; word &= word - 1) walls[flip](lowestIn(word, index));
  }
}

/** The lowest number that only one of them has, or 0. */
function firstDifference(a: EntitySet, b: EntitySet): number {
  for (let index = 0, words = Math.max(a.limit, b.limit) >>> 5; index < words; index++) {
    const word = wordOf(a, index) ^ wordOf(b, index);
    if (word !== 0) return lowestIn(word, index);
  }
  return 0;
}

function wordOf(set: EntitySet, index: number): number {
  return index < set.limit >>> 5 ? set.word(index) : 0;
}
