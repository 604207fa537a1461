// The narrow phase: tests candidate pairs from the broad phase exactly, in batches, and keeps the contacts. A pair may
// be submitted more than once; duplicates are dropped when the list is sorted. The work budget is kept here too, so
// that a broad phase that does not suit the scene can be stopped.
import { type Circles, filtersMeet, MOST_CONTACTS } from "./circles.ts";
import { candidateProxies, candidateTags, sweepPairs } from "./lanes.ts";
import { bit, copyInts, type Floats, floats, higher, type Int, type Ints, ints, sift } from "./machine.ts";
import { BATCH, CELL_BITS } from "./quantised.ts";
import { sortPairs } from "./sort-pairs.ts";

/** In quantised tests: the cost of one exact test, and the budget that each contact adds. */
const EXACT_TEST_COST = 16;
const EARNED_PER_CONTACT = 200;
/** The minimum budget. A small scene finishes sooner than another broad phase could be set up. */
const ALWAYS_ALLOWED = 20_000;
/** Duplicates stay in the list until it is this long. */
const FIRST_COMPACTION = 1_000_000;

export class NarrowPhase {
  /** How many candidates in `candidateProxies` and `candidateTags` await the exact test. */
  waiting: Int = 0;
  /** Maps proxy indices to circle ids. Null when they are the same. */
  owners: Ints | null = null;
  checksFilters: boolean = false;
  /** The contacts: each one's lower id, and its higher. */
  a: Ints;
  b: Ints;
  length: Int = 0;
  spent: number = 0;
  stopped: boolean = false;
  /** It stopped at the limit on contacts, and not at the work budget. */
  overflowed: boolean = false;
  private readonly times: Floats = floats(2 * BATCH);
  private spare: Ints;
  private capacity: Int;
  private compactAt: Int;
  private allowance: number = ALWAYS_ALLOWED;
  private readonly maxContacts: Int;
  private readonly circles: Circles;

  constructor(circles: Circles, maxContacts: Int) {
    const capacity = circles.count + 2 * BATCH;
    this.circles = circles;
    this.maxContacts = maxContacts;
    this.capacity = capacity;
    this.a = ints(capacity);
    this.b = ints(capacity);
    this.spare = ints(2 * capacity);
    this.compactAt = maxContacts < FIRST_COMPACTION ? maxContacts : FIRST_COMPACTION;
  }

  allow(work: number): void {
    this.allowance = this.spent + work + ALWAYS_ALLOWED - 1.0 * EARNED_PER_CONTACT * this.length;
  }

