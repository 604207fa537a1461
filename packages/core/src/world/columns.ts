import { badInput } from "../checks/errors.ts";
import type { Columns, Component, Fields, Values } from "./component.ts";
import type { Entity } from "./entity.ts";
import type { ReadonlyWorld, World } from "./game.ts";
import { storeOf } from "./store.ts";

/** What `columns` gives of a `ReadonlyWorld`. */
type ReadonlyColumns<F extends Fields> = { readonly [Name in keyof F]: ArrayLike<number> & Iterable<number> };

/**
 * A component's data: a typed array for each field, indexed by entity, to read and to write. They
 * stay valid for the world's life. This object is also the component that bitecs's `query` takes.
 */
export function columns<F extends Fields>(world: World, component: Component<F>): Columns<F>;
/** A component's data, to read. */
export function columns<F extends Fields>(world: ReadonlyWorld, component: Component<F>): ReadonlyColumns<F>;
export function columns<F extends Fields>(world: ReadonlyWorld, component: Component<F>): Columns<F> {
  return storeOf("columns", world).tableOf("columns", component).columns as Columns<F>;
}

/** A copy of one entity's values, for where convenience matters more than speed. */
export function read<F extends Fields>(world: ReadonlyWorld, entity: Entity, component: Component<F>): Values<F> {
  const store = storeOf("read", world);
  const table = store.tableOf("read", component);
  if (!store.idPool.isAlive(entity) || !table.members.has(entity)) {
    throw badInput("read", `a living entity with ${component.name}`, entity);
  }
  const { fields } = table.layout;
  const values: Record<string, unknown> = {};
  for (let i = 0; i < fields.length; i++) {
    const value = table.everyColumn[i][entity];
    values[fields[i].name] = fields[i].names?.[value] ?? value;
  }
  return values as Values<F>;
}
