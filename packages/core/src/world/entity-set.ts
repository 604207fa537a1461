import type { Entity } from "./entity.ts";

/** A set of entities, a bit each. It has no history: equal sets list their members alike. */
export class EntitySet {
  readonly #words: Int32Array;
  /** Words from here on have never had a bit set, so costs follow use and not capacity. */
  #used = 0;
  size = 0;
  /** Counts the changes, for those who keep a list of the members. */
  version = 0;

  constructor(capacity: number) {
    this.#words = new Int32Array((capacity >>> 5) + 1);
  }

  has(entity: Entity): boolean {
    return (this.#words[entity >>> 5] & (1 << entity)) !== 0;
  }

  add(entity: Entity): void {
    if (this.has(entity)) return;
    this.#words[entity >>> 5] |= 1 << entity;
    this.#used = Math.max(this.#used, (entity >>> 5) + 1);
    this.size++;
    this.version++;
  }

  delete(entity: Entity): void {
    if (!this.has(entity)) return;
    this.#words[entity >>> 5] &= ~(1 << entity);
    this.size--;
    this.version++;
  }

  /** No member is as high as this. */
  get limit(): number {
    return this.#used << 5;
  }

  /** The lowest id from `from` on that is not a member. It may be past the capacity. */
  firstGap(from: Entity): Entity {
    let entity = from;
    while (entity < this.limit && this.has(entity)) {
      entity = this.#words[entity >>> 5] === -1 ? (entity | 31) + 1 : entity + 1;
    }
    return entity;
  }

  /** Writes the members of all the sets in ascending order, and returns how many there are. */
  static intersect(sets: readonly EntitySet[], into: Uint32Array): number {
    const first = sets[0].#words;
    const used = sets[0].#used;
    let count = 0;
    for (let index = 0; index < used; index++) {
      let word = first[index];
      for (let i = 1; i < sets.length && word !== 0; i++) word &= sets[i].#words[index];
      for (; word !== 0; word &= word - 1) into[count++] = (index << 5) + 31 - Math.clz32(word & -word);
    }
    return count;
  }
}
