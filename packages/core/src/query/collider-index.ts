// What queries search. Statics are in the world's own BVH. The movers are copied at a system's first query, so that
// what it sees does not depend on when an index is built. The first few queries then go through that copy from end
// to end, and only a system that asks more often than that pays for a BVH.
import { BvhForest } from "../broad-phase/bvh-forest.ts";
import { bound, targetOf } from "../broad-phase/colliders.ts";
import { scan } from "../broad-phase/scan.ts";
import { checkScene, type Filters, type Scene } from "../broad-phase/scene.ts";
import { SceneCopy } from "../broad-phase/scene-copy.ts";
import { Volume } from "../broad-phase/volume.ts";
import { featuresOf } from "../shape/features.ts";
import { moversOf, sceneOf } from "../shape/scene-of.ts";
import type { Entity } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import type { MemberList } from "../world/member-list.ts";
import { type EntityWatcher, perWorld, type Store, storeOf } from "../world/store.ts";
import { admits, filterOf, type QueryFilter, type QueryOptions, type Search } from "./search.ts";

/** This many scans cost about what a BVH does. */
const SCANS = 24;
const NO_IDS = /* @__PURE__ */ new Uint32Array(0);

/** Calls `search.visit` once for each living collider that is not passed over, in no fixed order. */
export function searchColliders(
  caller: string,
  world: ReadonlyWorld,
  options: QueryOptions,
  search: Search,
  more?: string,
): void {
  const store = storeOf(caller, world);
  indexOf(store).search(caller, world, filterOf(caller, world, options, more), search);
}

function searchBvh(bvh: BvhForest, scene: Scene, filter: QueryFilter, search: Search): void {
  const probe = {
    mask: filter.mask,
    limit: search.limit,
    scoreOf: search.scoreOf,
    visit(entity: Entity): void {
      if (admits(filter, entity)) search.visit(entity, targetOf(scene, entity));
      probe.limit = search.limit;
    },
  };
  bvh.search(probe);
}

class MoverIndex implements EntityWatcher {
  readonly #store: Store;
  readonly #copy = new SceneCopy();
  /** The store's moment when the copy was made, and the queries since. */
  #moment = -1;
  #queries = 0;
  /** Those that must be copied again. */
  readonly #written = new Set<Entity>();
  /** Those that may have to leave the BVH. */
  readonly #reduced: Entity[] = [];
  readonly #bvh = new BvhForest();
  readonly #volume = new Volume();

  constructor(store: Store) {
    this.#store = store;
    store.entityWatchers.push(this);
  }

  written(entity: Entity): void {
    if (this.#moment === this.#store.moment) this.#written.add(entity);
  }

  reduced(entity: Entity): void {
    const { cores, statics } = featuresOf(this.#store);
    // Among plain circles a loss changes no value, and old runs depend on there being no new copy.
    if (cores || statics) this.written(entity);
    else if (this.#moment === this.#store.moment && this.#queries > SCANS) this.#reduced.push(entity);
  }

  search(caller: string, world: ReadonlyWorld, filter: QueryFilter, search: Search): void {
    const movers = moversOf(caller, world);
    const live = sceneOf(caller, world, false, NO_IDS);
    const statics = featuresOf(this.#store).statics?.index(live);
    if (statics) searchBvh(statics, live, filter, search);
    if (this.#moment === this.#store.moment) this.#mend(live, movers);
    else this.#copyAll(live, movers);
    const { scene } = this.#copy;
    if (this.#queries < SCANS) {
      // The first scan also checks the values, and the copy does not count until it has.
      scan(scene, movers.runs(), filter.mask, search.region, (entity) => {
        if (admits(filter, entity)) search.visit(entity, targetOf(scene, entity));
      });
    } else {
      if (this.#queries === SCANS) {
        this.#bvh.clear();
        this.#index(movers.ids());
      }
      searchBvh(this.#bvh, scene, filter, search);
    }
    this.#moment = this.#store.moment;
    this.#queries++;
  }

  #copyAll(live: Scene, movers: MemberList): void {
    live.cores?.check({ ...live, ids: movers.ids() });
    this.#copy.take(live, movers.runs());
    this.#queries = this.#reduced.length = 0;
    this.#written.clear();
  }

  #mend(live: Scene, movers: MemberList): void {
    for (const entity of this.#reduced) if (!movers.has(entity)) this.#bvh.delete(entity);
    this.#reduced.length = 0;
    if (this.#written.size === 0) return;
    const ids = Uint32Array.from(this.#written).filter((entity) => movers.has(entity));
    checkScene({ ...live, ids });
    for (const entity of ids) this.#copy.take(live, Uint32Array.of(entity, entity + 1));
    if (this.#queries > SCANS) {
      for (const entity of this.#written) this.#bvh.delete(entity);
      this.#index(ids);
    }
    this.#written.clear();
  }

  #index(ids: Uint32Array): void {
    const { scene } = this.#copy;
    const { layer } = scene.filters as Filters;
    for (let i = 0; i < ids.length; i++) this.#bvh.set(ids[i], bound(scene, ids[i], this.#volume), layer[ids[i]]);
  }
}

const indexOf = /* @__PURE__ */ perWorld((store) => new MoverIndex(store));
