import { isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { read } from "./columns.ts";
import type { Component, Fields, Filled } from "./component.ts";
import type { Entity } from "./entity.ts";
import type { World } from "./game.ts";
import { checkParts } from "./parts.ts";
import { storeOf } from "./store.ts";

/**
 * Changes only the fields that are given, of components that the entity has: `update(world, hero, Velocity({ y: -6 }))`.
 * It checks them as `attach` does. A new `Position` or `Rotation` is a move, as a write to its column is, and no teleport.
 */
export function update(world: World, entity: Entity, ...parts: Filled[]): void {
  const store = storeOf("update", world);
  const whole = parts.map((part): Filled => {
    if (typeof part !== "object" || !part?.component)
      throw badInput("update", "a component with values, such as Velocity({ x: 1 })", part);
    const { component, values } = part;
    const { members, layout, names } = store.tableOf("update", component);
    if (!store.idPool.isAlive(entity) || !members.has(entity))
      throw badInput("update", `a living entity with ${component.name}`, entity);
    if (!isRecord(values)) return part;
    const own = (Object.keys(values).some((name) => !names.includes(name)) && layout.pick?.(values)) || values;
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    return {
      component,
      values: { ...read(world, entity, component as Component<Fields>), ...Object.fromEntries(given) },
    };
  });
  // What never moves has no path to keep.
  const isFixed = store.fixed?.has(entity) ?? false;
  for (const { table, values } of checkParts("update", store, entity, whole)) {
    if (isFixed || !table.layout.remembered) table.write(entity, values);
    else for (const name of table.names) table.columns[name][entity] = values[name] as number;
  }
  for (const watcher of store.entityWatchers) watcher.written(entity);
}
