// The state section of `physics`: its contacts, the loads that start the next solve, and who is asleep. While the kernel
// has the world, the section is there, and is fetched only when something asks for it.
//
// Saved as a 0, the number of its format, and then each record of `kernel/records.ts`: its whole numbers and its floats.
import type { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import { withRoom } from "../math/arrays.ts";
import type { Holder } from "../shape/features.ts";
import { type Difference, diffValues } from "../world/difference.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { LoadContext, SectionType, StateSection } from "../world/section.ts";
import type { Store } from "../world/store.ts";
import * as at from "./kernel/records.ts";
import { readFirstFormat } from "./state-format-1.ts";

export const PHYSICS_STATE: SectionType<PhysicsState> = {
  tag: "body contacts",
  create: (store) => new PhysicsState(store),
};

const FORMAT = 2;
/** Past any force or place that a world can have. */
const LARGEST = 1e100;
const KINDS = ["body", "contact", "joint", "drop"];

interface Records {
  values: Float64Array;
  length: number;
}

export class PhysicsState implements StateSection<Records> {
  /** Counts the changes that the kernel does not know of. */
  edition = 0;
  /** The epoch in which `physics` last ran. */
  epoch = -1;
  /** Gives what the kernel has, if that is newer. */
  fetch: (() => Float64Array) | undefined;
  readonly #store: Store;
  readonly #records: Records = { values: new Float64Array(0), length: 0 };
  /** Those that have lost their `Body` or their life, and whose records are still to be taken out. */
  readonly #gone = new Set<Entity>();

  constructor(store: Store) {
    this.#store = store;
  }

  get records(): Readonly<Records> {
    this.settle();
    return this.#records;
  }

  /** Brings the records up to date. */
  settle(): void {
    if (this.fetch) copyInto(this.#records, this.fetch());
    this.fetch = undefined;
    if (this.#gone.size === 0) return;
    this.#keep((entity) => !this.#gone.has(entity));
    this.#gone.clear();
  }

  /** Puts these after the first `kept` numbers. */
  replace(values: Float64Array | readonly number[], kept = 0): void {
    if (kept === 0) this.leaveWith(undefined);
    copyInto(this.#records, values, kept);
    this.edition++;
  }

  /** After a tick of the kernel's. */
  leaveWith(fetch: (() => Float64Array) | undefined): void {
    this.fetch = fetch;
    if (this.#gone.size > 0) this.#gone.clear();
  }

  /** So that a new entity does not take over the contacts of a dead one. */
  forget(entity: Entity): void {
    if (this.fetch || this.#records.length > 0) this.#gone.add(entity);
  }

  /** Calls `visit` with where each record of a kind begins. */
  forEach(kind: number, visit: (values: Float64Array, start: number) => void): void {
    const { values, length } = this.records;
    for (let i = 0; i < length; i += at.lengthOf(values[i])) if (values[i] === kind) visit(values, i);
  }

  listHeld(visit: Parameters<Holder>[0]): void {
    const isCurrent = this.epoch === this.#store.epoch;
    this.forEach(at.CONTACT, (values, i) => {
      if (values[i + at.OTHER] !== NONE) visit(values[i + at.ENTITY], values[i + at.OTHER], isCurrent);
    });
  }

  save(writer: ByteWriter): void {
    const { values, length } = this.records;
    if (length === 0) return;
    writer.count(0);
    writer.count(FORMAT);
    for (let i = 0; i < length; ) {
      const [wholeEnd, end] = [i + at.wholeLengthOf(values[i]), i + at.lengthOf(values[i])];
      while (i < wholeEnd) writer.count(values[i++]);
      while (i < end) writer.float(values[i++]);
    }
  }

  load(reader: ByteReader, { isTaken }: LoadContext): () => void {
    // The first format begins with an entity, which is never 0.
    const values = reader.left > 0 && reader.fork().count() === 0 ? readRecords(reader) : readFirstFormat(reader);
    if (!values.every((value) => Math.abs(value) <= LARGEST)) throw reader.damaged("a contact in it is out of range");
    for (let i = 0; i < values.length; i += at.lengthOf(values[i])) {
      const [entity, other] = [values[i + at.ENTITY], values[i] === at.CONTACT ? values[i + at.OTHER] : NONE];
      if (!isTaken(entity) || other === entity || (other !== NONE && !isTaken(other))) {
        throw reader.damaged("a contact in it is of no entity");
      }
    }
    return () => {
      this.replace(values);
      this.#keep((entity) => entity === NONE || this.#store.idPool.isAlive(entity));
    };
  }

  copy(copy: Records = { values: new Float64Array(0), length: 0 }): Records {
    const { values, length } = this.records;
    copy.length = 0;
    if (length > 0) copyInto(copy, values.subarray(0, length));
    return copy;
  }

  rewind({ values, length }: Records): void {
    this.replace(values.subarray(0, length));
  }

  hash(writer: ByteWriter): void {
    this.save(writer);
  }

  compare(section: this): Difference | undefined {
    const [{ values, length }, other] = [this.records, section.records];
    for (let start = 0; start < Math.min(length, other.length); start += at.lengthOf(values[start])) {
      for (let i = start; i < start + at.lengthOf(values[start]); i++) {
        if (Object.is(values[i], other.values[i])) continue;
        const where = `number ${i - start} of what physics keeps of a ${KINDS[values[start]]}`;
        return diffValues(`${where} of entity ${values[start + at.ENTITY]}`, values[i], other.values[i]);
      }
    }
    return diffValues("how many numbers physics keeps", length, other.length);
  }

  #keep(isKept: (entity: Entity) => boolean): void {
    const { values, length } = this.#records;
    let end = 0;
    for (let i = 0, size = 0; i < length; i += size) {
      size = at.lengthOf(values[i]);
      if (!isKept(values[i + at.ENTITY]) || (values[i] === at.CONTACT && !isKept(values[i + at.OTHER]))) continue;
      if (end < i) values.copyWithin(end, i, i + size);
      end += size;
    }
    this.#records.length = end;
  }
}

function copyInto(records: Records, values: Float64Array | readonly number[], start = 0): void {
  records.length = start + values.length;
  records.values = withRoom(records.values, records.length);
  records.values.set(values, start);
}

function readRecords(reader: ByteReader): number[] {
  reader.count();
  if (reader.count() !== FORMAT) throw reader.damaged("its contacts are in a format that is not known");
  const values: number[] = [];
  while (reader.left > 0) {
    const kind = reader.count();
    values.push(kind);
    for (let i = 1; i < at.lengthOf(kind); i++) {
      const isWhole = i < at.wholeLengthOf(kind);
      const value = isWhole ? reader.count() : reader.float();
      if (kind > at.DROP || (isWhole && value > 0x7fffffff)) throw reader.damaged("a contact in it is out of range");
      values.push(value);
    }
  }
  return values;
}

/** The world's game must list `Body`. */
export function physicsStateOf(store: Store): PhysicsState {
  return store.section(PHYSICS_STATE) as PhysicsState;
}
