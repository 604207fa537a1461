import { Pairs } from "../broad-phase/pairs.ts";
import type { Cell } from "../geometry/grid.ts";
import { withRoom } from "../math/arrays.ts";
import { featuresOf } from "../shape/features.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { EntitySet } from "../world/entity-set.ts";
import type { World } from "../world/game.ts";
import { perWorld, type Store } from "../world/store.ts";
import { type ContactList, PairsView } from "./contact-list.ts";
import { ContactSearch } from "./contact-search.ts";
import { PairSorter } from "./pair-sorter.ts";
import type { Paths } from "./paths.ts";

/** Lists that one tick can ask for before they start to make garbage. */
const KEPT_LISTS = 16;

/**
 * One world's contacts. They are not state: no system can read them before `collisions` has found
 * them anew in the same tick.
 */
class TickContacts {
  readonly #store: Store;
  readonly #search: ContactSearch;
  readonly #sorter = new PairSorter();
  /** The store's epoch, tick and count of jumps at the last search. */
  #epoch = -1;
  #tick = 0;
  #jumps = 0;
  /** Of the last search, and the time of its contacts if it gives all the same one. */
  paths: Paths | undefined;
  fixedTime: number | undefined;
  readonly #lists: Pairs[] = [];
  #listsInUse = 0;
  #matched: Uint8Array = new Uint8Array(0);

  constructor(store: Store) {
    this.#store = store;
    this.#search = new ContactSearch(store);
  }

  search(world: World, swept: boolean | undefined, maxContacts: number): Pairs {
    return this.#replace(() => {
      this.paths = this.#search.run(world, swept, maxContacts);
      this.fixedTime = swept === false ? 1 : undefined;
    });
  }

  #replace(fill: (pairs: Pairs) => void): Pairs {
    this.#epoch = -1;
    this.paths = undefined;
    while (this.#listsInUse > 0) this.#lists[--this.#listsInUse].clear();
    fill(this.#search.pairs);
    this.#epoch = this.#store.epoch;
    this.#tick = this.#store.tick;
    this.#jumps = this.#store.jumps;
    return this.#search.pairs;
  }

  /** All that the tick's search found. Between ticks there may have been no search; within one, that is an error. */
  found(caller: string): Pairs | undefined {
    if (this.#epoch === this.#store.epoch) return this.#search.pairs;
    const { relayed } = featuresOf(this.#store);
    if (relayed?.epoch === this.#store.epoch) {
      return this.#replace((pairs) => {
        pairs.clear();
        for (const { a, b, time } of relayed.contacts) pairs.push(a, b, time);
      });
    }
    if (!this.#store.stepping) return undefined;
    throw new Error(`${caller}: no collisions have been found yet in this tick. Put collisions() before this system.`);
  }

  /** Whether an entity that was searched is still alive. */
  readonly isPresent = (entity: Entity): boolean =>
    this.#jumps === this.#store.jumps && this.#store.idPool.hasSurvived(entity, this.#tick);

  /** The living pairs with one side in each set, turned so that `a` is in the first. */
  between(caller: string, first: EntitySet, second: EntitySet): Pairs {
    const found = this.found(caller);
    const list = this.takeList();
    if (!found) return list;
    const { a, b, time, length } = found;
    const { idPool } = this.#store;
    const tick = this.#tick;
    list.reserve(length);
    for (let i = 0; i < length; i++) {
      const isTurned = !(first.has(a[i]) && second.has(b[i]));
      if (isTurned && !(first.has(b[i]) && second.has(a[i]))) continue;
      if (!idPool.hasSurvived(a[i], tick) || !idPool.hasSurvived(b[i], tick)) continue;
      list.a[list.length] = isTurned ? b[i] : a[i];
      list.b[list.length] = isTurned ? a[i] : b[i];
      list.time[list.length++] = time[i];
    }
    return this.inOrder(list);
  }

  /** Sorts a list that was in order before some pairs were turned. Those have the lower b, and came first. */
  inOrder(list: Pairs): Pairs {
    const { a, length } = list;
    let sorted = 1;
    while (sorted < length && a[sorted - 1] <= a[sorted]) sorted++;
    if (sorted < length) this.#sorter.sortByA(list, this.#store.idPool.idLimit);
    return list;
  }

  byTime(list: Pairs): Pairs {
    this.#sorter.sortByTime(list);
    return list;
  }

  /** Drops each pair that has an entity of an earlier pair that was kept. Walls can be hit again. */
  keepFirstHits(list: Pairs): Pairs {
    this.#matched = withRoom(this.#matched, this.#store.idPool.idLimit);
    const matched = this.#matched;
    const { a, b, time, length } = list;
    list.length = 0;
    for (let i = 0; i < length; i++) {
      if (matched[a[i]] === 1 || matched[b[i]] === 1) continue;
      matched[a[i]] = matched[b[i]] = 1;
      matched[NONE] = 0;
      list.push(a[i], b[i], time[i]);
    }
    for (let i = 0; i < list.length; i++) matched[a[i]] = matched[b[i]] = 0;
    return list;
  }

  view(list: Pairs, cells?: ReadonlyMap<Entity, Cell>): ContactList {
    return new PairsView(list, this.isPresent, cells);
  }

  /** Each call gets memory of its own, as the caller may be in a loop over an earlier one's. */
  takeList(): Pairs {
    if (this.#listsInUse === KEPT_LISTS) return new Pairs();
    this.#lists[this.#listsInUse] ??= new Pairs();
    return this.#lists[this.#listsInUse++];
  }
}

export const tickContactsOf: (store: Store) => TickContacts = /* @__PURE__ */ perWorld(
  (store) => new TickContacts(store),
);
