// The state section of `collisions({ events: true })`: the contacts that have begun and not ended.
//
// Saved as their number, then for each the step from the last a, the step from a to b, and the two
// archetypes. Those are numbered as they first come, and then list their components by name. With
// no open contacts nothing at all is written.
import type { ByteReader } from "../format/byte-reader.ts";
import type { ByteWriter } from "../format/byte-writer.ts";
import { canonicalNames } from "../format/canonical-json.ts";
import { Collider } from "../shape/collider.ts";
import { type Difference, diffJson } from "../world/difference.ts";
import type { Entity } from "../world/entity.ts";
import { addSection, type LoadContext, type SectionType, type StateSection } from "../world/section.ts";
import type { Store } from "../world/store.ts";
import { Archetype, ArchetypePairs } from "./archetype-pairs.ts";

export const OPEN_CONTACTS: SectionType<OpenContacts> = /* @__PURE__ */ addSection(Collider, {
  tag: "open contacts",
  create: (store) => new OpenContacts(store),
});

export class OpenContacts implements StateSection<ArchetypePairs> {
  /** Sorted by (a, b). */
  pairs: ArchetypePairs = new ArchetypePairs();
  readonly #store: Store;
  readonly #empty = new Archetype([]);

  constructor(store: Store) {
    this.#store = store;
  }

  archetypeOf(entity: Entity): Archetype {
    const { tables } = this.#store;
    let archetype = this.#empty;
    for (let i = 0; i < tables.length; i++) {
      if (tables[i].members.has(entity)) archetype = archetype.with(tables[i]);
    }
    return archetype;
  }

  save(writer: ByteWriter): void {
    const { a, b, archetypesA, archetypesB, length } = this.pairs;
    if (length === 0) return;
    const numbers = new Map<Archetype, number>();
    const writeArchetype = (archetype: Archetype): void => {
      writer.count(numbers.get(archetype) ?? numbers.size);
      if (numbers.has(archetype)) return;
      numbers.set(archetype, numbers.size);
      writer.text(canonicalNames(archetype.names));
    };
    writer.count(length);
    for (let i = 0; i < length; i++) {
      writer.count(a[i] - (i > 0 ? a[i - 1] : 0));
      writer.count(b[i] - a[i]);
      writeArchetype(archetypesA[i]);
      writeArchetype(archetypesB[i]);
    }
  }

  load(reader: ByteReader, context: LoadContext): () => void {
    const pairs = new ArchetypePairs();
    const archetypes: Archetype[] = [];
    const readArchetype = (): Archetype => {
      const number = reader.count();
      if (number === archetypes.length) archetypes.push(this.#readNames(reader, context));
      if (number >= archetypes.length) throw reader.damaged("a contact in it is of an unknown kind");
      return archetypes[number];
    };
    for (let left = reader.left > 0 ? reader.count() : 0, a = 0, b = 0; left > 0; left--) {
      const [step, span] = [reader.count(), reader.count()];
      if (span === 0 || (step === 0 && a + span <= b)) throw reader.damaged("its contacts are out of order");
      a += step;
      b = a + span;
      if (!context.isTaken(a) || !context.isTaken(b)) throw reader.damaged("a contact in it is of no entity");
      pairs.add(a, b, 1, readArchetype(), readArchetype());
    }
    return () => {
      this.pairs = pairs;
    };
  }

  copy(copy: ArchetypePairs = new ArchetypePairs()): ArchetypePairs {
    copy.copy(this.pairs);
    return copy;
  }

  rewind(copy: ArchetypePairs): void {
    this.pairs.copy(copy);
  }

  hash(writer: ByteWriter): void {
    this.save(writer);
  }

  compare(other: this): Difference | undefined {
    return diffJson("contacts that have begun", this.#list(), other.#list());
  }

  /** A dead entity's contacts have yet to be reported as ended. */
  holdIds(held: Set<Entity>): void {
    const { alive } = this.#store.idPool;
    const { a, b, length } = this.pairs;
    for (let i = 0; i < length; i++) {
      if (!alive.has(a[i])) held.add(a[i]);
      if (!alive.has(b[i])) held.add(b[i]);
    }
  }

  #readNames(reader: ByteReader, context: LoadContext): Archetype {
    const names = context.readJson(reader);
    if (!Array.isArray(names)) throw reader.damaged("a contact in it is of an unknown kind");
    const left = new Set(names);
    const named = this.#store.tables.filter(({ component }) => left.delete(component.name));
    for (const name of left) {
      if (typeof name !== "string") throw reader.damaged("a contact in it is of an unknown kind");
      context.unmatched(name);
    }
    return named.reduce((archetype, table) => archetype.with(table), this.#empty);
  }

  #list(): unknown[] {
    const { a, b, archetypesA, archetypesB, length } = this.pairs;
    return Array.from({ length }, (_, i) => ({
      a: a[i],
      b: b[i],
      aHad: archetypesA[i].names,
      bHad: archetypesB[i].names,
    }));
  }
}
