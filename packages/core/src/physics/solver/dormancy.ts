// Sleep spares an island its solve, but not its search or its measuring. Once an island has had the very same tick twice,
// it would have it again and again, so it is left out and its contacts are copied: it is dormant. That lasts until one of
// its values changes, or the scenery does, or another body's leash comes near.
//
// This is a cache, and no part of the state. A world that has lost it, as any restore does, goes on to the same bits.
import { BvhForest } from "../../broad-phase/bvh-forest.ts";
import { bound } from "../../broad-phase/colliders.ts";
import type { Scene } from "../../broad-phase/scene.ts";
import { Volume } from "../../broad-phase/volume.ts";
import { withRoom } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import { Velocity } from "../../motion/velocity.ts";
import { Collider } from "../../shape/collider.ts";
import { featuresOf, tablesWithCores } from "../../shape/features.ts";
import { Position } from "../../shape/position.ts";
import { Rotation } from "../../shape/rotation.ts";
import type { Entity } from "../../world/entity.ts";
import { EntitySet } from "../../world/entity-set.ts";
import type { EntityWatcher, Store } from "../../world/store.ts";
import { Body } from "../body.ts";
import type { ContactTable } from "../contact-table.ts";
import { areSame, DormantIsland, type Inputs } from "./dormant-island.ts";
import type { Settings } from "./source.ts";
import type { Workspace } from "./workspace.ts";

export class Dormancy implements EntityWatcher {
  readonly #store: Store;
  readonly #space: Workspace;
  readonly #inputs: Inputs;
  /** Those that slept through the last tick, in the order of their seeds; and those that have so far in this attempt. */
  #islands: DormantIsland[] = [];
  #next: DormantIsland[] = [];
  /** Of `#next`, those that have just had the same tick again. */
  readonly #repeated: DormantIsland[] = [];
  /** The first of `#islands` whose turn has not come. */
  #turn = 0;
  /** By seed, those that are left out. The BVH has the same. */
  readonly #dormant = new Map<number, DormantIsland>();
  readonly #bvh = new BvhForest();
  /** The entities of `#islands`, less those that were since attached to, detached from or despawned. */
  readonly #known: EntitySet;
  readonly #leftOut: EntitySet;
  /** All that every island depends on, and the table that the last tick left. */
  #setting: readonly unknown[] = [];
  #table: ContactTable | undefined;
  #tableEnd = 0;
  /** Whether those are as in the last tick. Where they never are, it would be a waste to note any island. */
  #isSame = false;
  #awake: Uint32Array = new Uint32Array(0);
  readonly #list = new IdList();
  readonly #volume = new Volume();

  constructor(store: Store, space: Workspace) {
    this.#store = store;
    this.#space = space;
    this.#inputs = inputsOf(store);
    this.#known = new EntitySet(store.idPool.capacity);
    this.#leftOut = new EntitySet(store.idPool.capacity);
    store.entityWatchers.push(this);
  }

