// Finds candidates between two grids: the proxies of one query the cells of the other. Only the target is filled.

import { quantise, testRun, testShortRuns } from "./lanes.ts";
import { copyInts, type Int, times, toInt } from "./machine.ts";
import { BATCH, CELL, CELL_BITS, LONG_RUN, ROUNDING_MARGIN } from "./quantised.ts";
import { isNear, marginFor, mayMeet, queryCost, shareNear } from "./query-cost.ts";
import { CHUNK, RUN_COST, type Scan } from "./scan.ts";
import type { HashGrid } from "./spatial-hash.ts";

/** If a smaller fraction of the queries is near the target, the rest are culled by its bounding box first. */
const SIFTED_BELOW = 0.8;

/** A target with no more proxies than this is tested whole. */
const FEW = 24;

/** Scans in whichever direction is estimated to be cheaper. */
export function scanBetween(scan: Scan, a: HashGrid, b: HashGrid): void {
  if (!mayMeet(scan, a, b)) return;
  if (queryCost(scan.proxies, a, b) <= queryCost(scan.proxies, b, a)) queryGrid(scan, a, b);
  else queryGrid(scan, b, a);
}

/** Tests each query against the square of the target's cells that the largest query could reach. */
function queryGrid(scan: Scan, queries: HashGrid, target: HashGrid): void {
  if (target.base < 0) target.widenCells(marginFor(queries, target));
  scan.table.fill(target);
  const hash = target.hash;
  const reach = (queries.reach + target.reach) * hash.scale + 2 * ROUNDING_MARGIN;
  // A square with more cells than the table has buckets covers the whole table.
  const everywhere = target.end - target.begin <= FEW || 2 * reach > Math.sqrt(hash.bucketMask) * CELL;
  const range = everywhere ? 0 : toInt(Math.floor(reach));
  const span = ((2 * range) >> CELL_BITS) + 2;
  const sifted = shareNear(scan.proxies, queries, target) < SIFTED_BELOW;

  for (let next = queries.begin; next < queries.end && !scan.narrowPhase.stopped; next += CHUNK) {
    const size = next + CHUNK < queries.end ? CHUNK : queries.end - next;
    copyInts(scan.proxies.members, next, scan.chunk, 0, size);
    const count = sifted ? sift(scan, size, target) : size;
    if (count > 0) quantise(scan.proxies, scan.chunk, 0, count, hash, range, scan.quantised);
    if (everywhere) queryAll(scan, target, count);
    else for (let row = 0; row < span; row += 2) queryRows(scan, target, count, times(row, hash.stride), span);
    scan.narrowPhase.spend(RUN_COST * span * count + size);
  }
}

function sift(scan: Scan, size: Int, target: HashGrid): Int {
  const chunk = scan.chunk;
  let count = 0;
  for (let i = 0; i < size; i++) {
    const proxy = chunk[i];
    chunk[count] = proxy;
    count += isNear(scan.proxies, proxy, target);
  }
  return count;
}

function queryAll(scan: Scan, target: HashGrid, count: Int): void {
  const slots = scan.table.slots;
  const points = scan.quantised.points;
  const radii = scan.quantised.radii;
  const chunk = scan.chunk;
  const first = target.firstSlot;
  const end = target.endSlot;
  for (let i = 0; i < count && !scan.narrowPhase.stopped; i++) {
    let at = scan.narrowPhase.waiting;
    for (; i < count && at < BATCH && end - first < LONG_RUN; i++)
      at = testRun(slots, points[i], radii[i], chunk[i], first, end, at);
    scan.narrowPhase.waiting = at;
    if (i < count) scan.testSlots(points[i], radii[i], chunk[i], first, end);
  }
}

/** Tests the chunk against two rows of `width` cells, starting `offset` buckets after each query's own. */
function queryRows(scan: Scan, target: HashGrid, count: Int, offset: Int, width: Int): void {
  const quantised = scan.quantised;
  const bucketMask = target.hash.bucketMask;
  for (let i = queryRowsFast(scan, target, 0, count, offset, width); i < count && !scan.narrowPhase.stopped; ) {
    const bucket = (quantised.buckets[i] + offset) & bucketMask;
    scan.testCells(target, quantised.points[i], quantised.radii[i], scan.chunk[i], bucket, width);
    scan.testCells(
      target,
      quantised.points[i],
      quantised.radii[i],
      scan.chunk[i],
      (bucket + target.hash.stride) & bucketMask,
      width,
    );
    i = queryRowsFast(scan, target, i + 1, count, offset, width);
  }
}

/** The fast path. Returns the index of the first query that needs the slow path, or `count`. */
function queryRowsFast(scan: Scan, target: HashGrid, i: Int, count: Int, offset: Int, width: Int): Int {
  const starts = scan.table.starts;
  const slots = scan.table.slots;
  const buckets = scan.quantised.buckets;
  const points = scan.quantised.points;
  const radii = scan.quantised.radii;
  const chunk = scan.chunk;
  const base = target.base;
  const bucketMask = target.hash.bucketMask;
  const stride = target.hash.stride;
  const last = bucketMask - width;
  let at = scan.narrowPhase.waiting;
  for (; i < count; i++) {
    const bucket = (buckets[i] + offset) & bucketMask;
    const below = (bucket + stride) & bucketMask;
    // One test for all three: the batch is full, or either run would pass the table's end.
    if (((BATCH - 1 - at) | (last - bucket) | (last - below)) < 0) break;
    const first = starts[base + bucket];
    const firstEnd = starts[base + bucket + width];
    const next = starts[base + below];
    const nextEnd = starts[base + below + width];
    if (((firstEnd - first) | (nextEnd - next)) >= LONG_RUN) break;
    at = testShortRuns(slots, points[i], radii[i], chunk[i], first, firstEnd, next, nextEnd, at);
  }
  scan.narrowPhase.waiting = at;
  return i;
}
