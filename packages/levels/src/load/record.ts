// What a world keeps of a level that it has loaded: enough to take it out again, and to bring a save up to date.
// A record never changes, so checkpoints share it.
//
// Saved as a version, and then each record's members in the order below. A list is its length and then its items.
import type { Entity } from "carom";
import type { ByteReader, ByteWriter } from "../../../core/src/internal.ts";
import type { Solidity } from "./plan.ts";

const FORMAT = 1;

/** An entity and the tick of its birth, which tells it from a later one with its id. */
export type Identity = readonly [entity: Entity, birth: number];

/** What was made of one object, or of one piece of scenery. */
export interface Made {
  /** Hashes of its id, which for scenery is its shape; of its type; and of all that the level says about it. */
  readonly key: number;
  readonly type: number;
  readonly recipe: number;
  /** A hash of its entities' values once the level had loaded. */
  readonly values: number;
  /** What a reference to it means. */
  readonly main: Identity;
  /** The entities that were spawned for it, in order. */
  readonly own: readonly Identity[];
}

export interface LevelRecord extends Solidity {
  /** The name of the game's grid that it is in, or "". */
  readonly grid: string;
  readonly id: string;
  /** "" if its id does not tell it from another of the game's levels. */
  readonly revision: string;
  /** Whether `solid` and `oneWay` are those that `setup` used, so that they change when those do. */
  readonly isUsual: boolean;
  /** Hashes of the world's options, and of the map that it gave the grid. */
  readonly options: number;
  readonly map: number;
  /** The numbers of the polygons that were created for its scenery. */
  readonly polygons: readonly number[];
  readonly scenery: readonly Made[];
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
  writer.count(FORMAT);
  list(records, (record) => {
    for (const text of [record.grid, record.id, record.revision]) writer.string(text);
    for (const names of [record.solid, record.oneWay]) list(names, (name) => writer.string(name));
    for (const number of [Number(record.isUsual), record.options, record.map]) writer.count(number);
    list(record.polygons, (shape) => writer.count(shape));
    for (const made of [record.scenery, record.objects]) {
      list(made, ({ key, type, recipe, values, main, own }) => {
        for (const hash of [key, type, recipe, values]) writer.count(hash);
        identity(main);
        list(own, identity);
      });
    }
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
  const made = (): Made => ({
    key: count(),
    type: count(),
    recipe: count(),
    values: count(),
    main: identity(),
    own: list(identity),
  });
  if (count() !== FORMAT) throw reader.damaged("its level is in a form that this version of Carom does not know");
  const records = list(() => ({
    grid: text(),
    id: text(),
    revision: text(),
    solid: list(text),
    oneWay: list(text),
    isUsual: count() === 1,
    options: count(),
    map: count(),
    polygons: list(count),
    scenery: list(made),
    objects: list(made),
  }));
  if (records.some(({ grid }, i) => i > 0 && grid <= records[i - 1].grid))
    throw reader.damaged("its levels are out of order");
  return records;
}
