// Finds a tick's contacts: those along the colliders' paths, and those that were held apart, which by then may be a
// rounding error away from touching.
import { reachOf } from "../broad-phase/colliders.ts";
import { MOST_CONTACTS } from "../broad-phase/kernel/circles.ts";
import { PairKeys } from "../broad-phase/pair-keys.ts";
import { PairSearch, tooManyContacts } from "../broad-phase/pair-search.ts";
import type { Pairs } from "../broad-phase/pairs.ts";
import { Collider } from "../shape/collider.ts";
import { featuresOf } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { findContacts, moversOf, sceneOf } from "../shape/scene-of.ts";
import { trailIfAny } from "../shape/trail.ts";
import type { Entity } from "../world/entity.ts";
import type { World } from "../world/game.ts";
import { memberListOf } from "../world/select.ts";
import type { Store } from "../world/store.ts";
import { Paths } from "./paths.ts";

/** Two that were held apart touch within this share of their sizes. */
const HELD_MARGIN = 1e-6;

export class ContactSearch {
  readonly #store: Store;
  readonly #search = new PairSearch();
  readonly #paths = new Paths();
  readonly #keys = new PairKeys();
  /** Sorted by (a, b). */
  readonly pairs: Pairs = this.#search.pairs;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Returns the paths that it searched. `swept` is the option of `collisions`. */
  run(world: World, swept: boolean | undefined, maxContacts: number): Paths {
    const [store, paths, { pairs }] = [this.#store, this.#paths, this];
    const movers = moversOf("collisions", world);
    const places = sceneOf("collisions", world, swept === true, movers.ids());
    const trail = swept === false ? undefined : trailIfAny(store);
    trail?.depart();
    const scene =
      trail && !swept ? { ...places, ...trail.end, fromX: trail.start.x, fromY: trail.start.y, swept: true } : places;
    paths.reset(scene, store.idPool.idLimit);
    for (const [entity, { legs, hasJump }] of trail?.courses ?? []) {
      // With `swept: true`, what a rule has moved goes straight from where it began the tick.
      if (trail && movers.has(entity) && !(swept && hasJump))
        paths.legs.set(entity, [...legs, trail.presentLeg(entity)]);
    }

    if (paths.legs.size > 0) this.#findByLegs(paths);
    else findContacts(store, this.#search, scene, maxContacts);
    // Nothing has moved, so these have touched all through the tick.
    if (swept === undefined && !trail) pairs.time.fill(0, 0, pairs.length);
    this.#addHeld(world, paths, swept === false);
    if (pairs.length > maxContacts) throw tooManyContacts(scene, maxContacts);
    return paths;
  }

  #findByLegs(paths: Paths): void {
    findContacts(this.#store, this.#search, paths.withStandIns(), MOST_CONTACTS);
    const { pairs } = this;
    const { a, b, time, length } = pairs;
    const { legs, owners, firstStandIn } = paths;
    const ownerOf = (id: number): Entity => (id < firstStandIn ? id : owners[id - firstStandIn]);
    const isItself = (id: number): boolean => id < firstStandIn && !legs.has(id);
    pairs.length = 0;
    for (let i = 0; i < length; i++) {
      if (isItself(a[i]) && isItself(b[i])) pairs.push(a[i], b[i], time[i]);
      else if (ownerOf(a[i]) !== ownerOf(b[i])) this.#keys.add(ownerOf(a[i]), ownerOf(b[i]));
    }
    this.#keys.mergeInto(pairs, (one, other) => paths.timeOf(one, other));
  }

  #addHeld(world: World, paths: Paths, isAtEnd: boolean): void {
    const { holders } = featuresOf(this.#store);
    if (holders.length === 0) return;
    const colliders = memberListOf("collisions", world, [Position, Collider]);
    const timeOf = (a: Entity, b: Entity): number =>
      paths.timeOf(a, b, HELD_MARGIN * (reachOf(paths.scene, a) + reachOf(paths.scene, b)));
    for (const listHeld of holders) {
      listHeld((a, b, isCurrent) => {
        // Those of an earlier tick may have been moved apart since.
        if (colliders.has(a) && colliders.has(b) && (isCurrent || timeOf(a, b) >= 0)) this.#keys.add(a, b);
      });
    }
    this.#keys.mergeInto(this.pairs, (a, b) => {
      const time = isAtEnd ? 1 : timeOf(a, b);
      return time < 0 ? 1 : time;
    });
  }
}
