import { withRoom } from "../math/arrays.ts";
import type { Entity } from "./entity.ts";
import { type EntitySet, lowestIn } from "./entity-set.ts";
import type { Mask } from "./mask.ts";

const NO_IDS = /* @__PURE__ */ new Uint32Array(0);

/** The entities that are in all of some sets and masks, in ascending order. Listed again only after a change. */
export class MemberList {
  readonly sets: readonly EntitySet[];
  readonly masks: readonly Mask[];
  /** The sets, and those behind the masks. */
  readonly sources: readonly EntitySet[];
  #runBuffer: Uint32Array = NO_IDS;
  #runs: Uint32Array = NO_IDS;
  #runsAt = -1;
  #idBuffer: Uint32Array = NO_IDS;
  #ids: Uint32Array = NO_IDS;
  #idsAt = -1;

  /** There must be at least one set. */
  constructor(sets: readonly EntitySet[], masks: readonly Mask[] = []) {
    this.sets = sets;
    this.masks = masks;
    this.sources = [...sets, ...masks.flatMap((mask) => mask.sets)];
  }

  /** Grows whenever any of the sources changes. */
  get version(): number {
    let version = 0;
    for (let i = 0; i < this.sources.length; i++) version += this.sources[i].version;
    return version;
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
    const { version } = this;
    if (version !== this.#runsAt) {
      const [{ size, limit }] = this.sets;
      this.#runBuffer = withRoom(this.#runBuffer, Math.min(2 * size, limit + 2));
      this.#runs = this.#runBuffer.subarray(0, this.#findRuns(this.#runBuffer));
      this.#runsAt = version;
    }
    return this.#runs;
  }

  /** It makes no garbage, because the first call after a change writes over the last result. */
  ids(): Uint32Array {
    const { version } = this;
    if (version !== this.#idsAt) {
      this.#idBuffer = withRoom(this.#idBuffer, this.sets[0].size);
      this.#ids = this.#idBuffer.subarray(0, spellOut(this.runs(), this.#idBuffer));
      this.#idsAt = version;
    }
    return this.#ids;
  }

  /** Returns how many numbers it wrote. Ids are handed out lowest first, so there are mostly few runs. */
  #findRuns(into: Uint32Array): number {
    const words = this.sets[0].limit >>> 5;
    let count = 0;
    // A run begins or ends wherever a bit differs from the one before.
    for (let index = 0, carry = 0; index < words || carry !== 0; index++) {
      const word = index < words ? this.word(index) : 0;
      for (let edges = word ^ ((word << 1) | carry); edges !== 0; edges &= edges - 1)
        into[count++] = lowestIn(edges, index);
      carry = word >>> 31;
    }
    return count;
  }
}

function spellOut(runs: Uint32Array, ids: Uint32Array): number {
  let count = 0;
  for (let run = 0; run < runs.length; run += 2) {
    let entity = runs[run] | 0;
    const end = runs[run + 1] | 0;
    for (; entity + 4 <= end; entity += 4, count += 4) {
      ids[count] = entity;
      ids[count + 1] = entity + 1;
      ids[count + 2] = entity + 2;
      ids[count + 3] = entity + 3;
    }
    while (entity < end) ids[count++] = entity++;
  }
  return count;
}
