import { withRoom } from "../math/arrays.ts";
import type { Entity } from "./entity.ts";
import { EntitySet } from "./entity-set.ts";

/** The entities that are in all of some sets, in ascending order. Listed again only after a change. */
export class MemberList {
  readonly sets: readonly EntitySet[];
  #buffer: Uint32Array = new Uint32Array(0);
  #ids: Uint32Array = this.#buffer;
  #listedAt = -1;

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

  /** It makes no garbage, because the first call after a change writes over the last result. */
  ids(): Uint32Array {
    const { version } = this;
    if (version !== this.#listedAt) {
      this.#buffer = withRoom(this.#buffer, this.sets[0].size);
      this.#ids = this.#buffer.subarray(0, EntitySet.intersect(this.sets, this.#buffer));
      this.#listedAt = version;
    }
    return this.#ids;
  }
}
