// The state section of `loadLevel`: a record of the level that is in each grid. Beside that state, it knows today's
// levels, which a save's may be older than.
import type { World } from "carom";
import {
  type ByteReader,
  type ByteWriter,
  badInput,
  type Difference,
  diffJson,
  type LoadContext,
  type SectionType,
  type StateSection,
  type Store,
  storeOf,
} from "../../../core/src/internal.ts";
import { checkLevel } from "../check-level.ts";
import type { Level } from "../level.ts";
import { siblingsOf } from "../siblings.ts";
import { followEdits, type Today } from "./follow-edits.ts";
import { hashJson } from "./hashes.ts";
import { type LevelRecord, readRecords, writeRecords } from "./record.ts";

export const LOADED_LEVELS: SectionType<LoadedLevels> = { tag: "levels", create: (store) => new LoadedLevels(store) };

type Records = readonly LevelRecord[];

class LoadedLevels implements StateSection<Records> {
  /** In the order of their grids' names. */
  #records: Records = [];
  readonly #store: Store;
  readonly #listed: readonly Level[];
  /** By grid, the first level that this world loaded, if that was before its first tick. */
  readonly #atSetup = new Map<string, Today>();

  constructor(store: Store) {
    const { name, levels = [] } = store.game;
    if (!Array.isArray(levels)) throw badInput(`game ${name}: levels`, "an array of levels", levels);
    for (const [index, level] of levels.entries()) checkLevel(`game ${name}: levels[${index}]`, level);
    this.#store = store;
    this.#listed = levels;
  }

  /** The levels that the game lists, and those of the files that `setup` loaded from. */
  get known(): Level[] {
    return [...this.#listed, ...[...this.#atSetup.values()].flatMap(({ level }) => siblingsOf(level))];
  }

  recordOf(grid: string): LevelRecord | undefined {
    return this.#records.find((record) => record.grid === grid);
  }

  /** Takes note of a load, and returns what its record should say about it. */
  describe(grid: string, today: Today): Omit<LevelRecord, "map" | "scenery" | "objects"> {
    const { tick, stepping, jumps, settings } = this.#store;
    if (tick === 0 && jumps === 0 && !stepping && !this.#atSetup.has(grid)) this.#atSetup.set(grid, today);
    const { level, solid, oneWay, spawned } = today;
    const usual = this.#atSetup.get(grid);
    const isMistakable = this.known.some(({ id, revision }) => id === level.id && revision !== level.revision);
    return {
      ...{ grid, id: level.id, revision: isMistakable ? "" : level.revision, solid, oneWay, spawned },
      hasUsualNames: !usual || hashJson([solid, oneWay]) === hashJson([usual.solid, usual.oneWay]),
      hasUsualTypes: hashJson(spawned) === hashJson(usual?.spawned ?? null),
      options: hashJson(settings.options),
    };
  }

  keep(record: LevelRecord): void {
    this.#records = [...this.#records.filter(({ grid }) => grid !== record.grid), record].sort((a, b) =>
      a.grid < b.grid ? -1 : 1,
    );
  }

  save(writer: ByteWriter): void {
    if (this.#records.length > 0) writeRecords(writer, this.#records);
  }

  load(reader: ByteReader, context: LoadContext): () => void {
    const records = reader.left > 0 ? readRecords(reader) : [];
    for (const record of records) {
      if (this.#editedSince(record)) context.outdated((world) => this.#update(world, record.grid));
    }
    return () => this.rewind(records);
  }

  copy(): Records {
    return this.#records;
  }

  rewind(records: Records): void {
    this.#records = records;
  }

  hash(writer: ByteWriter): void {
    for (const [grid, owned] of this.#futures()) {
      writer.string(grid);
      writer.count(owned.length);
      for (const number of owned) writer.count(number);
    }
  }

  compare(other: this): Difference | undefined {
    return diffJson("levels", this.#futures(), other.#futures());
  }

  /** All that a later tick depends on: what the next load takes away. So a level's looks may change, and its replays still play. */
  #futures(): [grid: string, owned: number[]][] {
    return this.#records.map((record) => [record.grid, ownedOf(record)]);
  }

  /** `world` is a stand-in, whose `migrate` may have loaded another level. */
  #update(world: World, grid: string): void {
    const levels = storeOf("restore", world).section(LOADED_LEVELS) as LoadedLevels;
    const record = levels.recordOf(grid);
    const today = record && this.#editedSince(record);
    if (today) levels.keep(followEdits(world, record, today));
  }

  /** Today's level, if it is known for certain, and is not the one that the record is of. */
  #editedSince(record: LevelRecord): Today | undefined {
    // Under other options, `setup` may have loaded another level of the same name.
    const candidates = record.options === hashJson(this.#store.settings.options) ? this.known : this.#listed;
    const [level, ...others] = candidates.filter(({ id }) => id === record.id);
    if (!level || record.revision === "" || level.revision === record.revision) return undefined;
    if (others.some(({ revision }) => revision !== level.revision)) return undefined;
    const usual = this.#atSetup.get(record.grid);
    const { solid, oneWay } = usual && record.hasUsualNames ? usual : record;
    const spawned = [...new Set([...record.spawned, ...(record.hasUsualTypes && usual ? usual.spawned : [])])].sort();
    const spawners = new Map([...(usual?.spawners ?? [])].filter(([type]) => spawned.includes(type)));
    return { level, solid, oneWay, spawned, spawners };
  }
}

const owned = /* @__PURE__ */ new WeakMap<LevelRecord, number[]>();

/** Each entity that it spawned, and its birth. */
function ownedOf(record: LevelRecord): number[] {
  if (!owned.has(record))
    owned.set(
      record,
      [...record.scenery, ...record.objects].flatMap(({ own }) => own.flat()),
    );
  return owned.get(record) as number[];
}
