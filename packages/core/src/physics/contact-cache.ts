// The state section of `physics`: the contacts of its latest tick. They hold the impulses that start the next solve,
// and say who is asleep, crushed or dropping through a platform.
//
// Saved row by row to the end of the section: its counts, then its floats.
import type { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import type { Holder } from "../shape/features.ts";
import { type Difference, diffValues } from "../world/difference.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { LoadContext, SectionType, StateSection } from "../world/section.ts";
import type { Store } from "../world/store.ts";
import { A, ALL_FLAGS, B, ContactTable, DROPPING, FLAGS, HELD, PUSH, ROW, SIDE } from "./contact-table.ts";

export const CONTACT_CACHE: SectionType<ContactCache> = {
  tag: "body contacts",
  create: (store) => new ContactCache(store),
};

const WORD_NAMES = ["a", "b", "side", "flags", "calm ticks", "cell.x", "cell.y"];
const FLOAT_NAMES = ["normal.x", "normal.y", "gap", "impulse", "load", "friction load", "lift"];

class ContactCache implements StateSection<ContactTable> {
  contacts: ContactTable = new ContactTable();
  readonly #store: Store;
  /** Once `physics` has run in a tick, the contacts that the tick began with. */
  #before = new ContactTable();
  #epoch = -1;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Those of the tick before, for every `physics` system in this one. */
  get previous(): ContactTable {
    return this.#epoch === this.#store.epoch ? this.#before : this.contacts;
  }

  /** The table to write this tick's contacts to. */
  open(): ContactTable {
    if (this.#epoch === this.#store.epoch) return this.contacts;
    this.#epoch = this.#store.epoch;
    const spare = this.#before;
    this.#before = this.contacts;
    this.contacts = spare;
    spare.clear();
    return spare;
  }

  listHeld(visit: Parameters<Holder>[0]): void {
    const { words, end } = this.contacts;
    const isCurrent = this.#epoch === this.#store.epoch;
    for (let row = 0; row < end; row += ROW) {
      if (words[row + B] !== NONE && (words[row + FLAGS] & HELD) !== 0)
        visit(words[row + A], words[row + B], isCurrent);
    }
  }

  save(writer: ByteWriter): void {
    const { words, floats, end } = this.contacts;
    for (let row = 0; row < end; row += ROW) {
      for (let i = 0; i < ROW; i++) writer.count(words[row + i]);
      for (let i = 0; i < ROW; i++) writer.float(floats[row + i]);
    }
  }

  load(reader: ByteReader, { isTaken }: LoadContext): () => void {
    const table = new ContactTable();
    while (reader.left > 0) {
      const words = WORD_NAMES.map(() => reader.count());
      const floats = FLOAT_NAMES.map(() => reader.float());
      const [a, b, side] = [words[A], words[B], words[SIDE]];
      const isOfTwo = isTaken(a) && (b === NONE ? side > 0 && side <= DROPPING : side === 0 && b !== a && isTaken(b));
      if (!isOfTwo) throw reader.damaged("a contact in it is of no entity");
      if (words[FLAGS] > ALL_FLAGS || Math.max(...words) > 0xffffffff || floats[PUSH] < 0) {
        throw reader.damaged("a contact in it is out of range");
      }
      if (table.find(a, b, side) >= 0) throw reader.damaged("a contact is in it twice");
      const row = table.add(a, b, side);
      table.words.set(words, row);
      table.floats.set(floats, row);
    }
    return () => {
      this.contacts = table;
    };
  }

  copy(copy: ContactTable = new ContactTable()): ContactTable {
    copy.copy(this.contacts);
    return copy;
  }

  rewind(copy: ContactTable): void {
    this.contacts.copy(copy);
  }

  hash(writer: ByteWriter): void {
    this.save(writer);
  }

  compare({ contacts: other }: this): Difference | undefined {
    const { words, floats, end } = this.contacts;
    for (let at = 0; at < Math.min(end, other.end); at++) {
      if (words[at] === other.words[at] && Object.is(floats[at], other.floats[at])) continue;
      const field = at % ROW;
      const where = `the body contact of entities ${words[at - field + A]} and ${words[at - field + B]}`;
      return (
        diffValues(`${where}, ${WORD_NAMES[field]}`, words[at], other.words[at]) ??
        diffValues(`${where}, ${FLOAT_NAMES[field]}`, floats[at], other.floats[at])
      );
    }
    return diffValues("the number of body contacts", end / ROW, other.end / ROW);
  }

  /** So that a new entity does not take over the contacts of a dead one. */
  holdIds(held: Set<Entity>): void {
    const { alive } = this.#store.idPool;
    const { words, end } = this.contacts;
    for (let row = 0; row < end; row += ROW) {
      if (!alive.has(words[row + A])) held.add(words[row + A]);
      if (words[row + B] !== NONE && !alive.has(words[row + B])) held.add(words[row + B]);
    }
  }
}

/** The world's game must list `Body`. */
export function contactCacheOf(store: Store): ContactCache {
  return store.section(CONTACT_CACHE) as ContactCache;
}
