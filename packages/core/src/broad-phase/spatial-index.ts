// Colliders that are kept for many searches: by queries, by contacts with scenery, and by physics. A grid is several times
// quicker than a BVH, to build and to search, but only where they are spread evenly and are of like thickness. So the large
// ones and the latecomers go into a BVH, and the rest follow if the grid's searches prove costly. What is found never depends
// on which of the two holds a collider.
import type { IdList } from "../math/id-list.ts";
import { BvhForest } from "./bvh-forest.ts";
import { bound, targetOf } from "./colliders.ts";
import { LooseGrid } from "./loose-grid.ts";
import type { Scene } from "./scene.ts";
import { admits, type Search, type SearchFilter } from "./search.ts";
import { Volume } from "./volume.ts";

/** In the grid's units of work: a search of a BVH, and adding one collider to it. */
const BVH_SEARCH = 200;
const BVH_ITEM = 30;
/** It starts afresh once this share of its colliders are latecomers. */
const MOST_LATE = 0.25;

const volume = /* @__PURE__ */ new Volume();

interface Members {
  readonly size: number;
  has(id: number): boolean;
  ids(): Uint32Array;
}

export class SpatialIndex {
  readonly #grid = new LooseGrid();
  readonly #bvh = new BvhForest();
  /** What the grid has lately cost beyond what a BVH would have. */
  #loss = 0;
  #latecomers = 0;

  build(scene: Scene, ids: Uint32Array): void {
    this.#bvh.clear();
    this.#loss = this.#latecomers = 0;
    for (const id of this.#grid.build(scene, ids)) this.#add(scene, id);
  }

  /** For those that have changed, joined the members or left them. Their values must be sound. */
  update(scene: Scene, changed: ReadonlySet<number>, members: Members): void {
    for (const id of changed) this.#latecomers += +members.has(id);
    if (this.#latecomers > MOST_LATE * members.size) this.build(scene, members.ids());
    else {
      for (const id of changed) {
        this.#grid.delete(id);
        if (members.has(id)) this.#add(scene, id);
        else this.#bvh.delete(id);
      }
    }
  }

  /** A scene's ids, in the order that is quickest to `collect` near. */
  orderOf(scene: Scene): Uint32Array {
    return this.#grid.inRowOrder(scene);
  }

  /** Lists those that may reach into the region, and have a layer in the mask. */
  collect(scene: Scene, region: Volume, mask: number, into: IdList): void {
    into.length = 0;
    const work = this.#grid.size > 0 ? this.#grid.collect(region, mask, into) : 0;
    if (!this.#bvh.isEmpty) this.#bvh.collect(region, mask, into);
    this.#charge(scene, work);
  }

  search(scene: Scene, filter: SearchFilter, search: Search): void {
    const work = this.#grid.size > 0 ? this.#grid.search(scene, filter, search) : 0;
    if (!this.#bvh.isEmpty) {
      const probe = {
        mask: filter.mask,
        limit: search.limit,
        scoreOf: search.scoreOf,
        visit(id: number): void {
          if (admits(filter, id)) search.visit(id, targetOf(scene, id));
          probe.limit = search.limit;
        },
      };
      this.#bvh.search(probe);
    }
    this.#charge(scene, work);
  }

  #add(scene: Scene, id: number): void {
    this.#bvh.set(id, bound(scene, id, volume), scene.filters ? scene.filters.layer[id] : 1);
  }

  /** Gives up the grid once it has cost more than it would to do without it. */
  #charge(scene: Scene, work: number): void {
    this.#loss = Math.max(this.#loss + work - BVH_SEARCH, 0);
    if (this.#loss <= BVH_ITEM * this.#grid.size) return;
    this.#loss = 0;
    for (const id of this.#grid.drain()) this.#add(scene, id);
  }
}
