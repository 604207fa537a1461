// The grid search's inner loop. A processor cannot guess how long a run of neighbours is, nor which
// of them touch, and each wrong guess costs several pair tests. So the work goes in stages, a chunk
// at a time: plan the runs with no branches; test them, two runs to a loop, writing down every
// pair but moving on only after a hit; then hand in the hits.
import { reachOf } from "./bounds.ts";
import type { Budget } from "./budget.ts";
import type { Collector } from "./collector.ts";
import { type Grid, placeOf, SLOT_LAYOUT } from "./grid.ts";

// Local copies, because engines fold a local constant into the code and load an imported one.
const { SLOT, X, Y, RADIUS, ID } = SLOT_LAYOUT;

/** Planning a job, and judging a swept hit, each cost about this many pair tests. */
const TESTS_PER_JOB = 4;
const TESTS_PER_SWEEP = 5;

// A job is one circle against two runs of slots. Its loop counts from `begin` to `end`, and adds
// `jump` once it is past `last`, the first run's last slot. Every scan shares these buffers.
const MAX_JOBS = 256;
const MAX_CHUNK_TESTS = 8192;
const jobCircle = /* @__PURE__ */ new Int32Array(MAX_JOBS);
const jobBegin = /* @__PURE__ */ new Int32Array(MAX_JOBS);
const jobLast = /* @__PURE__ */ new Int32Array(MAX_JOBS);
const jobJump = /* @__PURE__ */ new Int32Array(MAX_JOBS);
const jobEnd = /* @__PURE__ */ new Int32Array(MAX_JOBS);

const MAX_HITS = 1024;
const hitVisitor = /* @__PURE__ */ new Int32Array(MAX_HITS);
const hitHost = /* @__PURE__ */ new Int32Array(MAX_HITS);

/** Collects the pairs between two grids, or within one. False if the budget ran out first. */
export function scanGrids(a: Grid, b: Grid, collector: Collector, budget: Budget): boolean {
  const [visitors, host] = costAcross(a, b) <= costAcross(b, a) ? [a, b] : [b, a];
  const scan = { visitors, host, collector, budget };
  return a === b ? scanWithin(scan) : scanAcross(scan);
}

interface Scan {
  readonly visitors: Grid;
  readonly host: Grid;
  readonly collector: Collector;
  readonly budget: Budget;
}

/** Each circle against the rest of its own cell and the next, and against the three cells below. */
function scanWithin(scan: Scan): boolean {
  const { count, scale, stride, wrap, starts, slots } = scan.host;
  let jobs = 0;
  let tests = 0;
  for (let i = 0; i < count; i++) {
    const column = Math.floor(slots[i * SLOT + X] * scale);
    const row = Math.floor(slots[i * SLOT + Y] * scale);
    const place = placeOf(column, row, stride, wrap);
    const below = (place + stride - 1) & wrap;
    const planned = planJob(jobs, i, i + 1, starts[place + 2], starts[below], starts[below + 3]);
    jobs += -planned >>> 31;
    tests += planned;
    if (jobs < MAX_JOBS && tests < MAX_CHUNK_TESTS) continue;
    if (!runJobs(scan, jobs, tests)) return false;
    jobs = tests = 0;
  }
  return runJobs(scan, jobs, tests);
}

