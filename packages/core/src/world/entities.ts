import { badInput } from "../checks/errors.ts";
import type { AnyComponent, Part } from "./component.ts";
import { type Entity, NONE } from "./entity.ts";
import type { ReadonlyWorld, World } from "./game.ts";
import { type CheckedPart, checkParts } from "./parts.ts";
import { type Store, storeOf } from "./store.ts";

/** Makes an entity of the given parts. It gets the lowest id that is free. */
export function spawn(world: World, ...parts: Part[]): Entity {
  const store = storeOf("spawn", world);
  const checked = checkParts("spawn", store, NONE, parts);
  const entity = store.entitySource ? store.entitySource() : newEntity(store);
  addParts(store, entity, checked);
  return entity;
}

export function newEntity(store: Store): Entity {
  const entity = store.idPool.allocate(store.tick);
  if (entity === NONE) throw worldIsFull(store);
  store.bitecs?.addEntity(entity);
  return entity;
}

/**
 * Removes an entity from every selection and contact list at once. Its columns can still be read
 * for the rest of the tick, and its id is not given out again until a tick ends. Despawning twice is harmless.
 * Each `Child` of it goes too.
 */
export function despawn(world: World, entity: Entity): void {
  const store = storeOf("despawn", world);
  checkId("despawn", store, entity);
  remove(store, entity);
  while (store.orphans.length > 0) remove(store, store.orphans.pop() as Entity);
}

function remove(store: Store, entity: Entity): void {
  if (!store.idPool.isAlive(entity)) return;
  store.idPool.retire(entity);
  for (const table of store.tables) table.members.delete(entity);
  store.loops?.reconsider(entity);
  for (const references of store.references) references.despawned(entity);
  for (const watcher of store.entityWatchers) watcher.reduced(entity);
  store.bitecs?.removeEntity(entity);
}

/** Whether this id belongs to a living entity. Ids are reused: to follow one entity, use an `"entity"` field. */
export function isAlive(world: ReadonlyWorld, entity: Entity): boolean {
  return storeOf("isAlive", world).idPool.isAlive(entity);
}

/** Whether the entity is alive and has the component. */
export function has(world: ReadonlyWorld, entity: Entity, component: AnyComponent): boolean {
  const store = storeOf("has", world);
  const { members } = store.tableOf("has", component);
  return store.idPool.isAlive(entity) && members.has(entity);
}

/** Gives a living entity more parts. A component that it has already is replaced, every field of it. */
export function attach(world: World, entity: Entity, ...parts: Part[]): void {
  writeParts("attach", world, entity, parts);
}

export function writeParts(caller: string, world: World, entity: Entity, parts: readonly Part[]): void {
  const store = storeOf(caller, world);
  if (!store.idPool.isAlive(entity)) throw badInput(caller, "a living entity", entity);
  addParts(store, entity, checkParts(caller, store, entity, parts));
  store.loops?.reconsider(entity);
}

/** Takes components from an entity. It is harmless if the entity lacks them, or is dead. */
export function detach(world: World, entity: Entity, ...components: AnyComponent[]): void {
  const store = storeOf("detach", world);
  checkId("detach", store, entity);
  for (const table of components.map((component) => store.tableOf("detach", component))) {
    if (!table.members.has(entity)) continue;
    table.members.delete(entity);
    store.loops?.reconsider(entity);
    store.bitecs?.removeComponent(entity, table.columns);
    table.erase(entity);
    for (const watcher of store.entityWatchers) watcher.reduced(entity);
  }
}

export function checkId(caller: string, store: Store, entity: Entity): void {
  if (!Number.isInteger(entity) || entity < 0 || entity > store.idPool.capacity) {
    throw badInput(caller, "an entity", entity);
  }
}

function addParts(store: Store, entity: Entity, parts: readonly CheckedPart[]): void {
  for (const { table, values } of parts) {
    table.write(entity, values);
    table.members.add(entity);
  }
  for (const watcher of store.entityWatchers) watcher.written(entity);
  // Last, so that bitecs's observers see the entity with all its values.
  for (const { table } of parts) store.bitecs?.addComponent(entity, table.columns);
}

function worldIsFull({ idPool }: Store): Error {
  const waiting = idPool.despawned.length;
  return new RangeError(
    `spawn: the world is full at its capacity of ${idPool.capacity} entities` +
      (waiting > 0 ? ` (${waiting} despawned, whose ids are free when the tick ends)` : "") +
      ". Give createWorld a larger capacity.",
  );
}
