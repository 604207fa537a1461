// A few compressed bytes can stand for millions of objects. So whatever reads data counts its JSON
// values before it makes them, weighted by the memory that they take, and stops at a limit. Writers
// count in the same way, so that they store nothing that could not be opened.
import { MAX_DEPTH } from "../checks/json.ts";
import { isIndex } from "./copy-data.ts";
import { tooLarge } from "./format-error.ts";

/** In all of a replay, or in a snapshot's state. */
export const MAX_VALUES = 8_000_000;
/** In the names of a snapshot's game, components and fields. */
export const MAX_HEADING_VALUES = 1_000_000;

/** Each value counts as one. These are on top of that. */
const FOR_A_CONTAINER = 3;
const FOR_A_NEW_KEY = 8;
const CHARACTERS_TO_A_VALUE = 16;
/** For a string, and for a number that an engine cannot keep in the slot that holds it. */
const FOR_A_BOX = 1;
/** An engine keeps further keys in a hash table, and those that are numbers in a table of their own. */
const INLINE_KEYS = 16;
const FOR_A_HASHED_KEY = 3;
const FOR_A_TABLE_OF_INDICES = 9;

export class ValueMeter {
  total = 0;
  /** For a reader that bounds those too: how many it has read, however often it read each. */
  bytes = 0;
  readonly #noun: string;
  readonly #keys = new Set<string>();
  /** Of the piece of data that is being counted. */
  #piece = { what: "", limit: MAX_VALUES, from: 0 };
  /** For each open container: the total as it opened, the deepest level that has been reached in it, and its keys. */
  readonly #openedAt: number[] = [];
  readonly #deepest: number[] = [];
  readonly #keyCounts: number[] = [];
  readonly #hasIndices: boolean[] = [];
  /** For each closed one, in the order of closing: all that it counted for, and how many levels it has. */
  readonly #sizes: number[] = [];
  readonly #heights: number[] = [];

  constructor(noun: string) {
    this.#noun = noun;
  }

  /** Starts on one piece of data, which may have a lower limit of its own. */
  begin(what = "", limit: number = MAX_VALUES): this {
    this.#piece = { what, limit, from: this.total };
    this.#sizes.length = this.#heights.length = 0;
    this.add(1);
    return this;
  }

  add(values: number): void {
    this.total += values;
    if (this.total > MAX_VALUES) throw tooLarge(this.#noun, "JSON values", MAX_VALUES, "more");
    const { what, limit, from } = this.#piece;
    if (this.total - from > limit) throw tooLarge(this.#noun, `JSON values in ${what}`, limit, "more");
  }

  addString(length: number): void {
    this.add(FOR_A_BOX + Math.floor(length / CHARACTERS_TO_A_VALUE));
  }

  addNumber(value: number): void {
    if (!Object.is(value | 0, value)) this.add(FOR_A_BOX);
  }

  addKey(key: string): void {
    const depth = this.#openedAt.length;
    const isHashed = ++this.#keyCounts[depth] > INLINE_KEYS || isIndex(key);
    if (isIndex(key) && !this.#hasIndices[depth]) {
      this.#hasIndices[depth] = true;
      this.add(FOR_A_TABLE_OF_INDICES);
    }
    // A name that has not been met costs an engine a new layout of object.
    const forName = this.#keys.has(key) ? 0 : FOR_A_NEW_KEY;
    this.add(forName + (isHashed ? FOR_A_HASHED_KEY : 0) + Math.floor(key.length / CHARACTERS_TO_A_VALUE));
    this.#keys.add(key);
  }

  /** Enters an array or an object. False if that is too deep. */
  open(): boolean {
    this.#deepest.push(this.#openedAt.push(this.total));
    this.#keyCounts[this.#openedAt.length] = 0;
    this.#hasIndices[this.#openedAt.length] = false;
    this.add(FOR_A_CONTAINER);
    return this.#openedAt.length <= MAX_DEPTH;
  }

  /** False if none is open. */
  close(): boolean {
    if (this.#openedAt.length === 0) return false;
    this.#sizes.push(this.total - (this.#openedAt.pop() as number));
    const height = (this.#deepest.pop() as number) - this.#openedAt.length;
    this.#heights.push(height);
    return this.#reach(height);
  }

  /** A shared container counts in full each time, as a checksum walks it each time. False if it is too deep here. */
  repeat(index: number): boolean {
    this.add(this.#sizes[index]);
    return this.#reach(this.#heights[index]);
  }

  #reach(height: number): boolean {
    const depth = this.#openedAt.length;
    if (depth > 0) this.#deepest[depth - 1] = Math.max(this.#deepest[depth - 1], depth + height);
    return depth + height <= MAX_DEPTH;
  }
}
