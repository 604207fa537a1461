import { checkFunction } from "../checks/arguments.ts";
import type { Entity } from "./entity.ts";
import { checkSystems, type ReadonlyWorld, type System, type World } from "./game.ts";
import { type Store, type SystemWatcher, storeOf } from "./store.ts";
import { makingSolid, named, solidGridsOf } from "./system-options.ts";

/**
 * Advances the world by one tick: runs each of the game's systems in order, with `input`. If the game declares its input, they
 * get the nearest that its controls can give.
 *
 * If a system throws, the tick stops there and is not counted. What earlier systems did stays done.
 */
export function step<Input>(world: World<unknown, Input>, input: NoInfer<Input>): void;
/** Advances a world whose game needs no input by one tick. */
export function step<Input>(world: World<unknown, Input>, ...input: undefined extends Input ? [] : [Input]): void;
export function step(world: World, input?: unknown): void {
  const store = storeOf("step", world);
  beginTick(store, input);
  const fitted = store.inputLayout ? store.inputLayout.unpack(store.inputCodes, 0, true) : input;
  try {
    for (const section of store.sections.values()) section.beforeTick?.();
    runSystems(store, store.game.systems, world, fitted);
  } finally {
    store.stepping = false;
    store.moment++;
  }
  endTick(store);
}

/**
 * Tells a watcher of each system that a tick runs, those inside `when` too: to time them, say. It must
 * not change the world. A world has one at a time, and `undefined` takes it away.
 */
export function watchSystems(world: ReadonlyWorld, watcher: SystemWatcher | undefined): void {
  const store = storeOf("watchSystems", world);
  if (watcher !== undefined) checkFunction("watchSystems: before", watcher?.before);
  if (watcher !== undefined) checkFunction("watchSystems: after", watcher.after);
  store.watcher = watcher;
}

/** A system that runs `systems` in those ticks in which `condition` holds as its turn comes. */
export function when<State = unknown, Input = unknown>(
  condition: (world: World<NoInfer<State>>, input: Input) => boolean,
  systems: readonly System<NoInfer<State>, Input>[],
): System<State, Input> {
  checkFunction("when: condition", condition);
  checkSystems("when: systems", systems);
  const system = named<State, Input>("when", (world, input) => {
    if (condition(world, input)) runSystems(storeOf("when", world), systems, world, input);
  });
  return makingSolid(systems.flatMap(solidGridsOf), system);
}

/** For what copies or replaces a world: in the middle of a tick, its future also depends on how far that has come. */
export function storeBetweenTicks(caller: string, world: ReadonlyWorld): Store {
  const store = storeOf(caller, world);
  if (store.stepping) throw new Error(`${caller}: expected to be called between ticks, got a call from a system.`);
  settleReferences(store);
  return store;
}

function beginTick(store: Store, input: unknown): void {
  if (store.stepping) throw new Error("step: expected to be called between ticks, got a call from a system.");
  if (store.bitecs && store.bitecs.entityCount !== store.idPool.alive.size) {
    throw new Error("step: an entity was added or removed through bitecs. Use spawn and despawn instead.");
  }
  store.inputLayout?.pack(input, store.inputCodes, 0);
  store.recorder?.beforeTick(input);
  store.stepping = true;
  store.stamp = ++store.epoch;
  settleReferences(store);
  eraseDespawned(store);
  const runs = store.movable?.runs();
  for (const table of store.tables) table.remember(runs);
}

function runSystems<State, Input>(
  store: Store,
  systems: readonly System<State, Input>[],
  world: World<State>,
  input: Input,
): void {
  for (const system of systems) {
    store.moment++;
    store.watcher?.before(system);
    const result: unknown = system(world, input);
    store.watcher?.after(system);
    if (typeof result === "function") {
      throw new TypeError(`step: the system ${system.name} returned a function. Did you mean ${system.name}()?`);
    }
    if (result instanceof Promise) {
      throw new TypeError(`step: the system ${system.name} returned a promise. A system finishes within its tick.`);
    }
    settleReferences(store);
  }
}

function endTick(store: Store): void {
  if (store.idPool.despawned.length > 0) {
    for (const references of store.references) references.sweep();
    eraseDespawned(store);
    const held = new Set<Entity>();
    for (const section of store.sections.values()) section.holdIds?.(held);
    store.idPool.freeIds(held);
  }
  store.tick++;
  store.recorder?.afterTick();
  for (const observer of store.observers) observer.afterTick();
}

export function eraseDespawned({ idPool, tables }: Store): void {
  if (idPool.despawned.length > 0) for (const table of tables) table.eraseEach(idPool.despawned);
}

function settleReferences(store: Store): void {
  for (const references of store.references) {
    if (references.indexed) references.sweep();
  }
}
