// The grid search's inner loops. Each bead is tested, roughly, against the runs of slots that it can
// reach, and its hits are handed in by the batch to be judged exactly. The quick loops make no calls,
// so that their numbers stay in registers: they stop at any bead that needs more care.
import type { Beads } from "./beads.ts";
import type { Found } from "./found.ts";
import { type Grid, reachOf, type Table } from "./grid.ts";
import { roughen, testRun, testShortRuns } from "./lanes.ts";
import { bit, higher, type Int, type Ints, ints, times, toInt } from "./machine.ts";
import { BATCH, CELL_BITS, LONG_RUN, ROUGHNESS, RoughBeads } from "./rough.ts";

/** In rough tests: what a run costs before its first slot, and what filling a slot costs. */
const RUN_COST = 8;
const FILL_COST = 40;
/** Visitors are taken this many at a time, to stay in the processor's nearest cache. */
const CHUNK = 256;
const SAMPLES = 8;
const MAX_WIDENING = 5;
const GAP_CELLS = 16;
const CELL: Int = 1 << CELL_BITS;

export class Scan {
  private readonly beads: Beads;
  private readonly table: Table;
  private readonly found: Found;
  /** Of the slot that `quicklyWithin` stopped at. */
  private place: Int = 0;
  /** A chunk of visitors, and their rough beads. */
  private readonly chunk: Ints = ints(CHUNK + 4);
  private readonly rough: RoughBeads = new RoughBeads(CHUNK);

  constructor(beads: Beads, table: Table, found: Found) {
    this.beads = beads;
    this.table = table;
    this.found = found;
  }

  /** Each bead against the rest of its own cell and the next, and against the three cells below. */
  within(grid: Grid): void {
    const table = this.table;
    const wrap = grid.folding.wrap;
    table.fill(grid);
    this.found.spend(2.0 * RUN_COST * (grid.end - grid.begin));
    this.place = 0;
    for (let slot = this.quicklyWithin(grid, grid.firstSlot); slot < grid.endSlot && !this.found.stopped; ) {
      const point = table.slots[2 * slot];
      const radius = table.slots[2 * slot + 1] & (CELL - 1);
      const bead = table.slots[2 * slot + 1] >>> CELL_BITS;
      const place = this.place;
      this.testSlots(point, radius, bead, slot + 1, table.starts[grid.base + place + 1]);
      this.testCells(grid, point, radius, bead, (place + 1) & wrap, 1);
      this.testCells(grid, point, radius, bead, (place + grid.folding.stride - 1) & wrap, 3);
      slot = this.quicklyWithin(grid, slot + 1);
    }
  }

  private quicklyWithin(grid: Grid, slot: Int): Int {
    const starts = this.table.starts;
    const slots = this.table.slots;
    const places = this.table.places;
    const base = grid.base;
    const wrap = grid.folding.wrap;
    const down = grid.folding.stride - 1;
    let at = this.found.waiting;
    let place = this.place;
    for (const end = grid.endSlot; slot < end; slot++) {
      place = higher(place, places[slot]);
      const below = (place + down) & wrap;
      if (at >= BATCH || place >= wrap || below >= wrap - 1) break;
      const rowEnd = starts[base + place + 2];
      const next = starts[base + below];
      const nextEnd = starts[base + below + 3];
      if (((rowEnd - slot) | (nextEnd - next)) >= LONG_RUN) break;
      const point = slots[2 * slot];
      const radius = slots[2 * slot + 1] & (CELL - 1);
      const bead = slots[2 * slot + 1] >>> CELL_BITS;
      at = testRun(slots, point, radius, bead, slot + 1, rowEnd, at);
      at = testRun(slots, point, radius, bead, next, nextEnd, at);
    }
    this.found.waiting = at;
    this.place = place;
    return slot;
  }

  /** From whichever side is cheaper. */
  between(a: Grid, b: Grid): void {
    if (!this.overlap(a, b) || this.liesInGap(a, b) || this.liesInGap(b, a)) return;
    if (this.costOfVisits(a, b) <= this.costOfVisits(b, a)) this.visit(a, b);
    else this.visit(b, a);
  }

