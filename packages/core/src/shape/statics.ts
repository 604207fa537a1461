// A world's scenery, in one index that contacts, queries and physics share. Each static's values are noted as they are given,
// and only those that are given anew go into the index again. The notes also show up a write straight to a column.
//
// It saves nothing. It is a state section to check the world at each snapshot and tick, and to follow it through a jump.
import { IndexPairs } from "../broad-phase/index-pairs.ts";
import type { Outline } from "../broad-phase/outline.ts";
import type { Pairs } from "../broad-phase/pairs.ts";
import { checkScene, type Scene } from "../broad-phase/scene.ts";
import { SpatialIndex } from "../broad-phase/spatial-index.ts";
import { show } from "../checks/errors.ts";
import { withRoom } from "../math/arrays.ts";
import { type Entity, NONE } from "../world/entity.ts";
import { EntitySet } from "../world/entity-set.ts";
import type { Column } from "../world/field.ts";
import type { Term } from "../world/filter.ts";
import { complement, maskOf } from "../world/mask.ts";
import { MemberList } from "../world/member-list.ts";
import type { StateSection } from "../world/section.ts";
import type { EntityWatcher, Store } from "../world/store.ts";
import type { Table } from "../world/table.ts";
import { Collider } from "./collider.ts";
import { featuresOf, tablesWithCores } from "./features.ts";
import { Position } from "./position.ts";
import { Rotation } from "./rotation.ts";

/** With no more statics than this, all are checked before each system's first search. It is the default capacity. */
const CHECKED_AT_ONCE = 16_384;

/** One of the columns that a static's place and collider are in. */
interface Fixed {
  readonly name: string;
  readonly column: Column;
  readonly previous: Column | undefined;
  /** By entity, the value that it was last given. */
  noted: Float64Array;
}

export class Statics implements StateSection<number>, EntityWatcher {
  readonly members: EntitySet;
  /** All that is not static, as a term and as a list. */
  readonly others: Term;
  readonly movable: MemberList;
  /** The statics that have colliders. */
  readonly colliders: MemberList;
  /** Names the present scenery, so that a rewind to the same costs nothing. */
  edition = 0;
  readonly #store: Store;
  readonly #list: MemberList;
  #fixedColumns: Fixed[] | undefined;
  /** Those with notes, and those of them that had a collider. */
  readonly #noted: EntitySet;
  readonly #colliding: EntitySet;
  /** After a jump, a polygon's number may stand for another outline. */
  readonly #outlines = new Map<Entity, Outline>();
  /** Those whose place in the index is out of date. */
  readonly #stale = new Set<Entity>();
  #editions = 0;
  /** The store's moment when they were last checked. */
  #checkedAt = -1;
  readonly #index = new SpatialIndex();
  readonly #indexPairs = new IndexPairs(this.#index);

