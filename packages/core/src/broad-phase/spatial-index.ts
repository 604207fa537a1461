// Colliders indexed for many queries. A grid is several times quicker than a BVH, to build and to search, but
// only where they are spread evenly and are of like size. So the large ones and the latecomers go into a BVH, and the
// rest can follow if the grid's searches prove costly. What a query finds never depends on which of them holds a collider.
import { BvhForest } from "./bvh-forest.ts";
import { bound, targetOf } from "./colliders.ts";
import { LooseGrid } from "./loose-grid.ts";
import type { Filters, Scene } from "./scene.ts";
import { admits, type Search, type SearchFilter } from "./search.ts";
import { Volume } from "./volume.ts";

/** In the grid's units of work: a search of a BVH, and adding one collider to it. */
const BVH_SEARCH = 200;
const BVH_ITEM = 30;

const volume = /* @__PURE__ */ new Volume();

export class SpatialIndex {
  readonly #grid = new LooseGrid();
  readonly #bvh = new BvhForest();
  /** What the grid has lately cost beyond what a BVH would have. */
  #loss = 0;

  /** Returns the share of them that suit the grid. */
  build(scene: Scene, ids: Uint32Array): number {
    this.#bvh.clear();
    this.#loss = 0;
    for (const id of this.#grid.build(scene, ids)) this.add(scene, id);
    return this.#grid.size / ids.length;
  }

  /** It must not be there already. */
  add(scene: Scene, id: number): void {
    this.#bvh.set(id, bound(scene, id, volume), (scene.filters as Filters).layer[id]);
  }

  delete(id: number): void {
    this.#grid.delete(id);
    this.#bvh.delete(id);
  }

  search(scene: Scene, filter: SearchFilter, search: Search): void {
    const grid = this.#grid;
    if (grid.size > 0) this.#loss = Math.max(this.#loss + grid.search(scene, filter, search) - BVH_SEARCH, 0);
    searchBvh(this.#bvh, scene, filter, search);
  }

  /** Whether the grid has cost more than it would to do without it. */
  get isWasteful(): boolean {
    return this.#loss > BVH_ITEM * this.#grid.size;
  }

  dropGrid(scene: Scene): void {
    this.#loss = 0;
    for (const id of this.#grid.drain()) this.add(scene, id);
  }
}

export function searchBvh(bvh: BvhForest, scene: Scene, filter: SearchFilter, search: Search): void {
  if (bvh.isEmpty) return;
  const probe = {
    mask: filter.mask,
    limit: search.limit,
    scoreOf: search.scoreOf,
    visit(id: number): void {
      if (admits(filter, id)) search.visit(id, targetOf(scene, id));
      probe.limit = search.limit;
    },
  };
  bvh.search(probe);
}
