// Matches a snapshot's contents with a world, by name. All is checked first, and the world is changed
// only by a second step that cannot fail.
import { isRecord } from "../checks/arguments.ts";
import { ByteReader } from "../format/byte-reader.ts";
import { copyData, setKey } from "../format/copy-data.ts";
import { damaged, FormatError } from "../format/format-error.ts";
import { readJson } from "../format/read-json.ts";
import { EntitySet } from "../world/entity-set.ts";
import { type Column, createColumn, type Field } from "../world/field.ts";
import type { World } from "../world/game.ts";
import { fillSet, type StoredIds } from "../world/id-bytes.ts";
import { beginJump, endJump } from "../world/jump.ts";
import type { LoadContext } from "../world/section.ts";
import { perWorld, type Store, storeOf } from "../world/store.ts";
import { readColumn, readPacked } from "./column-bytes.ts";
import type { Contents, StoredComponent, StoredField } from "./contents.ts";
import { loadBirths } from "./format-2.ts";
import { declaredKeysOf } from "./identity.ts";
import { orderOf, type SavedTable } from "./saved-order.ts";

export interface Load {
  /** The first thing that the snapshot holds and the game has no place for, and what the game has instead. */
  readonly unmatched: Unmatched | undefined;
  /** What its sections want done to bring it up to date. */
  readonly updates: readonly Update[];
  /** Loads all that does match. */
  apply(): void;
}

export interface Unmatched {
  readonly got: string;
  readonly expected?: string;
}

type Report = LoadContext["unmatched"];
export type Update = (world: World) => void;

/** Where a snapshot's sets are read to. They are copied to the world's own once all is checked. */
const spareSetsOf = /* @__PURE__ */ perWorld((store) => {
  const create = (): EntitySet => new EntitySet(store.idPool.capacity);
  return { alive: create(), despawned: create(), members: store.tables.map(create) };
});

export function prepareLoad(world: World, contents: Contents): Load {
  const store = storeOf("restore", world);
  let unmatched: Unmatched | undefined;
  const report: Report = (got, expected) => {
    unmatched ??= { got, expected };
  };
  const updates: Update[] = [];
  const steps = [
    prepareEntities(store, contents),
    ...prepareTables(store, contents, report),
    ...prepareSections(store, contents, report, updates),
  ];
  return {
    unmatched,
    updates,
    apply(): void {
      store.recorder?.beforeRestore();
      beginJump(store);
      for (const table of store.tables) table.eraseBelow(store.idPool.alive.limit);
      world.state = withNewKeys(store, contents);
      for (const step of steps) step();
      store.stamp = ++store.epoch;
      endJump(store, true);
    },
  };
}

function prepareEntities(store: Store, contents: Contents): () => void {
  const { alive, despawned } = spareSetsOf(store);
  readSet(store, alive, contents.alive);
  readSet(store, despawned, contents.despawned);
  const waiting = despawned.without(alive);
  if (waiting.length < despawned.size) throw damaged("snapshot", "an entity in it is both alive and dead");
  return () => {
    store.tick = contents.tick;
    store.generator.set(contents.generator);
    store.idPool.reset(alive, waiting);
    loadBirths(contents, orderOf(store).alive.ids(), store.idPool.births);
  };
}

function prepareTables(store: Store, { components, view, alive }: Contents, report: Report): (() => void)[] {
  const sets = spareSetsOf(store);
  const stored = new Map(components.map((component) => [component.name, component]));
  const steps = orderOf(store).tables.map((own, index) => {
    const [members, component] = [sets.members[index], stored.get(own.name)];
    stored.delete(own.name);
    if (component) readSet(store, members, component.members);
    else members.clear();
    if (members.without(sets.alive).length > 0) throw damaged("snapshot", `a dead entity in it has ${own.name}`);
    const loaders = component && members.size > 0 ? prepareFields(own, component, view, report) : [];
    return () => {
      own.table.members.copy(members);
      for (const load of loaders) load(own.members.ids());
      own.table.remember();
    };
  });
  for (const { name, members } of stored.values()) {
    if (members.last > alive.last) throw damaged("snapshot", "a dead entity in it has a component");
    if (members.size > 0) report(name);
  }
  return steps;
}

function prepareFields(
  own: SavedTable,
  { name, members, fields }: StoredComponent,
  view: DataView,
  report: Report,
): ((ids: Uint32Array) => void)[] {
  const describe = (field: Field | StoredField): string => `${name}.${field.name}: ${field.type}`;
  for (const field of fields) if (!Object.hasOwn(own.table.columns, field.name)) report(describe(field));
  return own.fields.map((field) => {
    const stored = fields.find((candidate) => candidate.name === field.name);
    if (stored?.type === field.type) return (ids) => readColumn(view, stored.at, field.column, ids);
    const values = stored && converted(stored, field, view, members.size);
    if (stored && !values) report(describe(stored), describe(field));
    return (ids) => {
      for (let i = 0; i < ids.length; i++) field.column[ids[i]] = values ? values[i] : field.default;
    };
  });
}

/** The values of a field whose type has changed, if the new type holds every one of them exactly. */
function converted(stored: StoredField, field: Field, view: DataView, count: number): Column | undefined {
  if (stored.type === "entity" || field.type === "entity") return undefined;
  const [before, after] = [readPacked(view, stored, count), createColumn(field.type, count)];
  after.set(before);
  for (let i = 0; i < count; i++) if (after[i] !== before[i] && !Object.is(after[i], before[i])) return undefined;
  return after;
}

function prepareSections(
  store: Store,
  { format, sections }: Contents,
  unmatched: Report,
  updates: Update[],
): (() => void)[] {
  const { alive, despawned } = spareSetsOf(store);
  const isTaken = (id: number): boolean => id <= store.idPool.capacity && (alive.has(id) || despawned.has(id));
  const left = new Map(sections);
  const steps = [...store.sections].map(([{ tag }, section]) => {
    const reader = new ByteReader("snapshot", left.get(tag) ?? new Uint8Array(0));
    left.delete(tag);
    const step = section.load(reader, {
      format,
      isTaken,
      unmatched,
      outdated: (update) => updates.push(update),
      readJson: (from) => readJson(from, from.block()),
    });
    reader.end();
    return step;
  });
  for (const tag of left.keys()) unmatched(tag);
  return steps;
}

/** A key that the game has gained gets its first value. One that the saved game had, and a rule deleted, does not. */
function withNewKeys({ game }: Store, { state, declaredKeys }: Contents): unknown {
  if (!isRecord(state)) return state;
  const known = new Set(declaredKeys);
  const keys = declaredKeysOf(game);
  for (const key of keys) {
    if (known.has(key) || Object.hasOwn(state, key)) continue;
    setKey(state, key, copyData("state", (game.state as Record<string, unknown>)[key]), keys.length);
  }
  return state;
}

function readSet({ idPool: { capacity } }: Store, set: EntitySet, ids: StoredIds): void {
  if (ids.last > capacity) {
    const limit = `expected entities up to this world's capacity of ${capacity}, got ${ids.last}`;
    throw new FormatError("too-large", `This snapshot is too large: ${limit}.`);
  }
  fillSet(set, ids);
}
