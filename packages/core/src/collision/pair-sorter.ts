import { Pairs } from "./pairs.ts";

/** Fewer pairs than this are sorted by insertion. */
const FEW = 24;
const MAX_DIGIT_BITS = 11;
/** The radix sort moves this many pairs at a time: see `radixPass`. */
const BATCH = 4;
/** An id that sorts last on every digit. */
const PADDING = 0x7fffffff;

const cursors = /* @__PURE__ */ new Int32Array(1 << MAX_DIGIT_BITS);

/** Sorts pairs in place. It owns the scratch space, so sorting leaves no garbage. */
export class PairSorter {
  readonly #spare = new Pairs();

  /** By (a, b), where no id is above `highestId`. Unless `timed`, all times are equal and stay put. */
  sortByIds(pairs: Pairs, highestId: number, timed: boolean): void {
    if (pairs.length < FEW) {
      insertionSort(pairs);
      return;
    }
    const length = Math.ceil(pairs.length / BATCH) * BATCH;
    pairs.reserve(length);
    pairs.a.fill(PADDING, pairs.length, length);
    pairs.b.fill(PADDING, pairs.length, length);
    this.#spare.reserve(length);

    // Both ids take the same number of passes, so the last one ends in `pairs`.
    const idBits = 32 - Math.clz32(highestId);
    const digitBits = Math.ceil(idBits / Math.ceil(idBits / MAX_DIGIT_BITS));
    let [from, to] = [pairs, this.#spare];
    for (const byA of [false, true]) {
      for (let shift = 0; shift < idBits; shift += digitBits) {
        radixPass(from, to, byA, length, shift, (1 << digitBits) - 1, timed);
        [from, to] = [to, from];
      }
    }
  }

  /** By time, keeping the order of ties: a merge sort, there and back on each round. */
  sortByTime(pairs: Pairs): void {
    this.#spare.reserve(pairs.length);
    for (let width = 1; width < pairs.length; width *= 4) {
      mergeRuns(pairs, this.#spare, pairs.length, width);
      mergeRuns(this.#spare, pairs, pairs.length, width * 2);
    }
  }
}

function insertionSort({ a, b, time, length }: Pairs): void {
  for (let i = 1; i < length; i++) {
    const ownA = a[i];
    const ownB = b[i];
    const ownTime = time[i];
    let at = i;
    for (; at > 0 && (a[at - 1] > ownA || (a[at - 1] === ownA && b[at - 1] > ownB)); at--) {
      a[at] = a[at - 1];
      b[at] = b[at - 1];
      time[at] = time[at - 1];
    }
    a[at] = ownA;
    b[at] = ownB;
    time[at] = ownTime;
  }
}

/**
 * A stable sort by one digit of one id. It is unrolled because V8 checks an array and looks up its
 * memory once in each turn of a loop, which costs more than the move itself.
 */
function radixPass(
  from: Pairs,
  to: Pairs,
  byA: boolean,
  length: number,
  shift: number,
  mask: number,
  timed: boolean,
): void {
  const keys = byA ? from.a : from.b;
  const others = byA ? from.b : from.a;
  const toKeys = byA ? to.a : to.b;
  const toOthers = byA ? to.b : to.a;
  const times = from.time;
  const toTimes = to.time;
  placeCursors(keys, length, shift, mask);
  for (let i = 0; i < length; i += BATCH) {
    const key0 = keys[i];
    const key1 = keys[i + 1];
    const key2 = keys[i + 2];
    const key3 = keys[i + 3];
    const at0 = cursors[(key0 >>> shift) & mask]++;
    const at1 = cursors[(key1 >>> shift) & mask]++;
    const at2 = cursors[(key2 >>> shift) & mask]++;
    const at3 = cursors[(key3 >>> shift) & mask]++;
    toKeys[at0] = key0;
    toKeys[at1] = key1;
    toKeys[at2] = key2;
    toKeys[at3] = key3;
    toOthers[at0] = others[i];
    toOthers[at1] = others[i + 1];
    toOthers[at2] = others[i + 2];
    toOthers[at3] = others[i + 3];
    if (!timed) continue;
    toTimes[at0] = times[i];
    toTimes[at1] = times[i + 1];
    toTimes[at2] = times[i + 2];
    toTimes[at3] = times[i + 3];
  }
}

/** Points each digit's cursor at where its pairs will begin. */
function placeCursors(keys: Uint32Array, length: number, shift: number, mask: number): void {
  cursors.fill(0, 0, mask + 1);
  for (let i = 0; i < length; i += BATCH) {
    const key0 = keys[i];
    const key1 = keys[i + 1];
    const key2 = keys[i + 2];
    const key3 = keys[i + 3];
    cursors[(key0 >>> shift) & mask]++;
    cursors[(key1 >>> shift) & mask]++;
    cursors[(key2 >>> shift) & mask]++;
    cursors[(key3 >>> shift) & mask]++;
  }
  for (let digit = 0, total = 0; digit <= mask; digit++) {
    const count = cursors[digit];
    cursors[digit] = total;
    total += count;
  }
}

function mergeRuns(from: Pairs, to: Pairs, length: number, width: number): void {
  const { a, b, time } = from;
  for (let begin = 0; begin < length; begin += 2 * width) {
    const middle = Math.min(begin + width, length);
    const end = Math.min(middle + width, length);
    for (let at = begin, left = begin, right = middle; at < end; at++) {
      const next = right === end || (left < middle && time[left] <= time[right]) ? left++ : right++;
      to.a[at] = a[next];
      to.b[at] = b[next];
      to.time[at] = time[next];
    }
  }
}
