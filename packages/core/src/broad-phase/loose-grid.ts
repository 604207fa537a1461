// A uniform grid that holds each collider once, in the cell of its centre, so a search looks as far past its region as
// any collider reaches. The slots are sorted by row and then by column, which makes any part of a row one stretch of
// memory. A search works outwards from where it starts, so that an early find shrinks its region before most is read.

import { accumulate, withRoom } from "../math/arrays.ts";
import { circleAt, reachOf, targetOf } from "./colliders.ts";
import type { Filters, Scene } from "./scene.ts";
import { admits, type Search, type SearchFilter } from "./search.ts";
import { SIZE_SLACK, type Volume } from "./volume.ts";

/** A slot is four floats. The last is two integers. */
const SLOT = 4;
const X = 0;
const Y = 1;
const REACH = 2;
const ID = 6;
const LAYER = 7;

const COLLIDERS_A_CELL = 2.5;
const SMALLEST_CELL = 1e-150;
/** More than the rounding of a row's edge, as a share of the grid's coordinates. */
const EDGE_SLACK = 1e-14;

export class LooseGrid {
  /** Those that it was built with, the deleted too. */
  size = 0;
  #floats: Float64Array = new Float64Array(0);
  #ints: Int32Array = new Int32Array(0);
  /** By cell, its first slot. */
  #starts: Int32Array = new Int32Array(0);
  /** By id, the slot that it was last given. That slot may be another's by now. */
  #slots: Int32Array = new Int32Array(0);
  #left = 0.5;
  #top = 0.5;
  #side = 0.5;
  #cellsAUnit = 0.5;
  #columns = 0;
  #rows = 0;
  /** No collider reaches further than this from its centre. */
  #margin = 0.5;

  /** Starts afresh. Returns the ids that it left out, as they reach further than a cell is wide. */
  build(scene: Scene, ids: Uint32Array): number[] {
    this.size = 0;
    if (ids.length === 0) return [];
    this.#cover(scene, ids);
    const large = this.#count(scene, ids);
    this.size = ids.length - large.length;
    this.#fill(scene, ids);
    return large;
  }

