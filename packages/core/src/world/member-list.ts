import { withRoom } from "../math/arrays.ts";
import type { Entity } from "./entity.ts";
import { type EntitySet, lowestIn } from "./entity-set.ts";
import type { Mask } from "./mask.ts";

const NO_IDS = /* @__PURE__ */ new Uint32Array(0);

/**
 * The entities that are in all of some sets and masks, in ascending order. It keeps a bit for each, and looks again only
 * at the words in which a source has changed. So a count after every spawn is cheap, and others' churn makes no new list.
 */
export class MemberList {
  readonly sets: readonly EntitySet[];
  readonly masks: readonly Mask[];
  /** The sets, and those behind the masks; and the version of each when `#words` were last right. */
  readonly #sources: readonly EntitySet[];
  readonly #versions: number[];
  #words: Int32Array = new Int32Array(0);
  #size = 0;
  #edition = 0;
  #runBuffer: Uint32Array = NO_IDS;
  #runs: Uint32Array = NO_IDS;
  #runsAt = 0;
  #idBuffer: Uint32Array = NO_IDS;
  #ids: Uint32Array = NO_IDS;
  #idsAt = 0;

  /** There must be at least one set. */
  constructor(sets: readonly EntitySet[], masks: readonly Mask[] = []) {
    this.sets = sets;
    this.masks = masks;
    this.#sources = [...sets, ...masks.flatMap((mask) => mask.sets)];
    this.#versions = this.#sources.map(() => -1);
  }

  /** Grows whenever any of the sources changes. */
  get version(): number {
    let version = 0;
    for (let i = 0; i < this.#sources.length; i++) version += this.#sources[i].version;
    return version;
  }

  /** Grows when the ids differ from the last time that it was asked. An id may have gone to another entity meanwhile. */
  get edition(): number {
    this.#catchUp();
    return this.#edition;
  }

  get size(): number {
    this.#catchUp();
    return this.#size;
  }

  has(entity: Entity): boolean {
    return (this.word(entity >>> 5) & (1 << entity)) !== 0;
  }

  word(index: number): number {
    const { sets, masks } = this;
    let word = -1;
    for (let i = 0; i < sets.length && word !== 0; i++) word &= sets[i].word(index);
    for (let i = 0; i < masks.length && word !== 0; i++) word &= masks[i].word(index);
    return word;
  }

  /** Each run's first id, and the one after its last. Like `ids`, it is written over after the next change. */
  runs(): Uint32Array {
    if (this.edition !== this.#runsAt) {
      this.#runBuffer = withRoom(this.#runBuffer, Math.min(2 * this.#size, this.sets[0].limit + 2));
      this.#runs = this.#runBuffer.subarray(0, this.#findRuns(this.#runBuffer));
      this.#runsAt = this.#edition;
    }
    return this.#runs;
  }

  /** It makes no garbage, because the first call after a change writes over the last result. */
  ids(): Uint32Array {
    if (this.edition !== this.#idsAt) {
      this.#idBuffer = withRoom(this.#idBuffer, this.#size);
      this.#ids = this.#idBuffer.subarray(0, this.#size);
      this.spellOut(this.#ids);
      this.#idsAt = this.#edition;
    }
    return this.#ids;
  }

  spellOut(ids: Uint32Array | Entity[]): void {
    const { size } = this;
    const words = this.#words;
    for (let index = 0, count = 0; count < size; index++) {
      let word = words[index];
      if (word !== -1) for (; word !== 0; word &= word - 1) ids[count++] = lowestIn(word, index);
      else {
        // Four at a time, as an engine checks the array once in every turn of a loop.
        for (let entity = index << 5, end = entity + 32; entity < end; entity += 4, count += 4) {
          ids[count] = entity;
          ids[count + 1] = entity + 1;
          ids[count + 2] = entity + 2;
          ids[count + 3] = entity + 3;
        }
      }
    }
  }

  #catchUp(): void {
    const sources = this.#sources;
    for (let i = 0; i < sources.length; i++) {
      if (sources[i].version === this.#versions[i]) continue;
      const words = this.sets[0].limit >>> 5;
      this.#words = withRoom(this.#words, words);
      if (!this.#readChanges(i, words)) {
        for (let index = 0; index < words; index++) this.#readWord(index);
        for (; i < sources.length; i++) this.#versions[i] = sources[i].version;
      }
    }
  }

  /** False if the source no longer knows where all its changes were. */
  #readChanges(source: number, words: number): boolean {
    for (const set = this.#sources[source]; this.#versions[source] < set.version; ) {
      const index = set.wordChangedAt(++this.#versions[source]);
      if (index < 0) return false;
      if (index < words) this.#readWord(index);
    }
    return true;
  }

  #readWord(index: number): void {
    const word = this.word(index);
    if (word === this.#words[index]) return;
    this.#size += bitsIn(word) - bitsIn(this.#words[index]);
    this.#words[index] = word;
    this.#edition++;
  }

  /** Returns how many numbers it wrote. Ids are handed out lowest first, so there are mostly few runs. */
  #findRuns(into: Uint32Array): number {
    const words = this.sets[0].limit >>> 5;
    let count = 0;
    // A run begins or ends wherever a bit differs from the one before.
    for (let index = 0, carry = 0; index < words || carry !== 0; index++) {
      const word = index < words ? this.#words[index] : 0;
      for (let edges = word ^ ((word << 1) | carry); edges !== 0; edges &= edges - 1)
        into[count++] = lowestIn(edges, index);
      carry = word >>> 31;
    }
    return count;
  }
}

/** Adds the bits up in pairs, then in fours, then in bytes. */
function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
