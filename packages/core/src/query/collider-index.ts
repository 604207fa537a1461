// What queries search: a world's statics, and then its movers.
import type { Scene } from "../broad-phase/scene.ts";
import type { Search } from "../broad-phase/search.ts";
import { featuresOf } from "../shape/features.ts";
import { moversOf, sceneOf } from "../shape/scene-of.ts";
import type { Statics } from "../shape/statics.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { perWorld, type Store, storeOf } from "../world/store.ts";
import { MoverIndex } from "./mover-index.ts";
import { filterOf, type QueryOptions, visitEach } from "./search.ts";

const NO_IDS = /* @__PURE__ */ new Uint32Array(0);

interface ColliderIndex {
  movers: MoverIndex | undefined;
  readonly statics: Statics | undefined;
  /** The world's own columns, by the name of the query that an error would blame. */
  readonly scenes: Map<string, Scene>;
}

const indexOf = /* @__PURE__ */ perWorld((store: Store): ColliderIndex => {
  const { statics } = featuresOf(store);
  return { movers: undefined, statics, scenes: new Map() };
});

/** Calls `search.visit` once for each living collider that is not passed over, in no fixed order. */
export function searchColliders(
  caller: string,
  world: ReadonlyWorld,
  options: QueryOptions,
  search: Search,
  more?: string,
): void {
  const store = storeOf(caller, world);
  const filter = filterOf(caller, world, options, more);
  const index = indexOf(store);
  index.movers ??= new MoverIndex(store, moversOf(caller, world));
  let live = index.scenes.get(caller);
  if (!live) {
    live = sceneOf(caller, world, false, NO_IDS);
    index.scenes.set(caller, live);
  }
  // With no limit, an index takes about n / matches visits to find one, against `matches` for visiting each.
  const matches = filter.only && search.limit === Number.POSITIVE_INFINITY ? filter.only.size : undefined;
  const { statics } = index;
  // This also checks the statics' values.
  const scenery = statics?.index(live);
  if (matches !== undefined && matches * matches < store.idPool.alive.size) {
    if (statics) visitEach(live, statics.colliders, filter, search);
    index.movers.searchFew(live, filter, search);
  } else {
    scenery?.search(live, filter, search);
    index.movers.search(live, filter, search);
  }
}
