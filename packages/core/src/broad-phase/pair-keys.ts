import { withRoom } from "../math/arrays.ts";
import type { Pairs } from "./pairs.ts";

/** A pair is one number, a × this + b, so that a native sort puts them in order. A marked one has a half added. */
const ID_LIMIT = 0x4000000;

type TimeOf = (a: number, b: number, isMarked: boolean) => number;

/** Pairs in any order, to be merged into a sorted list. */
export class PairKeys {
  length = 0;
  #keys: Float64Array = new Float64Array(0);
  #times: Float64Array = new Float64Array(0);

  add(one: number, other: number, isMarked = false): void {
    if (this.length === this.#keys.length) this.#keys = withRoom(this.#keys, this.length + 1);
    this.#keys[this.length++] = Math.min(one, other) * ID_LIMIT + Math.max(one, other) + 0.5 * +isMarked;
  }

  /** Moves those that `pairs` lacks into it, each once and with its time, unless that is negative. */
  mergeInto(pairs: Pairs, timeOf: TimeOf): void {
    const count = this.#keepNew(pairs, timeOf);
    const [keys, times] = [this.#keys, this.#times];
    pairs.reserve(pairs.length + count);
    const { a, b, time } = pairs;
    let old = pairs.length - 1;
    for (let next = count - 1; next >= 0; next--) {
      for (; old >= 0 && a[old] * ID_LIMIT + b[old] > keys[next]; old--) {
        a[old + next + 1] = a[old];
        b[old + next + 1] = b[old];
        time[old + next + 1] = time[old];
      }
      const at = old + next + 1;
      a[at] = keys[next] / ID_LIMIT;
      b[at] = keys[next] - a[at] * ID_LIMIT;
      time[at] = times[next];
    }
    pairs.length += count;
  }

  #keepNew({ a, b, length }: Pairs, timeOf: TimeOf): number {
    const keys = this.#keys.subarray(0, this.length).sort();
    this.#times = withRoom(this.#times, this.length);
    this.length = 0;
    let count = 0;
    for (let next = 0, old = 0, last = -1; next < keys.length; next++) {
      const key = Math.floor(keys[next]);
      while (old < length && a[old] * ID_LIMIT + b[old] < key) old++;
      if (key === last || (old < length && a[old] * ID_LIMIT + b[old] === key)) continue;
      last = key;
      const low = Math.floor(key / ID_LIMIT);
      this.#times[count] = timeOf(low, key - low * ID_LIMIT, keys[next] > key);
      if (this.#times[count] >= 0) keys[count++] = key;
    }
    return count;
  }
}
