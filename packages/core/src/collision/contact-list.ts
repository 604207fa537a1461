import type { Pairs } from "../broad-phase/pairs.ts";
import type { Cell } from "../geometry/grid.ts";
import { NONE } from "../world/entity.ts";

/** Two colliders that touch. */
export interface Contact {
  readonly a: number;
  readonly b: number;
  /** The fraction of the tick at first touch, from 0 to 1; 1 with `swept: false`. */
  readonly time: number;
  /** Only for a wall, which `firstHits` can report, with `NONE` for b. */
  readonly cell?: Cell;
}

/**
 * Touching pairs. Iterate it in rules; read its columns in hot loops.
 *
 * Iteration skips a pair as soon as either entity is despawned; `length` and the columns stay as
 * they were when the list was made. The next search uses the list's memory again, and reading it
 * after that is an error: copy what you want to keep, with `[...list]`.
 */
export interface ContactList extends Iterable<Contact> {
  readonly length: number;
  readonly a: Readonly<Uint32Array>;
  readonly b: Readonly<Uint32Array>;
  readonly time: Readonly<Float64Array>;
}

/** A read-only window on `Pairs`. */
export class PairsView implements ContactList {
  readonly length: number;
  readonly #pairs: Pairs;
  readonly #edition: number;
  // Made when first asked for, as they would cost a small search a tenth of its time.
  #a: Uint32Array | undefined;
  #b: Uint32Array | undefined;
  #time: Float64Array | undefined;
  readonly #isPresent: ((id: number) => boolean) | undefined;
  /** By a, for the pairs whose b is a wall. */
  readonly #cells: ReadonlyMap<number, Cell> | undefined;

  constructor(pairs: Pairs, isPresent?: (id: number) => boolean, cells?: ReadonlyMap<number, Cell>) {
    this.length = pairs.length;
    this.#pairs = pairs;
    this.#edition = pairs.edition;
    this.#isPresent = isPresent;
    this.#cells = cells;
  }

  get a(): Uint32Array {
    this.#checkCurrent();
    this.#a ??= this.#pairs.a.subarray(0, this.length);
    return this.#a;
  }

  get b(): Uint32Array {
    this.#checkCurrent();
    this.#b ??= this.#pairs.b.subarray(0, this.length);
    return this.#b;
  }

  get time(): Float64Array {
    this.#checkCurrent();
    this.#time ??= this.#pairs.time.subarray(0, this.length);
    return this.#time;
  }

  *[Symbol.iterator](): Iterator<Contact> {
    const isPresent = this.#isPresent;
    for (let i = 0; i < this.length; i++) {
      this.#checkCurrent();
      const { a, b, time } = this.#pairs;
      const cell = b[i] === NONE ? this.#cells?.get(a[i]) : undefined;
      if (isPresent && !(isPresent(a[i]) && (cell || isPresent(b[i])))) continue;
      yield cell ? { a: a[i], b: NONE, time: time[i], cell } : { a: a[i], b: b[i], time: time[i] };
    }
  }

  #checkCurrent(): void {
    if (this.#pairs.edition !== this.#edition) {
      throw new Error("This contact list was replaced by a later search. To keep one, copy it: [...list].");
    }
  }
}