  /** Each visitor against the square of the host's cells that the largest of them could reach. */
  private visit(visitors: Grid, host: Grid): void {
    if (host.base < 0) host.widenCells(marginFor(visitors, host));
    this.table.fill(host);
    const folding = host.folding;
    const reach = (visitors.reach + host.reach) * folding.scale + 2 * ROUGHNESS;
    // A square with more cells than the table has places is the whole table.
    const everywhere = 2 * reach > Math.sqrt(folding.wrap) * CELL;
    const range = everywhere ? 0 : toInt(Math.floor(reach));
    const span = ((2 * range) >> CELL_BITS) + 2;
    const sifted = this.shareNear(visitors, host) < 0.8;

    for (let next = visitors.begin; next < visitors.end && !this.found.stopped; next += CHUNK) {
      const end = visitors.end - next < CHUNK ? visitors.end : next + CHUNK;
      const count = this.takeChunk(next, end, host, sifted);
      if (count > 0) roughen(this.beads, this.chunk, 0, count, folding, range, this.rough);
      for (let i = 0; i < count && everywhere; i++) {
        this.testSlots(this.rough.points[i], this.rough.radii[i], this.chunk[i], host.firstSlot, host.endSlot);
      }
      for (let row = 0; row < span && !everywhere; row += 2)
        this.visitRows(host, count, times(row, folding.stride), span);
      this.found.spend(1.0 * RUN_COST * span * count + end - next);
    }
  }

  private takeChunk(begin: Int, end: Int, host: Grid, sifted: boolean): Int {
    const members = this.beads.members;
    const chunk = this.chunk;
    let count = 0;
    if (!sifted) for (; count < end - begin; count++) chunk[count] = members[begin + count];
    for (let i = begin; i < end && sifted; i++) {
      chunk[count] = members[i];
      count += this.isNear(members[i], host);
    }
    return count;
  }

  /** The chunk against two rows of `width` cells, the first `offset` places on from each visitor's own. */
  private visitRows(host: Grid, count: Int, offset: Int, width: Int): void {
    const rough = this.rough;
    const wrap = host.folding.wrap;
    for (let i = this.quicklyVisit(host, 0, count, offset, width); i < count && !this.found.stopped; ) {
      const place = (rough.places[i] + offset) & wrap;
      this.testCells(host, rough.points[i], rough.radii[i], this.chunk[i], place, width);
      this.testCells(host, rough.points[i], rough.radii[i], this.chunk[i], (place + host.folding.stride) & wrap, width);
      i = this.quicklyVisit(host, i + 1, count, offset, width);
    }
  }

  private quicklyVisit(host: Grid, i: Int, count: Int, offset: Int, width: Int): Int {
    const starts = this.table.starts;
    const slots = this.table.slots;
    const places = this.rough.places;
    const points = this.rough.points;
    const radii = this.rough.radii;
    const chunk = this.chunk;
    const base = host.base;
    const wrap = host.folding.wrap;
    const stride = host.folding.stride;
    let at = this.found.waiting;
    for (; i < count && at < BATCH; i++) {
      const place = (places[i] + offset) & wrap;
      const below = (place + stride) & wrap;
      if (place + width > wrap || below + width > wrap) break;
      const first = starts[base + place];
      const firstEnd = starts[base + place + width];
      const next = starts[base + below];
      const nextEnd = starts[base + below + width];
      if (((firstEnd - first) | (nextEnd - next)) >= LONG_RUN) break;
      const point = points[i];
      const radius = radii[i];
      const bead = chunk[i];
      at = testShortRuns(slots, point, radius, bead, first, firstEnd, next, nextEnd, at);
    }
    this.found.waiting = at;
    return i;
  }

  /** The careful way, for cells that may run past the table's end or hold very many. */
  private testCells(grid: Grid, point: Int, radius: Int, bead: Int, place: Int, count: Int): void {
    const starts = this.table.starts;
    const over = place + count - grid.folding.wrap - 1;
    const end = over > 0 ? grid.endSlot : starts[grid.base + place + count];
    this.testSlots(point, radius, bead, starts[grid.base + place], end);
    if (over > 0) this.testSlots(point, radius, bead, grid.firstSlot, starts[grid.base + over]);
  }

