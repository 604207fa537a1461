// An endless grid, folded into a table that is sized by the number of circles.
//
// Cells are as wide as the largest circle, and cell (column, row) lives at `row * stride + column`
// modulo the table's size. Neighbours in a row stay neighbours in the table, so after a counting
// sort a row of cells is one run of memory. The stride is the table's golden section, which spreads
// a patch of any shape evenly, so the world needs no bounds. Far-off cells do share places; the
// strangers that this brings cost one failed test each.
import { accumulate } from "../../math/arrays.ts";
import type { Bounds } from "./bounds.ts";

export interface Grid {
  readonly count: number;
  /** No circle reaches farther from its centre, even with rounding. */
  readonly reach: number;
  /** Cells per unit of distance. */
  readonly scale: number;
  /** The table's size, a power of two, less one. */
  readonly wrap: number;
  readonly stride: number;
  /** No two cells of a square this many cells wide share a place. */
  readonly clearSpan: number;
  /** How many others share a circle's place in the table, on average. */
  readonly crowding: number;
  /** The first slot of each place. It runs on past the table's end, as if the table repeated. */
  readonly starts: Int32Array;
  /** The circles in table order, `SLOT` numbers each. */
  readonly slots: Float64Array;
}

/** The memory that a grid is built in. */
export interface GridSpace {
  /** At least `startsLength(count)` long. */
  readonly starts: Int32Array;
  readonly slots: Float64Array;
  /** Each member's place, between counting and filling. */
  readonly places: Int32Array;
}

/** A slot's size, and where in it each number is. */
export const SLOT_LAYOUT = { SLOT: 4, X: 0, Y: 1, RADIUS: 2, ID: 3 } as const;
const { SLOT, X, Y, RADIUS, ID } = SLOT_LAYOUT;

/** In a smaller table, the rows above and below a cell could fold onto each other. */
const MIN_TABLE = 32;
const PLACES_PER_CIRCLE = 2;
const OVERHANG = 3;
const GOLDEN_SECTION = 0.6180339887498949;
/** Not a round number, so that a lattice with round spacing does not fold onto a few places. */
const CELL_PER_REACH = 2.0377;

export function startsLength(count: number): number {
  return tableSize(count) + OVERHANG;
}

/** No less than the sum of `startsLength` over any split of `count` circles into `grids` grids. */
export function totalStartsLength(count: number, grids: number): number {
  return 2 * PLACES_PER_CIRCLE * count + grids * (MIN_TABLE + OVERHANG);
}

function tableSize(count: number): number {
  return Math.max(MIN_TABLE, 1 << (32 - Math.clz32(PLACES_PER_CIRCLE * count - 1)));
}

export function placeOf(column: number, row: number, stride: number, wrap: number): number {
  return (Math.imul(row, stride) + (column | 0)) & wrap;
}

/** The first half of the counting sort: enough to tell how crowded the grid would be. */
export function countIntoGrid(members: Uint32Array, bounds: Bounds, reach: number, space: GridSpace): Grid {
  const { x, y } = bounds;
  const { starts, slots, places } = space;
  const count = members.length;
  const size = tableSize(count);
  const wrap = size - 1;
  const stride = (size * GOLDEN_SECTION) | 1;
  const scale = 1 / (reach * CELL_PER_REACH);

  for (let i = 0; i < count; i++) {
    const id = members[i];
    places[i] = placeOf(Math.floor(x[id] * scale), Math.floor(y[id] * scale), stride, wrap);
  }
  starts.fill(0, 0, size);
  const crowding = (2 * tally(places, count, starts)) / count;
  return { count, reach, scale, wrap, stride, clearSpan: clearSpanOf(stride, size), crowding, starts, slots };
}

function clearSpanOf(stride: number, size: number): number {
  let span = size;
  for (let rows = 1, offset = stride; rows < span; rows++, offset = (offset + stride) % size) {
    // Cells this many rows and this many columns apart share a place.
    const columns = Math.min(offset, size - offset);
    span = Math.min(span, Math.max(rows, columns));
  }
  return span;
}

/** The second half: copies the circles into table order. */
export function fillGrid(grid: Grid, members: Uint32Array, bounds: Bounds, places: Int32Array): void {
  const { x, y, radius } = bounds;
  const { count, starts, slots, wrap } = grid;
  accumulate(starts, wrap + 1);
  claimSlots(places, count, starts);
  for (let place = 0; place < OVERHANG; place++) starts[wrap + 1 + place] = count + starts[place];
  for (let i = 0; i < count; i++) {
    const id = members[i];
    const slot = places[i] * SLOT;
    const ownX = x[id];
    const ownY = y[id];
    const ownRadius = radius[id];
    slots[slot + X] = ownX;
    slots[slot + Y] = ownY;
    slots[slot + RADIUS] = ownRadius;
    slots[slot + ID] = id;
  }
}

// These two write all over the table. In loops of their own, four at a time, the cache misses overlap.

/** Counts the circles in each place, and returns how many pairs of them share one. */
function tally(places: Int32Array, count: number, counts: Int32Array): number {
  let sharing = 0;
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    const p = places[i];
    const q = places[i + 1];
    const r = places[i + 2];
    const s = places[i + 3];
    sharing += counts[p]++ + counts[q]++ + counts[r]++ + counts[s]++;
  }
  for (; i < count; i++) sharing += counts[places[i]]++;
  return sharing;
}

/** Replaces each circle's place with its slot, which turns each place's end into its start. */
function claimSlots(places: Int32Array, count: number, ends: Int32Array): void {
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    const p = places[i];
    const q = places[i + 1];
    const r = places[i + 2];
    const s = places[i + 3];
    places[i] = --ends[p];
    places[i + 1] = --ends[q];
    places[i + 2] = --ends[r];
    places[i + 3] = --ends[s];
  }
  for (; i < count; i++) places[i] = --ends[places[i]];
}