/** Each visitor against the cells of the host that it can reach. */
function scanAcross(scan: Scan): boolean {
  const { count, scale, stride, wrap, starts, reach, clearSpan } = scan.host;
  const { slots, count: visitors } = scan.visitors;
  let jobs = 0;
  let tests = 0;
  for (let i = 0; i < visitors; i++) {
    const x = slots[i * SLOT + X];
    const y = slots[i * SLOT + Y];
    const range = reachOf(x, y, slots[i * SLOT + RADIUS]) + reach;
    const left = Math.floor((x - range) * scale);
    const top = Math.floor((y - range) * scale);
    const columns = Math.floor((x + range) * scale) - left + 1;
    const rows = Math.floor((y + range) * scale) - top + 1;
    // Rows that might fold onto each other would give pairs twice: go through the whole table once.
    const everywhere = columns > clearSpan || rows > clearSpan;
    const width = everywhere ? wrap + 1 : columns | 0;

    let place = placeOf(left, top, stride, wrap);
    for (let rowsLeft = everywhere ? 1 : rows | 0; rowsLeft > 0; rowsLeft -= 2) {
      const below = (place + stride) & wrap;
      const belowWidth = width & ((1 - rowsLeft) >> 31);
      const end = startOf(place + width, starts, wrap, count);
      const belowEnd = startOf(below + belowWidth, starts, wrap, count);
      const planned = planJob(jobs, i, starts[place], end, starts[below], belowEnd);
      place = (below + stride) & wrap;
      jobs += -planned >>> 31;
      tests += planned + TESTS_PER_JOB;
      if (jobs < MAX_JOBS && tests < MAX_CHUNK_TESTS) continue;
      if (!runJobs(scan, jobs, tests)) return false;
      jobs = tests = 0;
    }
  }
  return runJobs(scan, jobs, tests);
}

/** Roughly what `scanAcross` would cost, in pair tests. */
function costAcross(visitors: Grid, host: Grid): number {
  const span = 2 * (visitors.reach + host.reach) * host.scale + 1;
  const load = Math.max(host.crowding, host.count / host.wrap);
  const nearby = Math.min(host.count, span * span * load) + (span / 2) * TESTS_PER_JOB;
  return visitors.count * (TESTS_PER_JOB + (span > host.clearSpan ? host.count : nearby));
}

/** Past the table's end, slots count on as if it repeated. */
function startOf(place: number, starts: Int32Array, wrap: number, count: number): number {
  return starts[place & wrap] + (count & ((wrap - place) >> 31));
}

/** Returns the job's number of tests. If that is 0, the caller lets the next job write over it. */
function planJob(job: number, circle: number, begin: number, end: number, nextBegin: number, nextEnd: number): number {
  const tests = end - begin + nextEnd - nextBegin;
  jobCircle[job] = circle;
  jobBegin[job] = begin;
  jobLast[job] = end - 1;
  jobJump[job] = nextBegin - end;
  jobEnd[job] = begin + tests;
  return tests;
}

/** Runs a chunk of jobs. False once the budget is blown. */
function runJobs(scan: Scan, jobs: number, tests: number): boolean {
  const { visitors, host, collector, budget } = scan;
  const own = visitors.slots;
  const { count, slots } = host;
  let hits = 0;
  for (let job = 0; job < jobs; job++) {
    const circle = jobCircle[job] * SLOT;
    const x = own[circle + X];
    const y = own[circle + Y];
    const radius = own[circle + RADIUS];
    const last = jobLast[job];
    const jump = jobJump[job];
    const end = jobEnd[job];
    for (let k = jobBegin[job]; k < end; k++) {
      const slot = k + (jump & ((last - k) >> 31));
      const other = (slot < count ? slot : slot - count) * SLOT;
      const dx = x - slots[other + X];
      const dy = y - slots[other + Y];
      const reach = radius + slots[other + RADIUS];
      hitVisitor[hits] = circle;
      hitHost[hits] = other;
      hits += +(dx * dx + dy * dy <= reach * reach);
      if (hits < MAX_HITS) continue;
      handIn(scan, hits);
      hits = 0;
    }
  }
  handIn(scan, hits);
  budget.spent += tests;
  budget.jobs += jobs;
  return !budget.isBlown(collector.count);
}

function handIn({ visitors, host, collector, budget }: Scan, hits: number): void {
  const own = visitors.slots;
  const { slots } = host;
  for (let hit = 0; hit < hits; hit++) collector.offer(own[hitVisitor[hit] + ID] | 0, slots[hitHost[hit] + ID] | 0);
  if (collector.scene.swept) budget.spent += hits * TESTS_PER_SWEEP;
}
