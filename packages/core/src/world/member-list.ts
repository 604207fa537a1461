import { withRoom } from "../math/arrays.ts";
import type { Entity } from "./entity.ts";
import { EntitySet } from "./entity-set.ts";

const NO_IDS = /* @__PURE__ */ new Uint32Array(0);

/** The entities that are in all of some sets, in ascending order. Listed again only after a change. */
export class MemberList {
  readonly sets: readonly EntitySet[];
  #runBuffer: Uint32Array = NO_IDS;
  #runs: Uint32Array = NO_IDS;
  #runsAt = -1;
  #idBuffer: Uint32Array = NO_IDS;
  #ids: Uint32Array = NO_IDS;
  #idsAt = -1;

  constructor(sets: readonly EntitySet[]) {
    this.sets = sets;
  }

  /** Grows whenever any of the sets changes. */
  get version(): number {
    let version = 0;
    for (let i = 0; i < this.sets.length; i++) version += this.sets[i].version;
    return version;
  }

  has(entity: Entity): boolean {
    for (let i = 0; i < this.sets.length; i++) {
      if (!this.sets[i].has(entity)) return false;
    }
    return true;
  }

  /** Each run's first id, and the one after its last. Like `ids`, it is written over after the next change. */
  runs(): Uint32Array {
    const { version } = this;
    if (version !== this.#runsAt) {
      const [{ size, limit }] = this.sets;
      this.#runBuffer = withRoom(this.#runBuffer, Math.min(2 * size, limit + 2));
      this.#runs = this.#runBuffer.subarray(0, EntitySet.intersect(this.sets, this.#runBuffer));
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
}

function spellOut(runs: Uint32Array, ids: Uint32Array): number {
  let count = 0;
  for (let run = 0; run < runs.length; run += 2) {
    for (let entity = runs[run], end = runs[run + 1]; entity < end; entity++) ids[count++] = entity;
  }
  return count;
}
