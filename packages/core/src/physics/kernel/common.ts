// The few containers and sums that the stages share.
import {
  type Floats,
  floats,
  greater,
  highWord,
  type Int,
  type Ints,
  ints,
  lesser,
  lowestBit,
  lowWord,
  type Slots,
  slots,
  times,
} from "./machine.ts";

export const HUGE: number = 1e300;

export class List<T> {
  length: Int = 0;
  room: Int = 16;
  items: Slots<T> = slots<T>(16);

  // @inline
  push(item: T): void {
    if (this.length === this.room) this.grow();
    this.items[this.length++] = item;
  }

  grow(): void {
    const longer = slots<T>(2 * this.room);
    for (let i = 0; i < this.room; i++) longer[i] = this.items[i];
    this.items = longer;
    this.room *= 2;
  }
}

/**
 * Makes objects many at a time, so that those which are taken in turn lie in turn in memory. Past a few megabytes, a
 * stage takes several times as long on objects that are scattered.
 */
export class Pool<T> {
  made: List<T> = new List<T>();
  /** Setting it to 0 gives them all back, as they are. */
  taken: Int = 0;
  make: () => T;

  constructor(make: () => T) {
    this.make = make;
  }

  take(): T {
    const made = this.made;
    for (let more = this.taken < made.length ? 0 : 4 + (made.length >> 2); more > 0; more--) made.push(this.make());
    return made.items[this.taken++];
  }
}

/** Numbers for the host to read. */
export class Output {
  length: Int = 0;
  room: Int = 16;
  values: Floats = floats(16);

  push(value: number): void {
    if (this.length === this.room) {
      const longer = floats(2 * this.room);
      for (let i = 0; i < this.room; i++) longer[i] = this.values[i];
      this.values = longer;
      this.room *= 2;
    }
    this.values[this.length++] = value;
  }
}

/** A set of entities, which lists them in ascending order whatever its history. */
export class IdSet {
  limit: Int;
  words: Ints;

  constructor(limit: Int) {
    this.limit = limit;
    this.words = ints((limit >> 5) + 1);
  }

  has(id: Int): boolean {
    return (this.words[id >> 5] & (1 << (id & 31))) !== 0;
  }

  add(id: Int): void {
    this.words[id >> 5] |= 1 << (id & 31);
  }

  remove(id: Int): void {
    this.words[id >> 5] &= ~(1 << (id & 31));
  }

  /** The lowest member above `id`, or 0. */
  after(id: Int): Int {
    let index = id >> 5;
    let word = this.words[index] & (-2 << (id & 31));
    while (word === 0) {
      if (++index > this.limit >> 5) return 0;
      word = this.words[index];
    }
    return (index << 5) + lowestBit(word);
  }
}

// @inline
export function clamp(value: number, low: number, high: number): number {
  return lesser(greater(value, low), high);
}

// @inline
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Folds a number into a hash. */
export function mix(hash: Int, value: number): Int {
  const first = times(hash ^ highWord(value), 0x2c1b3c6d);
  const second = times(first ^ (first >> 15) ^ lowWord(value), 0x297a2d39);
  return second ^ (second >> 13);
}

/** What `turnBy` last worked out. */
export let cosine: number = 1;
export let sine: number = 0;

/** Sums the series of both at once, with no division: the engine's `sin` and `cos` would cost more than a contact. */
export function turnBy(angle: number): void {
  const halves = Math.floor(angle * 0.3183098861837907 + 0.5);
  // Half of what is left, which is within ±π/4. π is in two parts, so that the first product is exact.
  const x = clamp(0.5 * (angle - halves * 3.1415926534682512 - halves * 1.2154201013012384e-10), -1, 1);
  const z = x * x;
  let s: number = 1.6059043836821613e-10 - z * 7.647163731819816e-13;
  s = -1.984126984126984e-4 + z * (2.7557319223985893e-6 + z * (-2.505210838544172e-8 + z * s));
  s = x + x * z * (-0.16666666666666666 + z * (0.008333333333333333 + z * s));
  const sign: number = 1 - 2 * (halves - 2 * Math.floor(0.5 * halves));
  cosine = sign * (1 - 2 * s * s);
  sine = sign * 2 * s * Math.sqrt(1 - s * s);
}
