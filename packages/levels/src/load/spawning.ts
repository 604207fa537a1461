// Calls a game's functions for a level's objects, and turns the references between them into entities.
//
// What an object refers to is spawned before it. In a ring of references that cannot be, so one of them is given its entity
// early, with no components, and its function's first `spawn` fills that.
import { despawn, type Entity, NONE, type World } from "carom";
import { copyData, isRecord, messageOf, newEntity, type OwnGrid, show, storeOf } from "../../../core/src/internal.ts";
import type { Level, LevelObject, Properties, PropertyValue, Reference } from "../level.ts";
import { remembered } from "../tiles/codes.ts";
import { type CellChange, changedCells, changesOf } from "./cell-changes.ts";
import { hashJson, hashValues } from "./hashes.ts";
import { entityOf, identityOf, livingOf } from "./identities.ts";
import type { Made } from "./record.ts";

/**
 * Makes one object of a level, in the world that it is given. A reference to the object means the entity that it returns,
 * or else the first that it spawns. Annotate `object` as a `LevelObject<{ speed: number }>` to give its properties types.
 */
export type Spawner<State = unknown> = {
  // A method, so that TypeScript lets such an annotation through.
  spawn(world: World<State>, object: LevelObject): unknown;
}["spawn"];

export type Spawners = ReadonlyMap<string, Spawner>;

/** An object that is to be spawned, or has been. */
export interface Job {
  readonly object: LevelObject;
  readonly keys: Pick<Made, "key" | "type" | "likeness" | "recipe">;
  /** Once it is done, or has failed. */
  made?: Made;
  /** Entities with no components, for its function to spawn into. */
  reserved: Entity[];
  /** It has been spawned before, so what its function does to `world.state` has been done. */
  readonly isRepeat?: boolean;
}

export function jobsOf(level: Level, objects: readonly LevelObject[]): Job[] {
  const spawned = new Set(objects);
  const data = new Map(level.objects.filter((object) => !spawned.has(object)).map((object) => [object.id, object]));
  const typeOf = remembered(hashJson);
  return objects.map((object) => {
    const { id, type, name, properties, shape, visible, tile } = object;
    const likeness = hashJson([type, name, properties]);
    // A tile's code changes whenever a tileset before it grows, so that is left out. What is not spawned is given to the function.
    const recipe = hashJson([
      likeness,
      shape,
      visible,
      tile && { ...tile, code: 0 },
      referencesIn(properties).map((target) => data.get(target)),
    ]);
    return { object, keys: { key: hashJson([id, type]), type: typeOf(type), likeness, recipe }, reserved: [] };
  });
}

/** Throws if an object that is to be spawned refers to one that has been deleted. */
export function checkReferences(level: Level, objects: readonly LevelObject[]): void {
  const ids = new Set(level.objects.map(({ id }) => id));
  for (const object of objects) {
    for (const [name, value] of Object.entries(object.properties)) {
      const lost = referencesIn(value).find((target) => !ids.has(target));
      if (lost === undefined) continue;
      throw new RangeError(
        `${placeOf(level, object)}: expected ${show(name)} to refer to an object, got ${show(lost)}, which is not in the level.`,
      );
    }
  }
}

/** Does the jobs that are not done. */
export function spawnAll(
  world: World,
  grid: OwnGrid | undefined,
  level: Level,
  spawners: Spawners,
  jobs: readonly Job[],
): void {
  const store = storeOf("loadLevel", world);
  const jobById = new Map(jobs.map((job) => [job.object.id, job]));
  const objectById = new Map(level.objects.map((object) => [object.id, object]));
  const fresh = jobs.filter(({ made }) => !made);
  const promised = new Set<Job>();
  let [version, changed] = [grid?.walls.version, grid && changedCells(grid)];

  /** Since it was last asked. */
  function newChanges(): CellChange[] {
    if (!grid || grid.walls.version === version) return [];
    const changes = changesOf(grid, changed);
    [version, changed] = [grid.walls.version, changedCells(grid)];
    return changes;
  }

  function resolved(value: PropertyValue): unknown {
    if (Array.isArray(value)) return value.map(resolved);
    if (!isRecord(value)) return value;
    if (!isLocal(value))
      return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, resolved(inner as PropertyValue)]));
    const target = jobById.get(value.$ref);
    if (!target) return objectById.get(value.$ref);
    if (target.made) return entityOf(store, target.made.main);
    if (target.reserved.length === 0) target.reserved.push(newEntity(store));
    promised.add(target);
    return target.reserved[0];
  }

  function run(job: Job): void {
    const { object, reserved } = job;
    const given = { ...object, properties: resolved(object.properties) as Properties };
    const own: Entity[] = [];
    const [outer, state] = [store.entitySource, world.state];
    store.entitySource = (): Entity => {
      own.push(reserved[own.length] ?? newEntity(store));
      return own[own.length - 1];
    };
    let result: unknown;
    try {
      if (job.isRepeat) world.state = copyData("state", state);
      result = spawners.get(object.type)?.(world, given);
    } catch (cause) {
      throw new Error(`${placeOf(level, object)}: ${messageOf(cause)}`, { cause });
    } finally {
      store.entitySource = outer;
      if (job.isRepeat) world.state = state;
      const main = store.idPool.isAlive(result) ? result : (own[0] ?? NONE);
      const identities = own.map((entity) => identityOf(store, entity));
      job.made = { ...job.keys, values: 0, main: identityOf(store, main), own: identities, cells: newChanges() };
    }
    if (result instanceof Promise)
      throw new TypeError(`loadLevel: spawn.${object.type} returned a promise. It must finish at once.`);
    const [main] = job.made.main;
    if (promised.has(job) && main !== NONE && main !== reserved[0]) {
      throw new Error(
        `loadLevel: object ${show(object.id)} is in a ring of references, so spawn.${object.type} must spawn its entity first.`,
      );
    }
  }

  try {
    for (const job of targetsFirst(fresh, jobById)) run(job);
  } finally {
    // After an error, some that were promised have not been made.
    for (const { made, reserved } of fresh)
      for (const entity of reserved.slice(made?.own.length ?? 0)) despawn(world, entity);
  }
  // Only now, as one function may add to what another has made.
  for (const job of fresh)
    job.made = { ...(job.made as Made), values: hashValues(store, livingOf(store, job.made?.own ?? [])) };
}

/** Depth first, with a stack of its own, as a path of references may be thousands long. */
function targetsFirst(jobs: readonly Job[], jobById: ReadonlyMap<number | string, Job>): Job[] {
  const [order, seen]: [Job[], Set<Job>] = [[], new Set()];
  const stack = jobs.map((job) => ({ job, isReady: false })).reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { job, isReady } = top;
    if (isReady) order.push(job);
    if (seen.has(job) || job.made) continue;
    seen.add(job);
    stack.push({ job, isReady: true });
    for (const id of referencesIn(job.object.properties).reverse()) {
      const target = jobById.get(id);
      if (target) stack.push({ job: target, isReady: false });
    }
  }
  return order;
}

export function placeOf(level: Level, { layer, id }: LevelObject): string {
  return `loadLevel: level ${show(level.name)}, layer ${show(layer)}, object ${show(id)}`;
}

function isLocal(value: object): value is Reference {
  return "$ref" in value && !("level" in value);
}

function referencesIn(value: PropertyValue): (number | string)[] {
  if (typeof value !== "object" || value === null) return [];
  return isLocal(value) ? [value.$ref] : Object.values(value).flatMap(referencesIn);
}
