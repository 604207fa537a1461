// The contacts between a scene's colliders and those in a BVH: scenery, or shapes too long for the spatial hash.
import { IdList } from "../math/id-list.ts";
import type { BvhForest } from "./bvh-forest.ts";
import { bound, contactTime } from "./colliders.ts";
import { PairKeys } from "./pair-keys.ts";
import { tooManyContacts } from "./pair-search.ts";
import type { Pairs } from "./pairs.ts";
import type { Scene } from "./scene.ts";
import { Volume } from "./volume.ts";

export class IndexPairs {
  readonly #volume = new Volume();
  readonly #candidates = new IdList();
  readonly #keys = new PairKeys();

  /** Merges them into `pairs`, which is sorted. The scene's columns must hold the tree's colliders too. */
  addTo(pairs: Pairs, scene: Scene, tree: BvhForest, maxContacts: number): void {
    const { ids, filters } = scene;
    const [candidates, keys] = [this.#candidates, this.#keys];
    keys.length = 0;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      candidates.length = 0;
      tree.collect(bound(scene, id, this.#volume), filters ? filters.mask[id] : -1, candidates);
      for (let j = 0; j < candidates.length; j++) {
        const other = candidates.ids[j];
        // Two that are both in the tree find each other.
        if (other <= id && tree.has(id)) continue;
        if ((filters && (filters.layer[id] & filters.mask[other]) === 0) || contactTime(scene, id, other) < 0) continue;
        if (pairs.length + keys.length >= maxContacts) throw tooManyContacts(scene, maxContacts);
        keys.add(id, other);
      }
    }
    keys.mergeInto(pairs, (a, b) => (scene.swept ? contactTime(scene, a, b) : 1));
  }
}
