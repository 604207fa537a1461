// The contacts between a scene's colliders and those in an index: scenery, or shapes too long for the spatial hash.
import { IdList } from "../math/id-list.ts";
import { bound, contactTime } from "./colliders.ts";
import { MOST_CONTACTS } from "./kernel/circles.ts";
import { APART, MOST_PAIRS, TOUCHING, UNSURE } from "./mid-phase/kernel/records.ts";
import { PairKeys } from "./pair-keys.ts";
import { tooManyContacts } from "./pair-search.ts";
import type { Pairs } from "./pairs.ts";
import type { Scene } from "./scene.ts";
import type { SpatialIndex } from "./spatial-index.ts";
import { Volume } from "./volume.ts";

/** A batch of candidates: their first ids, and then their seconds. */
let batch: Uint32Array | undefined;

export class IndexPairs {
  readonly #index: SpatialIndex;
  readonly #volume = new Volume();
  readonly #near = new IdList();
  readonly #keys = new PairKeys();
  /** How many more contacts there may be. */
  #room = 0;

  constructor(index: SpatialIndex) {
    this.#index = index;
  }

  /** Merges them into `pairs`, which is sorted. The scene's columns must hold the index's colliders too. */
  addTo(pairs: Pairs, scene: Scene, maxContacts: number, indexed?: ReadonlySet<number>): void {
    batch ??= new Uint32Array(2 * MOST_PAIRS);
    const { filters } = scene;
    const ids = this.#index.orderOf(scene);
    const near = this.#near;
    let count = 0;
    this.#keys.length = 0;
    this.#room = maxContacts - pairs.length;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] | 0;
      this.#index.collect(scene, bound(scene, id, this.#volume), filters ? filters.mask[id] | 0 : -1, near);
      // Two that are both in the index find each other.
      const lowest = indexed?.has(id) ? id + 1 : 0;
      for (let j = 0; j < near.length; j++) {
        const other = near.ids[j];
        if (other < lowest || (filters && (filters.layer[id] & filters.mask[other]) === 0)) continue;
        batch[count] = id;
        batch[MOST_PAIRS + count] = other;
        if (++count < MOST_PAIRS) continue;
        this.#keep(scene, batch, count, maxContacts);
        count = 0;
      }
    }
    if (count > 0) this.#keep(scene, batch, count, maxContacts);
    this.#keys.mergeInto(pairs, (a, b, isUnsure) => (isUnsure ? contactTime(scene, a, b) : +!scene.swept));
    if (pairs.length > maxContacts) throw tooManyContacts(scene, maxContacts);
  }

  #keep(scene: Scene, ids: Uint32Array, count: number, maxContacts: number): void {
    const [firsts, seconds] = [ids.subarray(0, count), ids.subarray(MOST_PAIRS, MOST_PAIRS + count)];
    const verdicts = scene.cores?.judge(scene, firsts, seconds);
    for (let i = 0; i < count; i++) {
      const verdict = verdicts ? verdicts[i] | 0 : judgeCircles(scene, firsts[i], seconds[i]);
      if (verdict === APART) continue;
      this.#keys.add(firsts[i], seconds[i], verdict === UNSURE);
      if (verdict === TOUCHING) this.#room--;
    }
    if (this.#room < 0 || this.#keys.length > MOST_CONTACTS) throw tooManyContacts(scene, maxContacts);
  }
}

function judgeCircles(scene: Scene, a: number, b: number): number {
  const time = contactTime(scene, a, b);
  if (time < 0) return APART;
  return scene.swept && time > 0 ? UNSURE : TOUCHING;
}
