// A spatial hash: an unbounded uniform grid, hashed into a table whose size follows the number of proxies.
//
// Cells are as wide as the largest proxy, and cell (column, row) is in bucket `row * stride + column` modulo the
// table's size. Neighbours in a row get adjacent buckets, so after a counting sort a row of cells is one contiguous
// run of slots. The stride is the table's size over the golden ratio, which spreads a region of any shape evenly, so
// the world needs no bounds.

import { UNDERFLOW } from "./circles.ts";
import { claim, tally } from "./counting.ts";
import type { FilterGroup } from "./filter-groups.ts";
import { measure, quantise } from "./lanes.ts";
import { bit, bitLength, clearInts, higher, type Int, type Ints, ints, toInt } from "./machine.ts";
import type { Proxies } from "./proxies.ts";
import { CELL_BITS, CellHash, Extent, QuantisedProxies } from "./quantised.ts";

/**
 * In quantised units: under half a cell less the rounding margin. Not round, so that a lattice does not hash to a few
 * buckets.
 */
const LARGEST_RADIUS = 59.37;
/** A proxy's reach is at least this fraction of its coordinates, which keeps quantised coordinates below 2^51. */
const FINEST = 6.1e-14;

/** In a smaller table, the rows above and below a cell could hash to the same buckets. */
const MIN_TABLE_BITS = 5;
const GOLDEN_SECTION = 0.6180339887498949;
export const MAX_GRIDS: Int = 128;
/** Copies of a grid's last slot follow it, because SIMD tests read past the end of a run. */
const PADDING = 4;

/**
 * A proxy's radius, padded for rounding. A distant proxy counts as a larger one, so it costs the others no precision.
 */
// @inline
export function reachOf(x: number, y: number, radius: number): number {
  return radius + (Math.abs(x) + Math.abs(y) + radius) * FINEST + UNDERFLOW;
}

/** One level of the spatial hash: proxies of one filter group, with one cell size. */
export class HashGrid {
  readonly group: FilterGroup;
  /** Its range of `Proxies.members`. */
  readonly begin: Int;
  readonly end: Int;
  readonly extent: Extent;
  /** An upper bound on `reachOf` for its proxies. */
  readonly reach: number;
  readonly hash: CellHash;
  /** Set by `count`: the mean number of other proxies in a proxy's bucket, beyond chance hash collisions. */
  crowding: number = 0;
  /** Set by `fill`: the offset of its buckets in the table's `starts`, and its range of slots. */
  base: Int = -1;
  firstSlot: Int = 0;
  endSlot: Int = 0;

  constructor(proxies: Proxies, group: FilterGroup, begin: Int, end: Int) {
    const extent = new Extent();
    measure(proxies, begin, end, extent);
    this.extent = extent;
    this.hash = new CellHash();
    const farthestX = Math.max(-extent.left, extent.right);
    this.reach = reachOf(farthestX, Math.max(-extent.top, extent.bottom), extent.most);
    this.group = group;
    this.begin = begin;
    this.end = end;
    // A grid that only others query gets twice the buckets, for shorter runs. A bucket index has at most 25 bits.
    const bits = bitLength(end - begin) + bit((group.meets & group.bit) === 0 && end - begin < 1 << 24);
    const bucketMask = (1 << higher(bits, MIN_TABLE_BITS)) - 1;
    this.hash.bucketMask = bucketMask;
    // With these low bits a column uses every bucket, and no step along a simple slope is a multiple of 16.
    this.hash.stride = (toInt(Math.floor(GOLDEN_SECTION * bucketMask)) & ~15) | 11;
    this.widenCells(0);
  }

  /** Sizes the cells for the largest proxy plus `margin` on every side. Call it before the grid is filled. */
  widenCells(margin: number): void {
    this.hash.scale = LARGEST_RADIUS / (this.reach + margin);
  }
}

