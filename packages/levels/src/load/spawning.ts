// Calls a game's functions for a level's objects, and turns the references between them into entities.
//
// What an object refers to is spawned before it. In a ring of references that cannot be, so one of them is given its entity
// early, with no components, and its function's first `spawn` fills that.
import { despawn, type Entity, NONE, type World } from "carom";
import { copyData, isRecord, newEntity, type Store, show } from "../../../core/src/internal.ts";
import type { Level, LevelObject, Properties, PropertyValue, Reference } from "../level.ts";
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
  /** Once it is done. */
  made?: Made;
  /** Entities with no components, for its function to spawn into. */
  reserved: Entity[];
  /** It has been spawned before, so what its function does to `world.state` has been done. */
  readonly isRepeat?: boolean;
}

export function keysOf(object: LevelObject): Pick<Made, "key" | "type" | "recipe"> {
  // Its tile's code changes whenever a tileset before it grows.
  const recipe = hashJson({ ...object, tile: object.tile && { ...object.tile, code: 0 } });
  return { key: hashJson(object.id), type: hashJson(object.type), recipe };
}

/** Throws if an object that is to be spawned refers to one that has been deleted. */
export function checkReferences(level: Level, objects: readonly LevelObject[]): void {
  const ids = new Set(level.objects.map(({ id }) => id));
  for (const { id, layer, properties } of objects) {
    for (const [name, value] of Object.entries(properties)) {
      const lost = referencesIn(value).find((target) => !ids.has(target));
      if (lost === undefined) continue;
      const where = `loadLevel: level ${show(level.name)}, layer ${show(layer)}, object ${show(id)}`;
      throw new RangeError(
        `${where}: expected ${show(name)} to refer to an object, got ${show(lost)}, which is not in the level.`,
      );
    }
  }
}

/** Does the jobs that are not done, and returns what every job has made. */
export function spawnAll(world: World, store: Store, level: Level, spawners: Spawners, jobs: readonly Job[]): Made[] {
  const jobById = new Map(jobs.map((job) => [job.object.id, job]));
  const objectById = new Map(level.objects.map((object) => [object.id, object]));
  const fresh = jobs.filter(({ made }) => !made);
  const promised = new Set<Job>();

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
    } finally {
      store.entitySource = outer;
      if (job.isRepeat) world.state = state;
    }
    if (result instanceof Promise)
      throw new TypeError(`loadLevel: spawn.${object.type} returned a promise. It must finish at once.`);
    const main = store.idPool.isAlive(result) ? result : (own[0] ?? NONE);
    if (promised.has(job) && main !== NONE && main !== reserved[0]) {
      throw new Error(
        `loadLevel: object ${show(object.id)} is in a ring of references, so spawn.${object.type} must spawn its entity first.`,
      );
    }
    for (const unused of reserved.slice(own.length)) despawn(world, unused);
    job.made = {
      ...keysOf(object),
      values: 0,
      main: identityOf(store, main),
      own: own.map((entity) => identityOf(store, entity)),
    };
  }

  for (const job of targetsFirst(fresh, jobById)) run(job);
  // Only now, as one function may add to what another has made.
  for (const job of fresh)
    job.made = { ...(job.made as Made), values: hashValues(store, livingOf(store, job.made?.own ?? [])) };
  return jobs.map(({ made }) => made as Made);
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

function isLocal(value: object): value is Reference {
  return "$ref" in value && !("level" in value);
}

function referencesIn(value: PropertyValue): (number | string)[] {
  if (typeof value !== "object" || value === null) return [];
  return isLocal(value) ? [value.$ref] : Object.values(value).flatMap(referencesIn);
}
