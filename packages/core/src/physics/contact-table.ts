// Contacts as they are kept from one tick to the next: rows of numbers, found by who touches whom.
import { withRoom } from "../math/arrays.ts";
import { type Entity, NONE } from "../world/entity.ts";

/** The length of a row, in `words` and in `floats`. A contact is named by its offset in both. */
export const ROW = 7;

// In `words`.
export const A = 0;
/** `NONE` for a wall. */
export const B = 1;
/** Tells a body's walls apart: 0 for an entity, and otherwise what `sideOf` gives. */
export const SIDE = 2;
export const FLAGS = 3;
/** For how many ticks its island has hardly moved. */
export const CALM = 4;
/** Of a grid. */
export const CELL_X = 5;
export const CELL_Y = 6;

// In `floats`.
export const NORMAL_X = 0;
export const NORMAL_Y = 1;
/** As the tick began. */
export const GAP = 2;
/** All that it passed in the tick, bounces included. */
export const IMPULSE = 3;
/** The lasting load along the normal and across it, from which the next solve starts. */
export const PUSH = 4;
export const RUB = 5;
/** What the move needed beyond that load, to undo overlaps. A deep pile takes several ticks to work it out. */
export const LIFT = 6;

/** `bodyContacts` lists it. Other contacts only touch. */
export const HELD = 1;
export const BEGAN = 2;
/** An immovable b has pressed into a, which had nowhere to go. */
export const CRUSHING = 4;
export const ALL_FLAGS = 7;

export const BOUNDS_SIDES = 1;
export const GRID_SIDES = 10;
/** Not a contact: a is dropping through what is one-way. */
export const DROPPING = 19;

/** One of nine numbers from `first` on, by the signs of a normal. */
export function sideOf(first: number, normalX: Float64Array, normalY: Float64Array, index: number): number {
  const across = +(normalX[index] > 0) - +(normalX[index] < 0);
  const down = +(normalY[index] > 0) - +(normalY[index] < 0);
  return first + 3 * down + across + 4;
}

export class ContactTable {
  words: Uint32Array = new Uint32Array(0);
  floats: Float64Array = new Float64Array(0);
  /** The offset after the last row. */
  end = 0;
  /** A hash table with linear probing: each row's offset plus 1. It holds the rows before `#indexed`. */
  #slots = new Int32Array(16);
  #indexed = 0;

  clear(): void {
    if (this.#indexed > 0) this.#slots.fill(0);
    this.words.fill(0, 0, this.end);
    this.floats.fill(0, 0, this.end);
    this.end = this.#indexed = 0;
  }

  /** Makes room for this many more rows. It may replace both arrays. */
  reserve(rows: number): void {
    this.words = withRoom(this.words, this.end + rows * ROW);
    this.floats = withRoom(this.floats, this.end + rows * ROW);
  }

  /** Returns the new row, whose other values are 0. */
  add(a: Entity, b: Entity, side: number): number {
    const row = this.end;
    if (row + ROW > this.words.length) this.reserve(1);
    this.end = row + ROW;
    const { words } = this;
    words[row + A] = a;
    words[row + B] = b;
    words[row + SIDE] = side;
    return row;
  }

  /** The row of these two, in either order; −1 if there is none. */
  find(a: Entity, b: Entity, side: number): number {
    if (this.#indexed < this.end) this.#index();
    const { words } = this;
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hashOf(a, b, side) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const row = slots[slot] - 1;
      const first = words[row + A];
      const second = words[row + B];
      if (((first === a && second === b) || (first === b && second === a)) && words[row + SIDE] === side) return row;
    }
    return -1;
  }

  markDropping(entity: Entity): void {
    if (this.find(entity, NONE, DROPPING) < 0) this.add(entity, NONE, DROPPING);
  }

  copy({ words, floats, end }: ContactTable): void {
    this.clear();
    this.append(words.subarray(0, end), floats.subarray(0, end));
  }

  append(words: Uint32Array, floats: Float64Array): void {
    this.reserve(words.length / ROW);
    this.words.set(words, this.end);
    this.floats.set(floats, this.end);
    this.end += words.length;
  }

  /** Moves another table's rows to the end of this. Nothing may have been looked up in the other. */
  take(other: ContactTable): void {
    const { words, floats, end } = other;
    if (this.end > 0) this.append(words.subarray(0, end), floats.subarray(0, end));
    else {
      Object.assign(other, { words: this.words, floats: this.floats, end: 0 });
      Object.assign(this, { words, floats, end });
    }
    other.clear();
  }

  #index(): void {
    // Under a third full, so that a search for a pair that is not there soon ends.
    if (this.#slots.length < (3 * this.end) / ROW) {
      this.#slots = new Int32Array(1 << (32 - Math.clz32((3 * this.end) / ROW)));
      this.#indexed = 0;
    }
    const { words, end } = this;
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let row = this.#indexed; row < end; row += ROW) {
      let slot = hashOf(words[row + A] | 0, words[row + B] | 0, words[row + SIDE] | 0) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = row + 1;
    }
    this.#indexed = end;
  }
}

function hashOf(a: Entity, b: Entity, side: number): number {
  const mixed = Math.imul(a ^ b ^ (side << 26), 0x85ebca6b) + Math.imul(a + b, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}
