import { type Entity, NONE } from "./entity.ts";
import { EntitySet } from "./entity-set.ts";

/**
 * Who is alive, and which id comes next. The next id is always the lowest that is free, so there is
 * no free list whose order would have to be saved: `alive` and `despawned` decide the whole future.
 */
export class IdPool {
  readonly capacity: number;
  readonly alive: EntitySet;
  /** Despawned since the last tick ended, or held back by a state section. Their ids are not free. */
  readonly despawned: Entity[] = [];
  /**
   * By entity, the world's tick when it was spawned; Infinity once it is despawned. An id is not
   * reused within a tick, so the two together are an entity's identity.
   */
  readonly births: Float64Array;
  readonly #taken: EntitySet;
  #lowestMaybeFree: Entity = 1;

  constructor(capacity: number, births: Float64Array) {
    this.capacity = capacity;
    this.alive = new EntitySet(capacity);
    this.#taken = new EntitySet(capacity);
    this.births = births;
  }

  /** No id that is taken is as high as this. */
  get idLimit(): number {
    return this.#taken.limit;
  }

  /** Safe on any value at all. */
  isAlive(entity: unknown): entity is Entity {
    return typeof entity === "number" && entity >>> 0 === entity && this.alive.has(entity);
  }

  /** Whether an entity that was alive at this tick is alive still. It holds only if the world has not jumped since. */
  hasSurvived(entity: Entity, tick: number): boolean {
    return this.births[entity] <= tick;
  }

  /** The id that comes next. It is past the capacity if every id is taken. */
  get next(): Entity {
    return this.#taken.firstGap(this.#lowestMaybeFree);
  }

  /** A new entity, or `NONE` if every id is taken. */
  allocate(tick: number): Entity {
    const entity = this.next;
    if (entity > this.capacity) return NONE;
    this.#lowestMaybeFree = entity + 1;
    this.#taken.add(entity);
    this.alive.add(entity);
    this.births[entity] = tick;
    return entity;
  }

  retire(entity: Entity): void {
    this.alive.delete(entity);
    this.births[entity] = Number.POSITIVE_INFINITY;
    this.despawned.push(entity);
  }

  /** Takes on the entities of another moment. The caller writes their `births`. */
  reset(alive: EntitySet, despawned: readonly Entity[]): void {
    this.alive.copy(alive);
    this.#taken.copy(alive);
    this.despawned.length = despawned.length;
    for (let i = 0; i < despawned.length; i++) {
      this.despawned[i] = despawned[i];
      this.#taken.add(despawned[i]);
    }
    this.#lowestMaybeFree = 1;
  }

  freeIds(except: ReadonlySet<Entity>): void {
    for (const entity of this.despawned) {
      if (except.has(entity)) continue;
      this.#taken.delete(entity);
      this.#lowestMaybeFree = Math.min(this.#lowestMaybeFree, entity);
    }
    this.despawned.length = 0;
    for (const entity of except) this.despawned.push(entity);
  }
}
