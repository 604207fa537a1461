import { withRoom } from "../math/arrays.ts";

/** An entry is its item, the next entry in its bucket, and that bucket. */
const ENTRY = 3;

/**
 * A priority queue for whole keys that never fall below the last one taken, and are less than `span` above it (Dial's). Each
 * operation takes constant time, and of equal keys the latest comes first.
 */
export class BucketQueue {
  /** Of the item that was taken last. */
  key = 0;
  /** By key, modulo their number: the first entry, or 0. */
  readonly #buckets: Int32Array;
  #entries: Int32Array = new Int32Array(0);
  #end = ENTRY;
  #size = 0;

  constructor(span: number) {
    this.#buckets = new Int32Array(1 << (32 - Math.clz32(span)));
  }

  /** Empties it. No key is to be below this one. */
  restart(key: number): void {
    for (let at = ENTRY; at < this.#end && this.#size > 0; at += ENTRY) this.#buckets[this.#entries[at + 2]] = 0;
    this.key = key;
    this.#end = ENTRY;
    this.#size = 0;
  }

  push(item: number, key: number): void {
    const at = this.#end;
    const bucket = Math.max(key, this.key) & (this.#buckets.length - 1);
    this.#end += ENTRY;
    this.#size++;
    if (this.#end > this.#entries.length) this.#entries = withRoom(this.#entries, 2 * this.#end);
    const entries = this.#entries;
    entries[at] = item;
    entries[at + 1] = this.#buckets[bucket];
    entries[at + 2] = bucket;
    this.#buckets[bucket] = at;
  }

  /** −1 if it is empty. */
  pop(): number {
    if (this.#size === 0) return -1;
    const buckets = this.#buckets;
    const mask = buckets.length - 1;
    let { key } = this;
    while (buckets[key & mask] === 0) key++;
    const at = buckets[key & mask];
    buckets[key & mask] = this.#entries[at + 1];
    this.key = key;
    this.#size--;
    return this.#entries[at];
  }
}