  delete(id: number): void {
    const slot = id < this.#slots.length ? this.#slots[id] : -1;
    if (slot >= 0 && slot < this.size && this.#ints[2 * SLOT * slot + ID] === id)
      this.#ints[2 * SLOT * slot + LAYER] = 0;
  }

  /** Empties it, and returns the ids that could still have been found. */
  drain(): number[] {
    const ids: number[] = [];
    for (let at = 0; at < 2 * SLOT * this.size; at += 2 * SLOT) {
      if (this.#ints[at + LAYER] !== 0) ids.push(this.#ints[at + ID]);
    }
    this.size = 0;
    return ids;
  }

  /** Returns what it cost, in rows and slots. The grid must not be empty. */
  search(scene: Scene, filter: SearchFilter, search: Search): number {
    const { region } = search;
    const home = this.#rowAt(search.y);
    const column = this.#columnAt(search.x);
    let work = this.#searchRow(home, column, scene, filter, search);
    for (let step = 1; ; step++) {
      const reach = halfHeightOf(region) + this.#margin;
      const goesUp = home - step >= this.#rowAt(region.y - reach);
      const goesDown = home + step <= this.#rowAt(region.y + reach);
      if (!goesUp && !goesDown) return work;
      if (goesUp) work += this.#searchRow(home - step, column, scene, filter, search);
      if (goesDown) work += this.#searchRow(home + step, column, scene, filter, search);
    }
  }

  /** To the right of a column and then to its left, as far as the region goes. */
  #searchRow(row: number, column: number, scene: Scene, filter: SearchFilter, search: Search): number {
    const { region } = search;
    const floats = this.#floats;
    const middle = this.#starts[row * this.#columns + column];
    let begin = this.#edgeOf(region, row, -1);
    let end = this.#edgeOf(region, row, 1);
    let right = Math.max(middle, begin);
    let left = Math.min(middle, end);
    const skipped = right - left;
    while (right < end || left > begin) {
      const at = SLOT * (right < end ? right++ : --left);
      if (!isNear(region, floats, at) || !this.#visit(at, scene, filter, search)) continue;
      begin = this.#edgeOf(region, row, -1);
      end = this.#edgeOf(region, row, 1);
    }
    return 1 + right - left - skipped;
  }

  /** Returns whether that narrowed the search. */
  #visit(at: number, scene: Scene, filter: SearchFilter, search: Search): boolean {
    const floats = this.#floats;
    const id = this.#ints[2 * at + ID];
    if ((this.#ints[2 * at + LAYER] & filter.mask) === 0 || !admits(filter, id)) return false;
    const { limit } = search;
    search.visit(id, scene.cores ? targetOf(scene, id) : circleAt(floats[at + X], floats[at + Y], floats[at + REACH]));
    return search.limit < limit;
  }

  /** Of the slots in a row that may reach into the region: with a `way` of −1 the first, and with 1 the end. */
  #edgeOf(region: Volume, row: number, way: number): number {
    const { axisX, axisY } = region;
    let offset = halfWidthOf(region) + this.#margin;
    if (axisY !== 0) {
      // A long region crosses each row within a short part of its length.
      const toMiddle = this.#top + (row + 0.5) * this.#side - region.y;
      const across = region.halfWidth + this.#margin + 0.5 * this.#side * Math.abs(axisX);
      offset = Math.min(offset, (across + way * toMiddle * (axisY > 0 ? axisX : -axisX)) / Math.abs(axisY));
    }
    return this.#starts[row * this.#columns + this.#columnAt(region.x + way * offset) + ((way + 1) >> 1)];
  }

  #columnAt(x: number): number {
    return clamped((x - this.#left) * this.#cellsAUnit, this.#columns);
  }

  #rowAt(y: number): number {
    return clamped((y - this.#top) * this.#cellsAUnit, this.#rows);
  }

  /** Lays the cells over all the centres. */
  #cover({ x, y }: Scene, ids: Uint32Array): void {
    let left = x[ids[0]];
    let top = y[ids[0]];
    let [right, bottom] = [left, top];
    for (let i = 1; i < ids.length; i++) {
      const id = ids[i];
      if (x[id] < left) left = x[id];
      if (x[id] > right) right = x[id];
      if (y[id] < top) top = y[id];
      if (y[id] > bottom) bottom = y[id];
    }
    const [width, height, share] = [right - left, bottom - top, COLLIDERS_A_CELL / ids.length];
    this.#side = Math.max(Math.sqrt(width * height * share), (width + height) * share, SMALLEST_CELL);
    this.#cellsAUnit = 1 / this.#side;
    this.#left = left;
    this.#top = top;
    this.#columns = Math.floor(width * this.#cellsAUnit) + 1;
    this.#rows = Math.floor(height * this.#cellsAUnit) + 1;
    this.#margin = (Math.abs(left) + Math.abs(top) + width + height + this.#side) * EDGE_SLACK;
  }

  /** Leaves each cell's end in `#starts`, and each id's cell in `#slots`. Returns those that are too large for one. */
  #count(scene: Scene, ids: Uint32Array): number[] {
    const { x, y } = scene;
    const cells = this.#rows * this.#columns;
    this.#starts = withRoom(this.#starts, cells + 1).fill(0, 0, cells + 1);
    this.#slots = withRoom(this.#slots, ids[ids.length - 1] + 1);
    const [starts, slots] = [this.#starts, this.#slots];
    const [left, top, side, cellsAUnit] = [this.#left, this.#top, this.#side, this.#cellsAUnit];
    const columns = this.#columns;
    const large: number[] = [];
    let most = 0;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] | 0;
      const reach = reachOf(scene, id);
      if (reach > side) {
        slots[id] = -1;
        large.push(id);
        continue;
      }
      if (reach > most) most = reach;
      // As `#rowAt` and `#columnAt` have it. No centre needs clamping.
      const cell = (((y[id] - top) * cellsAUnit) | 0) * columns + (((x[id] - left) * cellsAUnit) | 0);
      slots[id] = cell;
      starts[cell]++;
    }
    accumulate(starts, cells + 1);
    this.#margin += most * (1 + SIZE_SLACK);
    return large;
  }

  /** Fills each cell from its end. */
  #fill(scene: Scene, ids: Uint32Array): void {
    const { x, y } = scene;
    const { layer } = scene.filters as Filters;
    this.#floats = withRoom(this.#floats, SLOT * this.size);
    this.#ints = new Int32Array(this.#floats.buffer);
    const [floats, ints, starts, slots] = [this.#floats, this.#ints, this.#starts, this.#slots];
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] | 0;
      if (slots[id] >= 0) slots[id] = --starts[slots[id]];
    }
    // Apart from that, so that these writes, which miss the cache, do not wait for each other.
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] | 0;
      if (slots[id] < 0) continue;
      const at = SLOT * slots[id];
      floats[at + X] = x[id];
      floats[at + Y] = y[id];
      floats[at + REACH] = reachOf(scene, id);
      ints[2 * at + ID] = id;
      ints[2 * at + LAYER] = layer[id];
    }
  }
}

function isNear({ x, y, axisX, axisY, halfLength, halfWidth }: Volume, floats: Float64Array, at: number): boolean {
  const dx = floats[at + X] - x;
  const dy = floats[at + Y] - y;
  const reach = floats[at + REACH] * (1 + SIZE_SLACK);
  // One branch for both, as the first alone is mispredicted every other time.
  const isAbreast = +(Math.abs(dy * axisX - dx * axisY) <= halfWidth + reach);
  return (isAbreast & +(Math.abs(dx * axisX + dy * axisY) <= halfLength + reach)) === 1;
}

// An upright region may be infinite, and is not to be multiplied by 0.
function halfWidthOf(region: Volume): number {
  return region.axisY === 0 ? region.halfLength : region.extentAlong(1, 0);
}

function halfHeightOf(region: Volume): number {
  return region.axisY === 0 ? region.halfWidth : region.extentAlong(0, 1);
}

function clamped(place: number, count: number): number {
  if (place >= count) return count - 1;
  return place > 0 ? place | 0 : 0;
}
