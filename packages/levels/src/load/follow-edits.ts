// Brings a save up to date with a level that has been edited. What play has changed stays, and the rest is today's.
import { despawn, detach, type Grid, type GridOptions, loadGrid, type World } from "carom";
import { type OwnGrid, ownGridOf, type Store, storeOf } from "../../../core/src/internal.ts";
import type { Level } from "../level.ts";
import { typesIn } from "../names.ts";
import { hashJson, hashMap, hashValues } from "./hashes.ts";
import { livingOf } from "./identities.ts";
import { type Plan, planOf, type Solidity } from "./plan.ts";
import type { LevelRecord, Made } from "./record.ts";
import { checkScenery, updateScenery } from "./scenery.ts";
import { checkReferences, type Job, keysOf, type Spawners, spawnAll } from "./spawning.ts";

/** A level as the game has it now, and how it is loaded. */
export interface Today extends Solidity {
  readonly level: Level;
  /** None if `setup` loads no level, and so shows no functions. The save's objects are then left as they are. */
  readonly spawners: Spawners | undefined;
}

export function followEdits(world: World, record: LevelRecord, today: Today): LevelRecord {
  const { level, spawners, solid, oneWay } = today;
  const store = storeOf("restore", world);
  const grid: Grid | undefined = record.grid === "" ? undefined : store.game.grids[record.grid];
  const own = grid && ownGridOf("restore", world, grid);
  const plan = planOf(level, today, new Set(spawners?.keys() ?? spawnedTypes(level, record)), own?.walls.cellSize);
  checkScenery(store, level, plan);
  // A rule may have loaded a map of its own over the level's.
  const hasMap = own && hashMap(own) === record.map;
  if (hasMap) replaceMap(world, own, plan);
  const scenery = updateScenery(world, store, record, plan);
  const objects = spawners ? updateObjects(world, store, record.objects, level, plan, spawners) : record.objects;
  return {
    ...record,
    revision: level.revision,
    solid,
    oneWay,
    map: hasMap ? hashMap(own) : record.map,
    ...scenery,
    objects,
  };
}

function spawnedTypes(level: Level, { objects }: LevelRecord): string[] {
  const spawned = new Set(objects.map(({ type }) => type));
  return typesIn(level).filter((type) => spawned.has(hashJson(type)));
}

/** A changed cell is known by where it is, as the map may have grown on any side, or have other cells. */
function replaceMap(world: World, own: OwnGrid, { cells }: Plan): void {
  const { walls } = own;
  const changesOf = (numbers: Uint32Array, isSet: (x: number, y: number) => boolean): Change[] =>
    Array.from(numbers, (number) => {
      const [x, y] = [(number - 1) % walls.width, Math.floor((number - 1) / walls.width)];
      return { left: walls.xAt(x), top: walls.yAt(y), size: walls.cellSize, isSet: isSet(x, y) };
    });
  const blocked = changesOf(own.changedCells(), (x, y) => walls.blocked(x, y));
  const marked = changesOf(own.changedOneWay(), (x, y) => walls.oneWay(x, y));
  loadGrid(world, own.original, cells as GridOptions);
  for (const [changes, set] of [
    [blocked, "setBlocked"],
    [marked, "setOneWay"],
  ] as const) {
    for (const { left, top, size, isSet } of changes) {
      // Each of today's cells whose centre is in it.
      for (
        let y = Math.max(Math.round(walls.down(top)), 0);
        y < Math.min(Math.round(walls.down(top + size)), walls.height);
        y++
      ) {
        for (
          let x = Math.max(Math.round(walls.across(left)), 0);
          x < Math.min(Math.round(walls.across(left + size)), walls.width);
          x++
        ) {
          walls[set](x, y, isSet);
        }
      }
    }
  }
}

interface Change {
  readonly left: number;
  readonly top: number;
  readonly size: number;
  readonly isSet: boolean;
}

function updateObjects(
  world: World,
  store: Store,
  before: readonly Made[],
  level: Level,
  { objects }: Plan,
  spawners: Spawners,
): Made[] {
  const isUntouched = ({ own, values }: Made): boolean => {
    const living = livingOf(store, own);
    return living.length > 0 && living.length === own.length && hashValues(store, living) === values;
  };
  const keys = objects.map(keysOf);
  const byKey = groupedBy(before, ({ key }) => key);
  const matches = keys.map(({ key }) => byKey.get(key)?.pop());
  const deleted = [...byKey.values()].flat();
  const [gone, inPlay] = [deleted.filter(isUntouched), deleted.filter((made) => !isUntouched(made))];
  // An object that was deleted and put down again is still the one that is in play: a level has not gained a second hero.
  const spare = groupedBy(
    inPlay.filter(({ own }) => own.length === 0 || livingOf(store, own).length > 0),
    ({ type }) => type,
  );
  const jobs = objects.map((object, i): Job => {
    const old = matches[i] ?? spare.get(keys[i].type)?.pop();
    if (!old) return { object, reserved: [] };
    if (old.recipe === keys[i].recipe || !isUntouched(old))
      return { object, reserved: [], made: { ...old, ...keys[i] } };
    return { object, reserved: livingOf(store, old.own), isRepeat: true };
  });
  checkReferences(
    level,
    jobs.filter(({ made }) => !made).map(({ object }) => object),
  );
  for (const { own } of gone) for (const entity of livingOf(store, own)) despawn(world, entity);
  // An edited object keeps its entities, so that whatever refers to them still does.
  for (const job of jobs) {
    job.reserved = job.reserved.filter((entity) => store.idPool.isAlive(entity));
    for (const entity of job.reserved) detach(world, entity, ...store.game.components);
  }
  // Those that are still in play go with the level, when the next is loaded.
  const orphans = [...spare.values()].flat().filter(({ own }) => own.length > 0);
  return [...spawnAll(world, store, level, spawners, jobs), ...orphans];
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