/** The buckets and slots of all the grids, in shared arrays. */
export class BucketTable {
  /** The first slot of each bucket. Each grid has one extra entry, for the end of its last bucket. */
  readonly starts: Ints;
  /** The proxies in bucket order: a packed point and a tag for each. */
  readonly slots: Ints;
  /** For the first slot of each bucket, that bucket. Other slots have 0. */
  readonly buckets: Ints;
  private readonly proxies: Proxies;
  /** The grid that was counted last. Its proxies are in `pending`, and its counts follow the buckets in use. */
  private counted: HashGrid | null = null;
  private countedScale: number = 0;
  private readonly pending: QuantisedProxies;
  private usedBuckets: Int = 0;
  private usedSlots: Int = 0;

  constructor(proxies: Proxies) {
    const capacity = proxies.capacity;
    const grids = capacity < MAX_GRIDS ? capacity : MAX_GRIDS;
    this.proxies = proxies;
    this.starts = ints(4 * capacity + grids * ((1 << MIN_TABLE_BITS) + 1));
    this.slots = ints(2 * (capacity + grids * PADDING));
    this.buckets = ints(capacity + grids * PADDING);
    this.pending = new QuantisedProxies(capacity);
  }

  clear(): void {
    this.usedBuckets = 0;
    this.usedSlots = 0;
  }

  /** The first half of the counting sort: enough to tell how crowded the grid is. */
  count(grid: HashGrid): void {
    const size = grid.end - grid.begin;
    const base = this.usedBuckets;
    const starts = this.starts;
    const buckets = this.pending.buckets;
    quantise(this.proxies, this.proxies.members, grid.begin, grid.end, grid.hash, 0, this.pending);
    // Each bucket's count goes where its end will be.
    clearInts(starts, base, base + grid.hash.bucketMask + 2);
    const sharing = (2 * tally(buckets, 0, size, 0, -1, starts, base + 1)) / size;
    grid.crowding = Math.max(sharing - (1.0 * size) / grid.hash.bucketMask, 0);
    this.counted = grid;
    this.countedScale = grid.hash.scale;
  }

  /** The second half: copies the proxies into bucket order. Only a grid that is queried needs it. */
  fill(grid: HashGrid): void {
    if (grid.base >= 0) return;
    if (this.counted !== grid || this.countedScale !== grid.hash.scale) this.count(grid);
    grid.base = this.usedBuckets;
    grid.firstSlot = this.usedSlots;
    grid.endSlot = grid.firstSlot + grid.end - grid.begin;
    this.usedBuckets += grid.hash.bucketMask + 2;
    this.usedSlots = grid.endSlot + PADDING;
    this.accumulate(grid);
    this.scatter(grid);
    const slots = this.slots;
    for (let at = 2 * grid.endSlot; at < 2 * this.usedSlots; at++) slots[at] = slots[at - 2];
  }

  /** Turns the counts into each bucket's first slot. */
  private accumulate(grid: HashGrid): void {
    const starts = this.starts;
    const buckets = this.buckets;
    const base = grid.base;
    let total = grid.firstSlot;
    clearInts(buckets, total, grid.endSlot);
    for (let bucket = 0, last = grid.hash.bucketMask; bucket <= last; bucket++) {
      // The entry of an empty bucket is overwritten by the next bucket.
      buckets[total] = bucket;
      const count = starts[base + 1 + bucket];
      starts[base + 1 + bucket] = total;
      total += count;
    }
    starts[base] = grid.firstSlot;
  }

  private scatter(grid: HashGrid): void {
    const slots = this.slots;
    const destinations = this.pending.buckets;
    const points = this.pending.points;
    const radii = this.pending.radii;
    const members = this.proxies.members;
    const begin = grid.begin;
    const size = grid.end - begin;
    claim(destinations, size, this.starts, grid.base + 1);
    for (let i = 0; i < size; i++) {
      const at = 2 * destinations[i];
      const tag = (members[begin + i] << CELL_BITS) | radii[i];
      slots[at] = points[i];
      slots[at + 1] = tag;
    }
  }
}
