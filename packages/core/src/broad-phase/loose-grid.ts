// A uniform grid that holds each collider, or each piece of a long one, in the cell of its centre. So a search looks as far
// past its region as any of them reaches. The slots are sorted by row and then by column, which makes any part of a row one stretch of
// memory. A search works outwards from where it starts, so that an early find shrinks its region before most is read.

import { accumulate, withRoom } from "../math/arrays.ts";
import type { IdList } from "../math/id-list.ts";
import { circleAt, targetOf } from "./colliders.ts";
import { ALONG_X, ALONG_Y, FOUND_BY, Pieces, STRIP, THICKNESS } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { admits, type Search, type SearchFilter } from "./search.ts";
import { SIZE_SLACK, type Volume } from "./volume.ts";

/** A slot is four floats. The last is two integers, of which a piece has its id's complement. */
const SLOT = 4;
const X = 0;
const Y = 1;
const REACH = 2;
const ID = 6;
const LAYER = 7;

/** So many slots stay in the cache. */
const CACHED = 32_768;
const SMALLEST_CELL = 1e-150;
/** More than the rounding of a row's edge, as a share of the grid's coordinates. */
const EDGE_SLACK = 1e-14;

export class LooseGrid {
  /** Its slots, the deleted too. */
  size = 0;
  readonly #pieces = new Pieces();
  #floats: Float64Array = new Float64Array(0);
  #ints: Int32Array = new Int32Array(0);
  /** By cell, its first slot. */
  #starts: Int32Array = new Int32Array(0);
  /** By id, the slot that it was last given. That slot may be another's by now. */
  #slots: Int32Array = new Int32Array(0);
  #searches = 0;
  #rowEnds: Int32Array = new Int32Array(0);
  #sorted: Uint32Array = new Uint32Array(0);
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
    const pieces = this.#pieces;
    pieces.take(scene, ids);
    this.#cover(pieces);
    const large = this.#count(pieces);
    this.#fill(scene, pieces);
    return large;
  }

  delete(id: number): void {
    const { strips } = this.#pieces;
    if (STRIP * (id + 1) <= strips.length) strips[STRIP * id + FOUND_BY] = Number.POSITIVE_INFINITY;
    const slot = id < this.#slots.length ? this.#slots[id] : -1;
    if (slot >= 0 && slot < this.size && this.#ints[2 * SLOT * slot + ID] === id)
      this.#ints[2 * SLOT * slot + LAYER] = 0;
  }

  /** Empties it, and returns the ids that could still have been found. */
  drain(): number[] {
    const ids: number[] = [];
    this.#searches++;
    for (let at = 0; at < SLOT * this.size; at += SLOT) {
      const id = this.#take(at, -1);
      if (id >= 0) ids.push(id);
    }
    this.size = 0;
    return ids;
  }

  /** Adds the ids that may reach into the region, and have a layer in the mask. It returns as `search` does. */
  collect(region: Volume, mask: number, into: IdList): number {
    const [floats, starts] = [this.#floats, this.#starts];
    const across = halfWidthOf(region) + this.#margin;
    const down = halfHeightOf(region) + this.#margin;
    const left = this.#columnAt(region.x - across);
    const right = this.#columnAt(region.x + across) + 1;
    // Only a wide region that is turned misses much of each row.
    const isSlanted = region.axisY !== 0 && right - left > 3;
    let work = 0;
    this.#searches++;
    for (let row = this.#rowAt(region.y - down), last = this.#rowAt(region.y + down); row <= last; row++) {
      const begin = isSlanted ? this.#edgeOf(region, row, -1) : starts[row * this.#columns + left];
      const end = isSlanted ? this.#edgeOf(region, row, 1) : starts[row * this.#columns + right];
      for (let at = SLOT * begin; at < SLOT * end; at += SLOT) {
        const id = isNear(region, floats, at) ? this.#take(at, mask, region) : -1;
        if (id >= 0) into.push(id);
      }
      work += 1 + Math.max(end - begin, 0);
    }
    return work;
  }

  /** A scene's ids, in the order that is quickest to search near: row by row, if the grid outgrows the cache. */
  inRowOrder({ ids, y }: Scene): Uint32Array {
    if (this.size < CACHED || ids.length < 4 * this.#rows) return ids;
    this.#rowEnds = withRoom(this.#rowEnds, this.#rows).fill(0);
    this.#sorted = withRoom(this.#sorted, ids.length);
    const [ends, sorted] = [this.#rowEnds, this.#sorted];
    for (let i = 0; i < ids.length; i++) ends[this.#rowAt(y[ids[i]])]++;
    accumulate(ends, this.#rows);
    for (let i = 0; i < ids.length; i++) sorted[--ends[this.#rowAt(y[ids[i]])]] = ids[i];
    return sorted.subarray(0, ids.length);
  }

  /** Returns what it cost, in rows and slots. The grid must not be empty. */
  search(scene: Scene, filter: SearchFilter, search: Search): number {
    const { region } = search;
    this.#searches++;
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
    const id = this.#take(at, filter.mask, search.region);
    if (id < 0 || !admits(filter, id)) return false;
    const { limit } = search;
    search.visit(id, scene.cores ? targetOf(scene, id) : circleAt(floats[at + X], floats[at + Y], floats[at + REACH]));
    return search.limit < limit;
  }

  /** A slot's id; or −1 if it has no layer in the mask, or it is a piece whose shape was met before or misses the region. */
  #take(at: number, mask: number, region?: Volume): number {
    const id = this.#ints[2 * at + ID];
    if ((this.#ints[2 * at + LAYER] & mask) === 0) return -1;
    if (id >= 0) return id;
    const { strips } = this.#pieces;
    const strip = STRIP * ~id;
    if (strips[strip + FOUND_BY] >= this.#searches) return -1;
    strips[strip + FOUND_BY] = this.#searches;
    if (region === undefined) return ~id;
    const alongX = strips[strip + ALONG_X];
    const alongY = strips[strip + ALONG_Y];
    const across = (this.#floats[at + Y] - region.y) * alongX - (this.#floats[at + X] - region.x) * alongY;
    // An infinite region gives NaN, and counts.
    return Math.abs(across) > strips[strip + THICKNESS] + region.extentAlong(-alongY, alongX) ? -1 : ~id;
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
  #cover(pieces: Pieces): void {
    const { left, top } = pieces;
    const [width, height] = [pieces.right - left, pieces.bottom - top];
    this.#side = Math.max(pieces.cellSide, SMALLEST_CELL);
    this.#cellsAUnit = 1 / this.#side;
    this.#left = left;
    this.#top = top;
    this.#columns = Math.floor(width * this.#cellsAUnit) + 1;
    this.#rows = Math.floor(height * this.#cellsAUnit) + 1;
    this.#margin = (Math.abs(left) + Math.abs(top) + width + height + this.#side) * EDGE_SLACK;
  }

  /** Leaves each cell's end in `#starts`, and each one's cell in `#slots`. Returns the ids that are too large for one. */
  #count(pieces: Pieces): number[] {
    const { list, x, y, reach, firstPiece, owners } = pieces;
    const cells = this.#rows * this.#columns;
    this.#starts = withRoom(this.#starts, cells + 1).fill(0, 0, cells + 1);
    this.#slots = withRoom(this.#slots, firstPiece + owners.length);
    const [starts, slots] = [this.#starts, this.#slots];
    const [left, top, side, cellsAUnit] = [this.#left, this.#top, this.#side, this.#cellsAUnit];
    const columns = this.#columns;
    const large: number[] = [];
    let most = 0;
    for (let i = 0; i < list.length; i++) {
      const index = list[i] | 0;
      if (reach[index] > side) {
        const id = pieces.idAt(index);
        if (large.at(-1) !== id) large.push(id);
        slots[index] = -1;
        continue;
      }
      if (reach[index] > most) most = reach[index];
      // As `#rowAt` and `#columnAt` have it. No centre needs clamping.
      const cell = (((y[index] - top) * cellsAUnit) | 0) * columns + (((x[index] - left) * cellsAUnit) | 0);
      slots[index] = cell;
      starts[cell]++;
    }
    accumulate(starts, cells + 1);
    this.size = starts[cells];
    this.#margin += most * (1 + SIZE_SLACK);
    return large;
  }

  /** Fills each cell from its end. */
  #fill(scene: Scene, pieces: Pieces): void {
    const { list, x, y, reach } = pieces;
    const { layer } = scene.filters ?? {};
    this.#floats = withRoom(this.#floats, SLOT * this.size);
    this.#ints = new Int32Array(this.#floats.buffer);
    const [floats, ints, starts, slots] = [this.#floats, this.#ints, this.#starts, this.#slots];
    for (let i = 0; i < list.length; i++) {
      const index = list[i] | 0;
      if (slots[index] >= 0) slots[index] = --starts[slots[index]];
    }
    // Apart from that, so that these writes, which miss the cache, do not wait for each other.
    for (let i = 0; i < list.length; i++) {
      const index = list[i] | 0;
      if (slots[index] < 0) continue;
      const at = SLOT * slots[index];
      const id = pieces.idAt(index);
      floats[at + X] = x[index];
      floats[at + Y] = y[index];
      floats[at + REACH] = reach[index];
      ints[2 * at + ID] = index === id ? id : ~id;
      ints[2 * at + LAYER] = layer ? layer[id] : 1;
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
