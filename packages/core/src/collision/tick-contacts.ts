import { withRoom } from "../math/arrays.ts";
import type { Entity } from "../world/entity.ts";
import type { EntitySet } from "../world/entity-set.ts";
import { perWorld, type Store } from "../world/store.ts";
import { type ContactList, PairsView } from "./contact-list.ts";
import { Pairs } from "./pairs.ts";
import { PairSearch } from "./search/pair-search.ts";
import type { Scene } from "./search/scene.ts";

/** Lists that one tick can ask for before they start to make garbage. */
const KEPT_LISTS = 16;

/**
 * One world's contacts. They are not state: no system can read them before `collisions` has found
 * them anew in the same tick.
 */
export class TickContacts {
  readonly #store: Store;
  readonly #search = new PairSearch();
  /** The store's epoch, and the count of births, at the last search. */
  #epoch = -1;
  #births = 0;
  #idLimit = 0;
  readonly #lists: Pairs[] = [];
  #listsInUse = 0;
  #matched: Uint8Array = new Uint8Array(0);

  constructor(store: Store) {
    this.#store = store;
  }

  search(scene: Scene, maxContacts: number): void {
    this.#epoch = -1;
    while (this.#listsInUse > 0) this.#lists[--this.#listsInUse].clear();
    this.#search.run(scene, maxContacts);
    this.#epoch = this.#store.epoch;
    this.#births = this.#store.roster.births;
    this.#idLimit = this.#store.roster.alive.limit;
  }

  /** The living pairs with one side in each set, turned so that `a` is in the first. */
  between(caller: string, first: EntitySet, second: EntitySet): Pairs {
    const { roster, stepping, epoch } = this.#store;
    if (this.#epoch !== epoch) {
      if (!stepping) return new Pairs();
      throw new Error(
        `${caller}: no collisions have been found yet in this tick. Put collisions() before this system.`,
      );
    }
    const { a, b, time, length } = this.#search.pairs;
    const births = this.#births;
    const list = this.#takeList();
    let turned = false;
    for (let i = 0; i < length; i++) {
      if (!roster.hasSurvived(a[i], births) || !roster.hasSurvived(b[i], births)) continue;
      if (first.has(a[i]) && second.has(b[i])) {
        list.push(a[i], b[i], time[i]);
      } else if (first.has(b[i]) && second.has(a[i])) {
        list.push(b[i], a[i], time[i]);
        turned = true;
      }
    }
    if (turned) this.#search.sorter.sortByIds(list, this.#idLimit, true);
    return list;
  }

  /** Orders the pairs by time, then drops each that has an entity of an earlier pair that was kept. */
  keepFirstHits(list: Pairs): Pairs {
    this.#search.sorter.sortByTime(list);
    this.#matched = withRoom(this.#matched, this.#idLimit);
    const matched = this.#matched;
    const { a, b, time, length } = list;
    list.length = 0;
    for (let i = 0; i < length; i++) {
      if (matched[a[i]] === 1 || matched[b[i]] === 1) continue;
      matched[a[i]] = matched[b[i]] = 1;
      list.push(a[i], b[i], time[i]);
    }
    for (let i = 0; i < list.length; i++) matched[a[i]] = matched[b[i]] = 0;
    return list;
  }

  view(list: Pairs): ContactList {
    const { roster } = this.#store;
    const births = this.#births;
    return new PairsView(list, (entity: Entity) => roster.hasSurvived(entity, births));
  }

  /** Each call gets memory of its own, as the caller may be in a loop over an earlier one's. */
  #takeList(): Pairs {
    if (this.#listsInUse === KEPT_LISTS) return new Pairs();
    this.#lists[this.#listsInUse] ??= new Pairs();
    return this.#lists[this.#listsInUse++];
  }
}

export const tickContactsOf: (store: Store) => TickContacts = /* @__PURE__ */ perWorld(
  (store) => new TickContacts(store),
);
