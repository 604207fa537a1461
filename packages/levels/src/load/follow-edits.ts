// Brings a save up to date with a level that has been edited. What play has changed stays, and the rest is today's.
import { despawn, detach, loadGrid, type World } from "carom";
import { type OwnGrid, ownGridOf, type Store, storeOf } from "../../../core/src/internal.ts";
import type { Level, LevelObject } from "../level.ts";
import { changesOf, makeChange, stillHolds } from "./cell-changes.ts";
import { hashJson, hashMap, hashValues } from "./hashes.ts";
import { livingOf } from "./identities.ts";
import type { Picks } from "./picks.ts";
import { planOf } from "./plan.ts";
import type { LevelRecord, Made } from "./record.ts";
import { checkScenery, updateScenery } from "./scenery.ts";
import { checkReferences, type Job, jobsOf, type Spawners, spawnAll } from "./spawning.ts";

/** A level as the game has it now, and how it is loaded. */
export interface Today extends Picks {
  readonly level: Level;
  /** Objects of a spawned type that has no function here are left as they were saved. */
  readonly spawners: Spawners;
}

export function followEdits(world: World, record: LevelRecord, today: Today): LevelRecord {
  const { level, spawners, ...picks } = today;
  const store = storeOf("restore", world);
  const own = Object.hasOwn(store.game.grids, record.grid)
    ? ownGridOf("restore", world, store.game.grids[record.grid])
    : undefined;
  const plan = planOf(level, picks, own !== undefined, store.idPool.capacity);
  checkScenery(store, level, plan);
  const { jobs, strays } = matchObjects(world, own, record.objects, today, plan.objects);
  // A rule may have loaded a map of its own over the level's.
  const hasMap = own && plan.cells && hashMap(own) === record.map;
  if (hasMap) {
    const changes = changesOf(own);
    loadGrid(world, own.original, plan.cells);
    for (const change of changes) makeChange(own, change);
  }
  const scenery = updateScenery(world, store, record.scenery, plan);
  spawnAll(world, own, level, spawners, jobs);
  const objects = [...jobs.flatMap(({ made }) => made ?? []), ...strays];
  return { ...record, ...picks, revision: level.revision, map: hasMap ? hashMap(own) : record.map, scenery, objects };
}

/**
 * Finds what each of today's objects was in the save, and undoes those that have been deleted or edited. The `strays` are in
 * no level now but still in play, and go when the next is loaded.
 */
function matchObjects(
  world: World,
  own: OwnGrid | undefined,
  before: readonly Made[],
  { level, spawners }: Today,
  objects: readonly LevelObject[],
): { jobs: Job[]; strays: Made[] } {
  const store = storeOf("restore", world);
  const types = new Set([...spawners.keys()].map(hashJson));
  const canUndo = (made: Made): boolean => types.has(made.type) && isUntouched(store, own, made);
  const all = jobsOf(level, objects);
  const byKey = groupedBy(before, ({ key }) => key);
  const matches = all.map(({ keys }) => byKey.get(keys.key)?.pop());
  const deleted = [...byKey.values()].flat();
  const gone = new Set(deleted.filter(canUndo));
  // An object that was deleted and put down again is still the one that is in play: a level has not gained a second hero.
  const inPlay = deleted.filter(
    (made) => !gone.has(made) && (made.own.length === 0 || livingOf(store, made.own).length > 0),
  );
  const spare = groupedBy(inPlay, ({ likeness }) => likeness);
  const edited: Made[] = [];
  const jobs = all.flatMap((job, i): Job[] => {
    const old = matches[i] ?? spare.get(job.keys.likeness)?.pop();
    if (!old) return types.has(job.keys.type) ? [job] : [];
    if (old.recipe === job.keys.recipe || !canUndo(old)) return [{ ...job, made: { ...old, ...job.keys } }];
    edited.push(old);
    return [{ ...job, reserved: livingOf(store, old.own), isRepeat: true }];
  });
  checkReferences(
    level,
    jobs.filter(({ made }) => !made).map(({ object }) => object),
  );
  for (const { cells } of own ? [...gone, ...edited] : [])
    for (const cell of cells) makeChange(own as OwnGrid, { ...cell, isSet: !cell.isSet });
  for (const made of gone) for (const entity of livingOf(store, made.own)) despawn(world, entity);
  // An edited object keeps its entities, so that whatever refers to them still does.
  for (const job of jobs) {
    job.reserved = job.reserved.filter((entity) => store.idPool.isAlive(entity));
    for (const entity of job.reserved) detach(world, entity, ...store.game.components);
  }
  return { jobs, strays: [...spare.values()].flat().filter((made) => made.own.length > 0) };
}

/** Whether it made something, and play has changed none of that. */
function isUntouched(store: Store, grid: OwnGrid | undefined, { own, values, cells }: Made): boolean {
  const living = livingOf(store, own);
  if (own.length + cells.length === 0 || living.length < own.length) return false;
  return hashValues(store, living) === values && cells.every((cell) => grid && stillHolds(grid, cell));
}

/** Each group is backwards, so that `pop` gives its first. */
function groupedBy(items: readonly Made[], keyOf: (made: Made) => number): Map<number, Made[]> {
  const groups = new Map<number, Made[]>();
  for (const made of items.toReversed()) {
    if (!groups.has(keyOf(made))) groups.set(keyOf(made), []);
    groups.get(keyOf(made))?.push(made);
  }
  return groups;
}
