import type { Scene } from "../broad-phase/scene.ts";
import type { Search } from "../broad-phase/search.ts";
import { SpatialIndex, searchBvh } from "../broad-phase/spatial-index.ts";
import type { Statics } from "../shape/statics.ts";
import { type QueryFilter, visitEach } from "./search.ts";

/** A query of the quicker index saves what it takes to put this many colliders into it. */
const SAVING = 64;
const FEWEST_QUERIES = 8;

/** Searches the statics' own BVH, until they have stayed the same for long enough to pay for a quicker index. */
export class StaticIndex {
  readonly #statics: Statics;
  readonly #index = new SpatialIndex();
  #edition = -1;
  /** Until the index is built; negative once it has been. */
  #queriesLeft = 0;
  /** It waits this many times as long, for the indexes that were no quicker after all. */
  #backOff = 1;

  constructor(statics: Statics) {
    this.#statics = statics;
  }

  /** `search`, for a filter that few pass. */
  searchFew(live: Scene, filter: QueryFilter, search: Search): void {
    // It checks the new ones' values.
    this.#statics.index(live);
    visitEach(live, this.#statics.colliders, filter, search);
  }

  search(live: Scene, filter: QueryFilter, search: Search): void {
    const { edition, colliders } = this.#statics;
    const bvh = this.#statics.index(live);
    if (edition !== this.#edition) {
      this.#edition = edition;
      this.#queriesLeft = this.#backOff * (FEWEST_QUERIES + Math.floor(colliders.sets[0].size / SAVING));
    }
    if (this.#queriesLeft === 0 && this.#index.build(live, colliders.ids()) < 0.5) this.#giveUp();
    if (this.#queriesLeft > 0) searchBvh(bvh, live, filter, search);
    else {
      this.#index.search(live, filter, search);
      if (this.#index.isWasteful) this.#giveUp();
    }
    if (this.#queriesLeft >= 0) this.#queriesLeft--;
  }

  #giveUp(): void {
    this.#queriesLeft = Number.POSITIVE_INFINITY;
    this.#backOff *= 4;
  }
}