  written(entity: Entity): void {
    this.#known.delete(entity);
    // Gaining a Body does not change the statics' edition, so forget every island.
    if (featuresOf(this.#store).statics?.members.has(entity)) this.#table = undefined;
  }

  reduced(entity: Entity): void {
    this.written(entity);
  }

  /** Forgets the islands that may not have the same tick again. `system` tells one `physics` from another. */
  begin(system: object, { gravity, bounds, walls }: Settings, previous: ContactTable): void {
    const scenery = [featuresOf(this.#store).statics?.edition, walls, walls?.version];
    const setting = [
      system,
      gravity,
      bounds?.x,
      bounds?.y,
      bounds?.width,
      bounds?.height,
      this.#store.jumps,
      ...scenery,
    ];
    this.#isSame = previous === this.#table && previous.end === this.#tableEnd && areSame(setting, this.#setting);
    this.#setting = setting;
    this.#table = undefined;
    this.#keep(this.#islands.filter((island) => this.#isSame && this.#isUntouched(island)));
  }

  /** Those that are not left out. It writes over its last result. */
  awakeAmong(ids: Uint32Array): Uint32Array {
    if (this.#dormant.size === 0) return ids;
    this.#awake = withRoom(this.#awake, ids.length);
    let count = 0;
    for (let i = 0; i < ids.length; i++) if (!this.#leftOut.has(ids[i])) this.#awake[count++] = ids[i];
    return this.#awake.subarray(0, count);
  }

  /** Wakes the islands that a leash in this scene may reach; with `all`, every one. Returns whether there were any. */
  disturb(leashed: Scene, all: boolean): boolean {
    if (this.#dormant.size === 0) return false;
    const { ids } = leashed;
    const { steady } = this.#space.leashes;
    const near = this.#list;
    const before = this.#dormant.size;
    for (const island of all ? this.#islands : []) this.#wake(island);
    for (let i = 0; i < ids.length && this.#dormant.size > 0; i++) {
      // It had this place and this leash in the last tick too.
      if (steady[ids[i]] === 1 && this.#known.has(ids[i])) continue;
      near.length = 0;
      this.#bvh.collect(bound(leashed, ids[i], this.#volume), 1, near);
      for (let k = 0; k < near.length; k++) this.#wake(this.#dormant.get(near.ids[k]) as DormantIsland);
    }
    return this.#dormant.size < before;
  }

  /** Before an attempt's first island. Returns how many pairs the search has been spared. */
  open(): number {
    this.#turn = this.#next.length = this.#repeated.length = 0;
    let pairs = 0;
    for (const island of this.#dormant.values()) pairs += island.pairCount;
    return pairs;
  }

  /** Gives each dormant island that comes before this seed its turn. */
  recordBefore(seed: number, rows: ContactTable): void {
    for (; this.#turn < this.#islands.length && this.#islands[this.#turn].seed < seed; this.#turn++) {
      const island = this.#islands[this.#turn];
      if (!this.#dormant.has(island.seed)) continue;
      island.record(rows);
      this.#next.push(island);
    }
  }

  /** The present island has slept through its turn, and has recorded the rows from `firstRow` on. */
  note(leashed: Scene, rows: ContactTable, firstRow: number): void {
    if (!this.#isSame) return;
    const { bodies, contacts, island, leashes } = this.#space;
    const list = this.#list;
    list.length = 0;
    for (let i = 0; i < island.bodies.length; i++) {
      if (leashes.steady[island.bodies.ids[i]] === 0) return;
      list.push(island.bodies.ids[i]);
    }
    for (let i = 0; i < island.contacts.length; i++) {
      const other = contacts.b[island.contacts.ids[i]];
      if (other < bodies.firstWall && bodies.inverseMass[other] === 0) list.push(other);
    }
    const entities = list.ids.subarray(0, list.length);
    const last = this.#islands.at(this.#turn);
    if (last?.isRepeatedBy(entities, island.contacts.length, rows, firstRow)) {
      this.#next.push(last);
      this.#repeated.push(last);
    } else {
      const first = new DormantIsland(
        entities,
        island.bodies.length,
        island.contacts.length,
        rows,
        firstRow,
        this.#inputs,
      );
      first.enclose(leashed);
      this.#next.push(first);
    }
  }

  /** After the last attempt. Any later row in the table, as of a body that drops through a platform, wakes all. */
  end(table: ContactTable): void {
    this.#table = table;
    this.#tableEnd = table.end;
    this.#keep(this.#next.splice(0));
    for (const island of this.#repeated) this.#leaveOut(island);
  }

  #isUntouched(island: DormantIsland): boolean {
    const { entities } = island;
    for (let i = 0; i < entities.length; i++) if (!this.#known.has(entities[i])) return false;
    return island.isUntouched(this.#inputs);
  }

  /** These take the place of `#islands`. */
  #keep(islands: DormantIsland[]): void {
    if (areSame(islands, this.#islands)) return;
    const kept = new Set(islands);
    for (const island of this.#islands) if (!kept.has(island)) this.#wake(island);
    this.#islands = islands;
    this.#known.clear();
    for (const { entities } of islands) for (let i = 0; i < entities.length; i++) this.#known.add(entities[i]);
  }

  #leaveOut(island: DormantIsland): void {
    this.#dormant.set(island.seed, island);
    this.#bvh.set(island.seed, island.volume, 1);
    for (let i = 0; i < island.bodyCount; i++) this.#leftOut.add(island.entities[i]);
  }

  #wake(island: DormantIsland): void {
    if (!this.#dormant.delete(island.seed)) return;
    this.#bvh.delete(island.seed);
    for (let i = 0; i < island.bodyCount; i++) this.#leftOut.delete(island.entities[i]);
  }
}

function inputsOf(store: Store): Inputs {
  const { cores } = featuresOf(store);
  const tables = tablesWithCores("physics", store, [Position, Velocity, Collider, Body, Rotation]);
  const hasOutlines = tables.some(({ columns }) => columns.shape !== undefined);
  return {
    columns: tables.flatMap(({ columns }) => Object.values(columns)),
    outlineOf: hasOutlines ? (entity) => cores?.columns.outlineOf(entity) : undefined,
  };
}
