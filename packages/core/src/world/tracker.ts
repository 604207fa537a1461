import { checkFunction, checkOptions } from "../checks/arguments.ts";
import type { Entity } from "./entity.ts";
import { type Only, termsOf } from "./filter.ts";
import type { ReadonlyWorld } from "./game.ts";
import type { MemberList } from "./member-list.ts";
import { memberListOf } from "./select.ts";
import { type Observer, type Store, storeOf } from "./store.ts";

/** What `track` takes. */
export interface TrackOptions {
  /** Follow only the entities that match this component or filter, or all of these. */
  readonly only?: Only;
  readonly onEnter: (entity: Entity) => void;
  /** `undone` is true if it did not die or stop matching, but the world went back to before it came. */
  readonly onLeave: (entity: Entity, undone: boolean) => void;
}

/** Follows who is in a selection, for a view. */
export interface Tracker {
  /** Reports who has left since the last call, and then who has entered. */
  update(): void;
  /** Until this is called, it adds a little to every rewind. */
  stop(): void;
}

/**
 * Tells a view of each entity that enters or leaves a selection. An entity is known by its id and the
 * tick of its birth, so one that is still there after a rewind, a restore or a seek has not left.
 */
export function track(world: ReadonlyWorld, options: TrackOptions): Tracker {
  const store = storeOf("track", world);
  checkOptions("track", options, ["only", "onEnter", "onLeave"]);
  checkFunction("track: onEnter", options.onEnter);
  checkFunction("track: onLeave", options.onLeave);
  const tracker = new SelectionTracker(store, memberListOf("track", world, termsOf("track", options.only)), options);
  store.observers = [tracker, ...store.observers];
  return { update: () => tracker.update(), stop: () => tracker.stop() };
}

class SelectionTracker implements Observer {
  readonly #store: Store;
  readonly #members: MemberList;
  readonly #options: TrackOptions;
  /** Of those that have been reported as entering, and not as leaving. */
  readonly #births = new Map<Entity, number>();
  /** By id, the same plus 1, and 0 for the rest. An update of a large selection scans this, and not the map. */
  readonly #birthsById: Float64Array;
  /** Those of them that a jump took away, and that have not come again since. */
  readonly #undone = new Set<Entity>();
  /** The tick of the last update, or the earliest that a jump has gone back to since. */
  #tick = 0;
  /** Of the members, at the last update. A jump voids it. */
  #version = -1;
  #stopped = false;

  constructor(store: Store, members: MemberList, options: TrackOptions) {
    this.#store = store;
    this.#members = members;
    this.#options = options;
    this.#birthsById = new Float64Array(store.settings.capacity + 1);
  }

  update(): void {
    const { version } = this.#members;
    this.#tick = this.#store.tick;
    if (this.#stopped || version === this.#version) return;
    for (const entity of this.#births.keys()) {
      if (this.#isPresent(entity)) continue;
      this.#births.delete(entity);
      this.#birthsById[entity] = 0;
      this.#options.onLeave(entity, this.#undone.has(entity));
    }
    this.#undone.clear();
    // A copy, as a callback may change the world.
    for (const entity of this.#newcomers()) {
      if (this.#stopped || this.#births.has(entity) || !this.#members.has(entity)) continue;
      const birth = this.#store.idPool.births[entity];
      this.#options.onEnter(entity);
      this.#births.set(entity, birth);
      this.#birthsById[entity] = birth + 1;
    }
    this.#version = version;
  }

  stop(): void {
    this.#stopped = true;
    for (const entity of this.#births.keys()) this.#birthsById[entity] = 0;
    this.#births.clear();
    this.#store.observers = this.#store.observers.filter((observer) => observer !== this);
  }

  afterTick(): void {
    for (const entity of this.#undone) if (this.#isPresent(entity)) this.#undone.delete(entity);
  }

  afterJump(): void {
    this.#version = -1;
    this.afterTick();
    const { tick, idPool } = this.#store;
    const despawned = idPool.despawned.length > 0 ? new Set(idPool.despawned) : undefined;
    for (const [entity, birth] of this.#births) {
      if (this.#isPresent(entity)) continue;
      // It has really gone if the jump is to after it was last seen, or to a moment that has it as despawned.
      const isLater = tick > this.#tick && tick > birth;
      const hasDied = birth <= tick && despawned?.has(entity);
      if (!isLater && !hasDied) this.#undone.add(entity);
    }
    this.#tick = Math.min(this.#tick, tick);
  }

  #newcomers(): Entity[] {
    const [ids, known] = [this.#members.ids(), this.#birthsById];
    const found: Entity[] = [];
    for (let i = 0; i < ids.length; i++) if (known[ids[i]] === 0) found.push(ids[i]);
    return found;
  }

  #isPresent(entity: Entity): boolean {
    return this.#members.has(entity) && this.#store.idPool.births[entity] + 1 === this.#birthsById[entity];
  }
}