  giveUp(): void {
    this.stopped = true;
  }

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.allowance + 1.0 * EARNED_PER_CONTACT * (this.length + this.waiting)) this.giveUp();
  }

  /** Tests the waiting candidates exactly, and keeps those that touch. */
  flush(): void {
    const count = this.waiting;
    this.waiting = 0;
    if (this.stopped) return;
    if (this.length + count > this.capacity) this.grow();
    const before = this.length;
    if (this.circles.sifted || this.circles.swept) this.nameCandidates(count);
    if (this.circles.sifted) this.keepSifted(count);
    else if (this.circles.swept) this.keepSwept(count);
    else this.keepTouching(count);
    if (this.checksFilters) this.keepMeeting(before);
    if (this.length > this.compactAt) this.compact();
    this.spend(count * EXACT_TEST_COST);
  }

  /** Sorts the contacts, drops duplicates, and checks their number against the limit. */
  compact(): void {
    const circles = this.circles;
    const before = this.length;
    const doubling = bit(circles.sifted);
    this.length = sortPairs(this.a, this.b, this.spare, before, ((circles.ids[circles.count - 1] + 1) << doubling) - 1);
    this.allowance += 1.0 * EARNED_PER_CONTACT * (before - this.length);
    // The next compaction is late enough that sorting does not dominate, but not far past the limit.
    const next =
      this.length < this.maxContacts >> 2
        ? 4 * this.length
        : higher(this.maxContacts, this.length) + (this.length >> 2);
    if (next > this.compactAt) this.compactAt = next;
    let sure = this.length;
    for (let i = 0; i < this.length && sure > this.maxContacts; i++) sure -= this.b[i] & doubling;
    if (sure <= this.maxContacts && this.length <= MOST_CONTACTS) return;
    this.overflowed = true;
    this.stopped = true;
  }

  /** The time of impact of each contact in a swept scene. Call it after `compact`. */
  findTimes(): Floats {
    const times = floats(this.length + 1);
    sweepPairs(this.circles, this.a, this.b, this.length, times);
    return times;
  }

  private grow(): void {
    const a = this.a;
    const b = this.b;
    this.capacity *= 2;
    this.a = ints(this.capacity);
    this.b = ints(this.capacity);
    this.spare = ints(2 * this.capacity);
    copyInts(a, 0, this.a, 0, this.length);
    copyInts(b, 0, this.b, 0, this.length);
  }

  /** Two loops with no branch, so that the first one's cache misses overlap. */
  private keepTouching(count: Int): void {
    const x = this.circles.x;
    const y = this.circles.y;
    const radius = this.circles.radius;
    const verdicts = this.spare;
    for (let i = 0; i < count; i++) {
      const first = candidateProxies[i];
      const second = candidateTags[i] >>> CELL_BITS;
      const dx = x[first] - x[second];
      const dy = y[first] - y[second];
      const reach = radius[first] + radius[second];
      verdicts[i] = bit(dx * dx + dy * dy <= reach * reach) & bit(first !== second);
    }
    const a = this.a;
    const b = this.b;
    let length = this.length;
    for (let i = 0; i < count; i++) {
      const first = candidateProxies[i];
      const second = candidateTags[i] >>> CELL_BITS;
      const last = higher(first, second);
      a[length] = first ^ second ^ last;
      b[length] = last;
      length += verdicts[i];
    }
    this.length = length;
  }

  private keepSifted(count: Int): void {
    const verdicts = this.spare;
    sift(candidateProxies, candidateTags, verdicts, count);
    const a = this.a;
    const b = this.b;
    let length = this.length;
    for (let i = 0; i < count; i++) {
      a[length] = candidateProxies[i];
      b[length] = 2 * candidateTags[i] + verdicts[i];
      length += bit(verdicts[i] >= 0);
    }
    this.length = length;
  }

  /** Turns the candidates into ids, the lower first. */
  private nameCandidates(count: Int): void {
    const owners = this.owners;
    for (let i = 0; i < count; i++) {
      const first = owners ? owners[candidateProxies[i]] : candidateProxies[i];
      const second = owners ? owners[candidateTags[i] >>> CELL_BITS] : candidateTags[i] >>> CELL_BITS;
      candidateTags[i] = higher(first, second);
      candidateProxies[i] = first ^ second ^ candidateTags[i];
    }
  }

  /** Most candidates fail, unpredictably. To avoid a branch, each is written, and the length advances only on a hit. */
  private keepSwept(count: Int): void {
    const times = this.times;
    sweepPairs(this.circles, candidateProxies, candidateTags, count, times);
    const a = this.a;
    const b = this.b;
    let length = this.length;
    for (let i = 0; i < count; i++) {
      const first = candidateProxies[i];
      const second = candidateTags[i];
      const touches = bit(times[i] >= 0) & bit(first !== second);
      a[length] = first;
      b[length] = second;
      length += touches;
    }
    this.length = length;
  }

  private keepMeeting(from: Int): void {
    const layer = this.circles.layer;
    const mask = this.circles.mask;
    const end = this.length;
    this.length = from;
    for (let i = from; i < end; i++) {
      const a = this.a[i];
      const b = this.b[i];
      const other = b >> bit(this.circles.sifted);
      if (!filtersMeet(layer[a], mask[a], layer[other], mask[other])) continue;
      this.a[this.length] = a;
      this.b[this.length++] = b;
    }
  }
}
