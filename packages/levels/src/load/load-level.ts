import { despawn, type Grid, loadGrid, type World } from "carom";
import {
  addSection,
  badInput,
  checkFunction,
  checkOptions,
  isRecord,
  ownGridOf,
  Store,
  show,
  storeOf,
} from "../../../core/src/internal.ts";
import { checkLevel } from "../check-level.ts";
import type { Level } from "../level.ts";
import { checkNames, listNames, type Names, namesIn, typesIn } from "../names.ts";
import { siblingsOf } from "../siblings.ts";
import { hashMap } from "./hashes.ts";
import { livingOf } from "./identities.ts";
import { LOADED_LEVELS } from "./loaded-levels.ts";
import { type Plan, planOf } from "./plan.ts";
import { checkScenery, updateScenery } from "./scenery.ts";
import { checkReferences, jobsOf, placeOf, type Spawner, type Spawners, spawnAll } from "./spawning.ts";

/** What `loadLevel` takes. */
export interface LoadLevelOptions<State = unknown> {
  /** One of the game's `grids`, which takes the level's size and its whole solid cells. Without one, those are statics too. */
  readonly grid?: Grid;
  /** What is solid: the names of layers, groups, types, IntGrid values, or properties that are true. */
  readonly solid?: Names;
  /** Likewise, what is solid only from above. It wins over `solid`. */
  readonly oneWay?: Names;
  /** By type, what to make of each object, tile or IntGrid value. What is spawned is not made solid. */
  readonly spawn?: Readonly<Record<string, Spawner<State>>>;
}

// A game that imports `loadLevel` can open a save that has a level, even before it has loaded one.
addSection(Store, LOADED_LEVELS);

/**
 * Makes a level solid and spawns its objects, in `setup` or in a system. It first despawns all that the last level in that
 * grid spawned. A level or an option that is refused changes nothing. If one of the
 * functions throws, what was done before it stays done, as when a system does.
 */
export function loadLevel<State>(
  world: World<State>,
  level: Level,
  options: LoadLevelOptions<NoInfer<State>> = {},
): void {
  const store = storeOf("loadLevel", world);
  const levels = store.section(LOADED_LEVELS);
  if (!levels)
    throw new Error("loadLevel: expected carom/levels to be imported before the world was made, got it later.");
  if (store.entitySource)
    throw new Error("loadLevel: a level cannot be loaded by a function that spawns another's object.");
  checkLevel("loadLevel", level);
  checkOptions("loadLevel", options, ["grid", "solid", "oneWay", "spawn"]);
  const own = options.grid === undefined ? undefined : ownGridOf("loadLevel: grid", world, options.grid);
  const solidity = {
    solid: listNames("loadLevel: solid", options.solid),
    oneWay: listNames("loadLevel: oneWay", options.oneWay),
  };
  const spawners = spawnersOf(options.spawn);
  const family = [level, ...siblingsOf(level), ...levels.known];
  for (const [key, names] of Object.entries(solidity))
    checkNames(`loadLevel: ${key}`, "a layer, a type or a property", names, family, namesIn);
  checkNames("loadLevel: spawn", "a type", [...spawners.keys()], family, typesIn);
  checkSpelling(level, spawners);
  const picks = { ...solidity, spawned: [...spawners.keys()].sort() };
  const plan = planOf(level, picks, own !== undefined, store.idPool.capacity);
  checkScenery(store, level, plan);
  checkReferences(level, plan.objects);
  checkRoom(store, level, plan);

  if (own && plan.cells) loadGrid(world, own.original, plan.cells);
  const before = levels.recordOf(own?.name ?? "");
  for (const made of before ? [...before.scenery, ...before.objects] : [])
    for (const entity of livingOf(store, made.own)) despawn(world, entity);
  const scenery = updateScenery(world, store, [], plan);
  const record = {
    ...levels.describe(own?.name ?? "", { level, ...picks, spawners }),
    map: own ? hashMap(own) : 0,
    scenery,
  };
  const jobs = jobsOf(level, plan.objects);
  try {
    spawnAll(world, own, level, spawners, jobs);
  } finally {
    // Even if a function has thrown, so that the next load takes away what there is.
    levels.keep({ ...record, objects: jobs.flatMap(({ made }) => made ?? []) });
  }
}

function spawnersOf(spawn: object = {}): Spawners {
  if (!isRecord(spawn)) throw badInput("loadLevel: spawn", "a function for each type, such as { coin }", spawn);
  for (const [type, spawner] of Object.entries(spawn)) checkFunction(`loadLevel: spawn.${type}`, spawner);
  return new Map(Object.entries(spawn)) as Spawners;
}

/** An object that has no function is only data, unless its type is all but the name of one. */
function checkSpelling(level: Level, spawners: Spawners): void {
  const lettersOf = (type: string): string => type.toLowerCase().replace(/[\s_-]/g, "");
  const meant = new Map([...spawners.keys()].map((type) => [lettersOf(type), type]));
  const odd = level.objects.find(({ type }) => !spawners.has(type) && meant.has(lettersOf(type)));
  if (!odd) return;
  throw badInput(placeOf(level, odd), `its type to be spelt ${show(meant.get(lettersOf(odd.type)))}`, odd.type);
}

/** It counts one entity for each object. Those of the last level keep their ids until the tick ends. */
function checkRoom(
  { idPool: { capacity, alive, despawned } }: Store,
  level: Level,
  { solids, ledges, objects }: Plan,
): void {
  const [needed, free] = [solids.length + ledges.length + objects.length, capacity - alive.size - despawned.length];
  if (needed <= free) return;
  throw new RangeError(
    `loadLevel: level ${show(level.name)} needs ${needed} entities, and the world has room for ${free} more. Give createWorld a larger capacity.`,
  );
}
