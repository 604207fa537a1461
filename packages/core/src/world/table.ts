import { copyRuns } from "../math/arrays.ts";
import { type AnyComponent, type GivenValues, type Layout, layoutOf } from "./component.ts";
import type { Entity } from "./entity.ts";
import { EntitySet } from "./entity-set.ts";
import type { Column, FieldType } from "./field.ts";
import type { IdPool } from "./id-pool.ts";
import { References } from "./references.ts";

export type ColumnsByName = Readonly<Record<string, Column>>;

/** One component's data in one world. */
export class Table {
  readonly component: AnyComponent;
  readonly layout: Layout;
  readonly members: EntitySet;
  readonly names: readonly string[];
  /** Also the object by which bitecs knows the component. */
  readonly columns: ColumnsByName;
  /** For a remembered component, the columns as the tick began; otherwise empty. */
  readonly previous: ColumnsByName;
  /** One for each "entity" field. */
  readonly references: readonly References[];
  /** In the order of the fields; and then the previous ones, if any. */
  readonly everyColumn: readonly Column[];
  /** The world's tables whose components an entity cannot have beside this one. */
  rivals: readonly Table[] = [];
  /** Told of an entity whose values are given anew, and have come from nowhere. */
  onPlaced: ((entity: Entity) => void) | undefined;

  constructor(component: AnyComponent, { capacity, alive }: IdPool, everyColumn: readonly Column[]) {
    this.component = component;
    this.layout = layoutOf("createWorld", component);
    this.names = Object.keys(component.fields);
    this.members = new EntitySet(capacity);
    const byName = (some: readonly Column[]): ColumnsByName =>
      Object.freeze(Object.fromEntries(some.map((column, i) => [this.layout.fields[i].name, column])));
    this.everyColumn = everyColumn;
    this.columns = byName(everyColumn.slice(0, this.layout.fields.length));
    this.previous = byName(everyColumn.slice(this.layout.fields.length));
    this.references = this.layout.fields
      .filter((field) => field.type === "entity")
      .map((field) => new References(this.columns[field.name] as Uint32Array, this.members, alive));
  }

  /** Sets every field, so that nothing is left over from the id's last owner. */
  write(entity: Entity, values: GivenValues): void {
    const { fields, remembered } = this.layout;
    for (let i = 0; i < fields.length; i++) {
      const value = values[fields[i].name] ?? fields[i].default;
      this.everyColumn[i][entity] = value;
      if (remembered) this.everyColumn[fields.length + i][entity] = value;
    }
    for (const references of this.references) references.written(entity);
    this.onPlaced?.(entity);
  }

  /**
   * A snapshot holds only members' values. So that a system which reads a non-member's is still
   * deterministic, those are kept at 0.
   */
  erase(entity: Entity): void {
    for (const column of this.everyColumn) column[entity] = 0;
  }

  eraseEach(entities: readonly Entity[]): void {
    for (const column of this.everyColumn) {
      for (let i = 0; i < entities.length; i++) column[entities[i]] = 0;
    }
  }

  eraseBelow(limit: Entity): void {
    for (const column of this.everyColumn) column.fill(0, 0, limit);
  }

  /** Copies the columns to `previous`: for these runs of ids, or for all. */
  remember(runs?: Uint32Array): void {
    for (const name in this.previous) {
      if (runs) copyRuns(this.columns[name], this.previous[name], runs);
      else this.previous[name].set(this.columns[name].subarray(0, this.members.limit));
    }
  }
}

/** Of a component's `everyColumn`. */
export function columnTypesOf(component: AnyComponent): FieldType[] {
  const { fields, remembered } = layoutOf("createWorld", component);
  return (remembered ? [...fields, ...fields] : fields).map(({ type }) => type);
}