  constructor(store: Store, { members }: Table, others: Term) {
    this.#store = store;
    this.members = members;
    this.others = others;
    this.movable = new MemberList([store.idPool.alive], [complement(maskOf(members))]);
    this.#list = new MemberList([members]);
    this.#noted = new EntitySet(store.idPool.capacity);
    this.#colliding = new EntitySet(store.idPool.capacity);
    this.colliders = new MemberList([this.#colliding]);
  }

  /** The index of the statics that have colliders, mended. Any scene of the world's own columns will do. */
  index(scene: Scene): SpatialIndex {
    if (this.#checkedAt !== this.#store.moment && this.members.size <= CHECKED_AT_ONCE) this.#check(this.#list.runs());
    this.#checkedAt = this.#store.moment;
    if (this.#stale.size === 0) return this.#index;
    const ids = Uint32Array.from(this.#stale).filter((entity) => this.#colliding.has(entity));
    const atRest = { ...scene, ids, swept: false };
    checkScene(atRest);
    this.#index.update(atRest, this.#stale, this.colliders);
    this.#stale.clear();
    return this.#index;
  }

  /** Merges the contacts of a scene of movers with the scenery into `pairs`. */
  addContacts(pairs: Pairs, scene: Scene, maxContacts: number): void {
    if (this.#colliding.size === 0) return;
    this.index(scene);
    this.#indexPairs.addTo(pairs, scene, maxContacts);
  }

  written(entity: Entity): void {
    if (!this.members.has(entity) && !this.#noted.has(entity)) return;
    if (this.#note(entity)) this.edition = ++this.#editions;
  }

  reduced(entity: Entity): void {
    this.written(entity);
  }

  save(): void {
    this.#check(this.#list.runs());
  }

  /** Checks a share of them, so that each has its turn in every second. */
  beforeTick(): void {
    const { tick, game } = this.#store;
    const [ids, runs] = [this.#list.ids(), this.#list.runs()];
    const turns = Math.max(Math.floor(game.tickRate), 1);
    const share = Math.ceil(ids.length / turns);
    const from = (tick % turns) * share;
    if (from < ids.length) this.#check(runs, ids[from], ids[Math.min(from + share, ids.length) - 1] + 1);
  }

  load(): () => void {
    return () => this.rewind(++this.#editions);
  }

  copy(): number {
    return this.edition;
  }

  rewind(edition: number): void {
    if (edition === this.edition) return;
    for (const entity of this.#noted.without(this.members)) this.#note(entity);
    for (const entity of this.#list.ids()) this.#note(entity);
    this.edition = edition;
  }

  hash(): void {}

  compare(): undefined {}

  /** Those in some runs of ids that are from `begin` up to `end`. */
  #check(runs: Uint32Array, begin = 0, end: number = this.members.limit): void {
    const first = firstRunPast(runs, begin);
    for (const { name, column, noted } of this.#fixed()) {
      const entity = firstChanged(column, noted, runs, first, begin, end);
      if (entity === NONE) continue;
      throw new Error(
        `Static: expected ${name} of entity ${entity} to stay ${show(noted[entity])}, got ${show(column[entity])}. ` +
          "Change a static by teleport or attach, not by writing to its columns.",
      );
    }
  }

  /** Brings an entity's notes up to date, and returns whether they changed. */
  #note(entity: Entity): boolean {
    const isStatic = this.members.has(entity);
    const collides = isStatic && this.#has(entity, Position) && this.#has(entity, Collider);
    const outline = isStatic ? featuresOf(this.#store).cores?.columns.outlineOf(entity) : undefined;
    let hasChanged =
      isStatic !== this.#noted.has(entity) ||
      collides !== this.#colliding.has(entity) ||
      outline !== this.#outlines.get(entity);
    for (const fixed of isStatic ? this.#fixed() : []) {
      fixed.noted = withRoom(fixed.noted, entity + 1);
      hasChanged ||= fixed.noted[entity] !== fixed.column[entity];
      fixed.noted[entity] = fixed.column[entity];
      // A tick does not do this for a static.
      if (fixed.previous) fixed.previous[entity] = fixed.column[entity];
    }
    if (isStatic && this.#has(entity, Position)) this.#store.tableOf("Static", Position).onPlaced?.(entity);
    if (!hasChanged) return false;
    this.#noted[isStatic ? "add" : "delete"](entity);
    this.#colliding[collides ? "add" : "delete"](entity);
    if (outline) this.#outlines.set(entity, outline);
    else this.#outlines.delete(entity);
    this.#stale.add(entity);
    return true;
  }

  #has(entity: Entity, component: typeof Position | typeof Collider): boolean {
    return this.#store.declares(component) && this.#store.tableOf("Static", component).members.has(entity);
  }

  /** Listed when first needed, as the world's other features may be installed after this one. */
  #fixed(): Fixed[] {
    this.#fixedColumns ??= tablesWithCores("Static", this.#store, [Position, Collider, Rotation]).flatMap(
      ({ component, columns, previous }) =>
        Object.entries(columns).map(([field, column]) => ({
          name: `${component.name}.${field}`,
          column,
          previous: previous[field],
          noted: new Float64Array(0),
        })),
    );
    return this.#fixedColumns;
  }
}

function firstRunPast(runs: Uint32Array, entity: Entity): number {
  let run = 0;
  while (run < runs.length && runs[run + 1] <= entity) run += 2;
  return run;
}

function firstChanged(
  column: Column,
  noted: Float64Array,
  runs: Uint32Array,
  first: number,
  begin: number,
  end: number,
): Entity {
  for (let run = first; run < runs.length && runs[run] < end; run += 2) {
    const stop = Math.min(runs[run + 1], end) | 0;
    let at = Math.max(runs[run], begin) | 0;
    // Four at a time, as an engine checks each array once in every turn of a loop.
    for (; at + 4 <= stop; at += 4) {
      if (column[at] !== noted[at] || column[at + 1] !== noted[at + 1]) break;
      if (column[at + 2] !== noted[at + 2] || column[at + 3] !== noted[at + 3]) break;
    }
    for (; at < stop; at++) if (column[at] !== noted[at]) return at;
  }
  return NONE;
}
