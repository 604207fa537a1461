import { cos, sin } from "../math/trigonometry.ts";
import { COORDINATE, type PointColumns, type PointFields, Position } from "../shape/position.ts";
import { Rotation } from "../shape/rotation.ts";
import { type Trail, trailOf } from "../shape/trail.ts";
import { type Columns, type Component, componentWithTraits } from "../world/component.ts";
import { despawn } from "../world/entities.ts";
import { type Entity, NONE } from "../world/entity.ts";
import type { System } from "../world/game.ts";
import { membersOf } from "../world/select.ts";
import { perWorld, type Store, storeOf } from "../world/store.ts";
import { named } from "../world/system-options.ts";
import type { Table } from "../world/table.ts";

type ChildFields = PointFields & {
  readonly parent: { readonly type: "entity" };
  readonly angle: { readonly type: "f64" };
  readonly turns: { readonly type: "u8" };
};

/**
 * Holds an entity at an offset from its parent, which turns with the parent's `Rotation`, and despawns it with that
 * parent. Its own `Rotation`, if it has one, is the parent's plus `angle`; unless `turns` is 0, as for a turret that aims.
 */
export const Child: Component<ChildFields> = /* @__PURE__ */ componentWithTraits(
  "Child",
  {
    parent: { type: "entity" },
    x: COORDINATE,
    y: COORDINATE,
    angle: { type: "f64" },
    turns: { type: "u8", default: 1, max: 1 },
  },
  {
    remembered: true,
    // Only its parent moves it.
    exclusive: ["motion"],
    install(store, { members, references }): void {
      references[0].orphans = store.orphans;
      store.entityWatchers.push({
        written: (entity) => members.has(entity) && familyOf(store).place(entity),
        reduced: () => {},
      });
    },
  },
);

/** Puts each `Child` in its place by its parent. It goes after whatever moves or turns the parents. */
export function followParents(): System {
  return named("followParents", (world) => {
    const family = familyOf(storeOf("followParents", world));
    const children = family.parentsFirst(membersOf("followParents", world, [Child]));
    for (const child of children) family.place(child);
    // Those whose parent was dead from the start, or was cleared by a rule.
    for (const child of children) if (family.parents[child] === NONE) despawn(world, child);
  });
}

const familyOf = /* @__PURE__ */ perWorld((store) => new Family(store));

/** The columns as they are, or as they were when the tick began. */
interface Moment {
  readonly child: Columns<ChildFields>;
  readonly position: PointColumns;
  readonly angle: Float64Array | undefined;
}

class Family {
  readonly parents: Uint32Array;
  readonly #store: Store;
  readonly #children: Table;
  readonly #positions: Table;
  readonly #rotations: Table | undefined;
  readonly #moments: readonly Moment[];
  readonly #order: Entity[] = [];
  /** By entity: the number of the last walk up a family that met it. */
  readonly #walks: Float64Array;
  #walk = 0;

  constructor(store: Store) {
    this.#store = store;
    this.#children = store.tableOf("Child", Child);
    this.#positions = store.tableOf("Child", Position);
    this.#rotations = store.declares(Rotation) ? store.tableOf("Child", Rotation) : undefined;
    this.#moments = (["columns", "previous"] as const).map((moment) => ({
      child: this.#children[moment] as Columns<ChildFields>,
      position: this.#positions[moment] as PointColumns,
      angle: this.#rotations?.[moment].angle as Float64Array | undefined,
    }));
    this.parents = this.#moments[0].child.parent;
    this.#walks = new Float64Array(this.parents.length);
  }

  /** Throws if one is its own ancestor. */
  parentsFirst(children: Uint32Array): readonly Entity[] {
    const { members } = this.#children;
    const order = this.#order;
    const walks = this.#walks;
    const first = this.#walk + 1;
    let length = 0;
    for (const child of children) {
      const walk = ++this.#walk;
      let count = 0;
      let entity = child;
      for (; members.has(entity) && walks[entity] < first; entity = this.parents[entity], count++) walks[entity] = walk;
      if (walks[entity] === walk) {
        throw new RangeError(`followParents: expected a Child not to be its own ancestor, got entity ${entity}.`);
      }
      length += count;
      while (order.length < length) order.push(NONE);
      for (let i = 1, next = child; i <= count; i++, next = this.parents[next]) order[length - i] = next;
    }
    order.length = length;
    return order;
  }

  /** Its path begins by its parent's, so it leaves none when it is spawned, or when the parent teleports. */
  place(entity: Entity): void {
    const parent = this.parents[entity];
    if (!this.#positions.members.has(entity) || !this.#positions.members.has(parent)) return;
    const turns = this.#moments[0].child.turns[entity] === 1 && this.#rotations?.members.has(entity);
    for (const { child, position, angle } of this.#moments) {
      const turn = angle ? angle[parent] : 0;
      const cosine = turn === 0 ? 1 : cos(turn);
      const sine = sin(turn);
      position.x[entity] = position.x[parent] + (child.x[entity] * cosine - child.y[entity] * sine);
      position.y[entity] = position.y[parent] + (child.x[entity] * sine + child.y[entity] * cosine);
      if (angle && turns) angle[entity] = turn + child.angle[entity];
    }
    const trail = trailOf(this.#store);
    if (trail) this.#followPath(trail, entity, parent);
  }

  /** Its path is its parent's, at an offset that changes evenly through the tick. */
  #followPath(trail: Trail, entity: Entity, parent: Entity): void {
    const [{ position: now }, { position: before }] = this.#moments;
    const first = { x: before.x[entity] - before.x[parent], y: before.y[entity] - before.y[parent] };
    const last = { x: now.x[entity] - now.x[parent], y: now.y[entity] - now.y[parent] };
    trail.departOne(parent);
    trail.follow(entity, parent, first, last);
  }
}
