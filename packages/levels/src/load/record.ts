// What a world keeps of a level that it has loaded: enough to take it out again, and to bring a save up to date.
// A record never changes, so checkpoints share it.
//
// Saved as a version, and then each record's members in the order below. A list is its length and then its items.
import type { Entity } from "carom";
import type { ByteReader, ByteWriter } from "../../../core/src/internal.ts";
import type { CellChange } from "./cell-changes.ts";
import type { Picks } from "./picks.ts";

const FORMAT = 1;

/** An entity and the tick of its birth, which tells it from a later one with its id. */
export type Identity = readonly [entity: Entity, birth: number];

/** One piece of scenery. */
export interface Placed {
  /** A hash of its shape; or of an object's id and type. */
  readonly key: number;
  /** The entities that were spawned for it, in order. */
  readonly own: readonly Identity[];
}

/** What was made of one object. */
export interface Made extends Placed {
  /** Hashes of its type; of that, its name and its properties; and of all that the level says about it. */
  readonly type: number;
  readonly likeness: number;
  readonly recipe: number;
  /** A hash of its entities' values once the level had loaded. */
  readonly values: number;
  /** What a reference to it means. */
  readonly main: Identity;
  /** What its function did to the grid. */
  readonly cells: readonly CellChange[];
}

export interface LevelRecord extends Picks {
  /** The name of the game's grid that it is in, or "". */
  readonly grid: string;
  readonly id: string;
  /** "" if its id does not tell it from another of the game's levels. */
  readonly revision: string;
  /** Whether its names, and its spawned types, are those that `setup` used, so that they change when those do. */
  readonly hasUsualNames: boolean;
  readonly hasUsualTypes: boolean;
  /** Hashes of the world's options, and of the map that it gave the grid. */
  readonly options: number;
  readonly map: number;
  readonly scenery: readonly Placed[];
  readonly objects: readonly Made[];
}

export function writeRecords(writer: ByteWriter, records: readonly LevelRecord[]): void {
  const list = <Item>(items: readonly Item[], write: (item: Item) => void): void => {
    writer.count(items.length);
    for (const item of items) write(item);
  };
  const identity = ([entity, birth]: Identity): void => {
    writer.count(entity);
    writer.count(birth);
  };
  const placed = ({ key, own }: Placed): void => {
    writer.count(key);
    list(own, identity);
  };
  writer.count(FORMAT);
  list(records, (record) => {
    for (const text of [record.grid, record.id, record.revision]) writer.string(text);
    for (const names of [record.solid, record.oneWay, record.spawned]) list(names, (name) => writer.string(name));
    for (const number of [record.hasUsualNames, record.hasUsualTypes, record.options, record.map])
      writer.count(Number(number));
    list(record.scenery, placed);
    list(record.objects, (made) => {
      placed(made);
      for (const hash of [made.type, made.likeness, made.recipe, made.values]) writer.count(hash);
      identity(made.main);
      list(made.cells, ({ left, top, size, isOneWay, isSet }) => {
        for (const value of [left, top, size]) writer.float(value);
        for (const flag of [isOneWay, isSet]) writer.count(Number(flag));
      });
    });
  });
}

export function readRecords(reader: ByteReader): LevelRecord[] {
  // It grows as it is read, so a forged length costs nothing.
  const list = <Item>(read: () => Item): Item[] => {
    const items: Item[] = [];
    for (let left = reader.count(); left > 0; left--) items.push(read());
    return items;
  };
  const [count, text] = [(): number => reader.count(), (): string => reader.string()];
  const identity = (): Identity => [count(), count()];
  const flag = (): boolean => count() === 1;
  const placed = (): Placed => ({ key: count(), own: list(identity) });
  const cell = (): CellChange => ({
    left: reader.float(),
    top: reader.float(),
    size: reader.float(),
    isOneWay: flag(),
    isSet: flag(),
  });
  const made = (): Made => ({
    ...placed(),
    type: count(),
    likeness: count(),
    recipe: count(),
    values: count(),
    main: identity(),
    cells: list(cell),
  });
  if (count() !== FORMAT) throw reader.damaged("its level is in a form that this version of Carom does not know");
  const records = list(() => ({
    grid: text(),
    id: text(),
    revision: text(),
    solid: list(text),
    oneWay: list(text),
    spawned: list(text),
    hasUsualNames: flag(),
    hasUsualTypes: flag(),
    options: count(),
    map: count(),
    scenery: list(placed),
    objects: list(made),
  }));
  if (records.some(({ grid }, i) => i > 0 && grid <= records[i - 1].grid))
    throw reader.damaged("its levels are out of order");
  return records;
}
