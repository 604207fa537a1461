// Finds a tick's contacts: those along the colliders' paths, those at the places that rules have since put them in,
// and those that were held apart, which by then may be a rounding error away from touching.
import { reachOf } from "../broad-phase/colliders.ts";
import { PairKeys } from "../broad-phase/pair-keys.ts";
import { MOST_CONTACTS, PairSearch, tooManyContacts } from "../broad-phase/pair-search.ts";
import type { Pairs } from "../broad-phase/pairs.ts";
import type { Scene } from "../broad-phase/scene.ts";
import { Collider } from "../shape/collider.ts";
import { featuresOf } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { findContacts, moversOf, sceneOf } from "../shape/scene-of.ts";
import { type Trail, trailOf } from "../shape/trail.ts";
import type { Entity } from "../world/entity.ts";
import type { World } from "../world/game.ts";
import { memberListOf } from "../world/select.ts";
import type { Store } from "../world/store.ts";
import { NO_BENDS, Paths } from "./paths.ts";

/** Two that were held apart touch within this share of their sizes. */
const HELD_MARGIN = 1e-6;

export class ContactSearch {
  readonly #store: Store;
  readonly #search = new PairSearch();
  readonly #atEnds = new PairSearch();
  readonly #keys = new PairKeys();
  /** Sorted by (a, b). */
  readonly pairs: Pairs = this.#search.pairs;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Returns the paths that it searched. `swept` is the option of `collisions`. */
  run(world: World, swept: boolean | undefined, maxContacts: number): Paths {
    const [store, { pairs }] = [this.#store, this];
    const movers = moversOf("collisions", world);
    const places = sceneOf("collisions", world, swept === true, movers.ids());
    const trail = trailOf(store) as Trail;
    const followsTrail = swept === undefined && trail.isUsed;
    const haveJumped = followsTrail && trail.settle(movers.runs());
    const { start, end } = trail;
    const scene = followsTrail ? { ...places, ...end, fromX: start.x, fromY: start.y, swept: true } : places;
    const paths = new Paths(scene, scene.swept ? trail.bends : NO_BENDS, store.idPool.idLimit);

    if (paths.bends.size > 0) this.#findBent(paths);
    else findContacts(store, this.#search, scene, maxContacts);
    // Nothing has moved, so these have touched all through the tick.
    if (swept === undefined && !followsTrail) pairs.time.fill(0, 0, pairs.length);
    if (haveJumped) this.#addLandings(trail, places, maxContacts);
    this.#addHeld(world, paths, swept === false);
    if (pairs.length > maxContacts) throw tooManyContacts(scene, maxContacts);
    return paths;
  }

  #findBent(paths: Paths): void {
    findContacts(this.#store, this.#search, paths.widened(this.#store.idPool.idLimit), MOST_CONTACTS);
    const { a, b, time, length } = this.pairs;
    this.pairs.length = 0;
    for (let i = 0; i < length; i++) {
      const when = paths.bends.has(a[i]) || paths.bends.has(b[i]) ? paths.timeOf(a[i], b[i]) : time[i];
      if (when >= 0) this.pairs.push(a[i], b[i], when);
    }
  }

  #addLandings(trail: Trail, places: Scene, maxContacts: number): void {
    findContacts(this.#store, this.#atEnds, places, maxContacts);
    const { a, b, length } = this.#atEnds.pairs;
    for (let i = 0; i < length; i++) if (trail.hasJumped(a[i]) || trail.hasJumped(b[i])) this.#keys.add(a[i], b[i]);
    this.#keys.mergeInto(this.pairs, () => 1);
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