  private testSlots(point: Int, radius: Int, bead: Int, begin: Int, end: Int): void {
    const found = this.found;
    found.spend(end - begin);
    for (let first = begin; !found.stopped; first += LONG_RUN) {
      if (found.waiting >= BATCH) found.judge();
      if (first >= end) return;
      const last = end - first < LONG_RUN ? end : first + LONG_RUN;
      found.waiting = testRun(this.table.slots, point, radius, bead, first, last, found.waiting);
    }
  }

  private costOfVisits(visitors: Grid, host: Grid): number {
    const hosts: number = host.end - host.begin;
    const widening = 1 + marginFor(visitors, host) / host.reach;
    const span = (visitors.reach / host.reach + 1) / widening + 1;
    const load = 1 + host.crowding * widening * widening;
    const each = Math.min(span * (RUN_COST + span * load), hosts + RUN_COST);
    const visits = (2 + this.shareNear(visitors, host) * each) * (visitors.end - visitors.begin);
    return visits + (host.base < 0 ? hosts * FILL_COST : 0);
  }

  /** Judging by a few of the visitors. */
  private shareNear(visitors: Grid, host: Grid): number {
    const step = (1.0 * (visitors.end - visitors.begin)) / SAMPLES;
    let near = 0.0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      near += this.isNear(this.beads.members[visitors.begin + toInt(Math.floor((0.5 + sample) * step))], host);
    }
    return near / SAMPLES;
  }

  /** 1 if the bead can reach the box round the host's, and otherwise 0. */
  // @inline
  private isNear(bead: Int, host: Grid): Int {
    const x = this.beads.x[bead];
    const y = this.beads.y[bead];
    const reach = reachOf(x, y, this.beads.radius[bead]) + host.reach;
    const box = host.extent;
    return (
      bit(x + reach >= box.left) &
      bit(x - reach <= box.right) &
      bit(y + reach >= box.top) &
      bit(y - reach <= box.bottom)
    );
  }

  /** Whether a whole grid is so small that one rough test shows it to be clear of the host's beads. */
  private liesInGap(grid: Grid, host: Grid): boolean {
    const box = grid.extent;
    const reach = 2 * grid.reach + (box.right - box.left + box.bottom - box.top) / 2;
    if (reach > GAP_CELLS * host.reach || host.end - host.begin < CHUNK) return false;
    const found = this.found;
    const folding = host.folding;
    this.table.fill(host);
    const x = toInt(((box.left + box.right) / 2) * folding.scale);
    const y = toInt(((box.top + box.bottom) / 2) * folding.scale);
    const radius = toInt(reach * folding.scale) + ROUGHNESS;
    const range = radius + (CELL >> 1);
    const span = ((2 * range) >> CELL_BITS) + 2;
    const corner = times((y - range) >> CELL_BITS, folding.stride) + ((x - range) >> CELL_BITS);
    for (let cell = 0; cell < span * span; cell++) {
      const place = (corner + times((cell / span) | 0, folding.stride) + (cell % span)) & folding.wrap;
      const begin = this.table.starts[host.base + place];
      const end = this.table.starts[host.base + place + 1];
      if (end - begin >= LONG_RUN) return false;
      if (found.waiting >= BATCH) found.judge();
      if (testRun(this.table.slots, (x & 0xffff) | (y << 16), radius, 0, begin, end, found.waiting) > found.waiting)
        return false;
    }
    return true;
  }

  private overlap(a: Grid, b: Grid): boolean {
    const across = Math.max(a.extent.left - b.extent.right, b.extent.left - a.extent.right);
    return (
      Math.max(across, Math.max(a.extent.top - b.extent.bottom, b.extent.top - a.extent.bottom)) <= a.reach + b.reach
    );
  }
}

/** Cells with room for a visitor too make its square smaller. A grid that is searched within itself is better without. */
function marginFor(visitors: Grid, host: Grid): number {
  return (host.team.meets & host.team.bit) === 0 ? Math.min(visitors.reach, MAX_WIDENING * host.reach) : 0;
}
