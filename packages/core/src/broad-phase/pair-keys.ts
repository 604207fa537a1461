import { withRoom } from "../math/arrays.ts";
import type { Pairs } from "./pairs.ts";

/** A pair is one number, a × this + b, so that a native sort puts them in order. */
const ID_LIMIT = 0x4000000;

/** Pairs in any order, to be merged into a sorted list. */
export class PairKeys {
  length = 0;
  #keys: Float64Array = new Float64Array(0);

  add(one: number, other: number): void {
    if (this.length === this.#keys.length) this.#keys = withRoom(this.#keys, this.length + 1);
    this.#keys[this.length++] = Math.min(one, other) * ID_LIMIT + Math.max(one, other);
  }

  /** Moves those that `pairs` lacks into it, each once and with its time. */
  mergeInto(pairs: Pairs, timeOf: (a: number, b: number) => number): void {
    const keys = this.#keys.subarray(0, this.length).sort();
    const count = this.#keepNew(keys, pairs);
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
      time[at] = timeOf(a[at], b[at]);
    }
    pairs.length += count;
    this.length = 0;
  }

  #keepNew(keys: Float64Array, { a, b, length }: Pairs): number {
    let count = 0;
    for (let next = 0, old = 0; next < keys.length; next++) {
      const key = keys[next];
      while (old < length && a[old] * ID_LIMIT + b[old] < key) old++;
      const isKnown = (old < length && a[old] * ID_LIMIT + b[old] === key) || (count > 0 && keys[count - 1] === key);
      if (!isKnown) keys[count++] = key;
    }
    return count;
  }
}
