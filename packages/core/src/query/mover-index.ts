// The movers are copied at a system's first query, so that what it sees does not depend on when an index is built. The
// first few queries then go through that copy from end to end, and only a system that asks more often pays for an index.
import { targetOf } from "../broad-phase/colliders.ts";
import { scan } from "../broad-phase/scan.ts";
import { checkScene, type Scene } from "../broad-phase/scene.ts";
import { SceneCopy } from "../broad-phase/scene-copy.ts";
import { admits, type Search } from "../broad-phase/search.ts";
import { SpatialIndex } from "../broad-phase/spatial-index.ts";
import type { Entity } from "../world/entity.ts";
import type { MemberList } from "../world/member-list.ts";
import type { EntityWatcher, Store } from "../world/store.ts";
import { type QueryFilter, visitEach } from "./search.ts";

/** This many scans cost about what an index does. */
const SCANS = 8;

export class MoverIndex implements EntityWatcher {
  readonly #members: MemberList;
  readonly #store: Store;
  readonly #copy = new SceneCopy();
  /** The store's moment when the copy was made, and the queries since. */
  #moment = -1;
  #queries = 0;
  /** How many of them are scans. */
  #scans = SCANS;
  /** Those that must be copied again, or have gone. */
  readonly #written = new Set<Entity>();
  readonly #index = new SpatialIndex();

  constructor(store: Store, members: MemberList) {
    this.#store = store;
    this.#members = members;
    store.entityWatchers.push(this);
  }

  written(entity: Entity): void {
    if (this.#isCurrent) this.#written.add(entity);
  }

  reduced(entity: Entity): void {
    this.written(entity);
  }

  /** `search`, for a filter that few pass. */
  searchFew(live: Scene, filter: QueryFilter, search: Search): void {
    if (this.#isCurrent) {
      this.#mend(live);
      visitEach(this.#copy.scene, this.#members, filter, search);
    } else this.search(live, filter, search);
  }

  search(live: Scene, filter: QueryFilter, search: Search): void {
    if (this.#isCurrent) this.#mend(live);
    else this.#copyAll(live);
    const { scene } = this.#copy;
    if (this.#queries < this.#scans) {
      // The first scan also checks the values, and the copy does not count until it has.
      scan(scene, this.#members.runs(), filter.mask, search.region, (entity) => {
        if (admits(filter, entity)) search.visit(entity, targetOf(scene, entity));
      });
    } else {
      if (this.#queries === this.#scans) this.#index.build(scene, this.#members.ids());
      this.#index.search(scene, filter, search);
    }
    this.#moment = this.#store.moment;
    this.#queries++;
  }

  get #isCurrent(): boolean {
    return this.#moment === this.#store.moment;
  }

  #copyAll(live: Scene): void {
    live.cores?.check({ ...live, ids: this.#members.ids() });
    this.#copy.take(live, this.#members.runs());
    // Most often the last to ask was this same system, a tick ago.
    this.#scans = this.#queries > 4 * SCANS ? 1 : SCANS;
    this.#queries = 0;
    this.#written.clear();
  }

  #mend(live: Scene): void {
    if (this.#written.size === 0) return;
    const ids = Uint32Array.from(this.#written).filter((entity) => this.#members.has(entity));
    checkScene({ ...live, ids });
    for (const entity of ids) this.#copy.take(live, Uint32Array.of(entity, entity + 1));
    if (this.#queries > this.#scans) this.#index.update(this.#copy.scene, this.#written, this.#members);
    this.#written.clear();
  }
}
