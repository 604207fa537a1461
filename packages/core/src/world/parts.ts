import { isRecord, listOf } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { type AnyComponent, type Filled, type GivenValues, NO_VALUES, type Part } from "./component.ts";
import { type Entity, NONE } from "./entity.ts";
import { fits, misfit, numberOf } from "./field.ts";
import type { Store } from "./store.ts";
import type { Table } from "./table.ts";

/** A part that can be written without fail. */
export interface CheckedPart {
  readonly table: Table;
  readonly values: GivenValues;
}

/** Every part is checked before any is written, so that a refused call changes nothing. A spawn gives `NONE`. */
export function checkParts(caller: string, store: Store, entity: Entity, parts: readonly Part[]): CheckedPart[] {
  const checked: CheckedPart[] = [];
  for (const part of parts) {
    const filled = isFilled(part);
    const table = store.tableOf(caller, filled ? part.component : (part as AnyComponent));
    for (const earlier of checked) {
      if (earlier.table !== table) continue;
      throw new TypeError(`${caller}: expected each component once, got ${table.component.name} twice.`);
    }
    if (table.rivals.length > 0) checkRivals(caller, store, entity, table, checked);
    checked.push({
      table,
      values: checkValues(caller, store, entity, table, filled ? (part.values as GivenValues) : NO_VALUES),
    });
  }
  return checked;
}

function isFilled(part: Part): part is Filled {
  return typeof part === "object" && part !== null && "component" in part;
}

function checkRivals(
  caller: string,
  store: Store,
  entity: Entity,
  table: Table,
  earlier: readonly CheckedPart[],
): void {
  const rival = table.rivals.find((other) => other.members.has(entity) || earlier.some((part) => part.table === other));
  if (!rival) return;
  const [first, second] = [rival.component.name, table.component.name];
  const advice = table.layout.advice ?? rival.layout.advice;
  throw new TypeError(
    `${caller}: expected entity ${entity || store.idPool.next} to have either ${first} or ${second}, got both.` +
      (rival.members.has(entity) ? ` Detach ${first} first.` : "") +
      (advice ? ` ${advice}` : ""),
  );
}

function checkValues(caller: string, store: Store, entity: Entity, table: Table, given: GivenValues): GivenValues {
  const { idPool } = store;
  const { component, layout } = table;
  if (!isRecord(given)) throw badInput(`${caller}: ${component.name}`, "an object of field values", given);
  for (const name in given) {
    if (table.names.includes(name)) continue;
    const picked = layout.pick?.(given);
    if (picked) return checkValues(caller, store, entity, table, picked);
    const { names } = table;
    const expected = names.length === 0 ? "no fields, as it is a tag" : `only the fields ${listOf(names)}`;
    throw badInput(`${caller}: ${component.name}`, expected, name);
  }

  let values = given;
  for (const field of layout.fields) {
    const value = given[field.name];
    if (value === undefined) continue;
    const isReference = field.type === "entity";
    if (field.names)
      values = { ...values, [field.name]: numberOf(`${caller}: ${component.name}.${field.name}`, field.names, value) };
    else if (!fits(field, value) || (isReference && value > idPool.capacity)) {
      const whose = layout.namesEntity ? ` of entity ${entity || idPool.next}` : "";
      throw misfit(`${caller}: ${component.name}.${field.name}${whose}`, field, value);
    } else if (isReference && !idPool.isAlive(value)) values = { ...values, [field.name]: NONE };
  }
  layout.check?.(values, store, entity || idPool.next, caller);
  return layout.complete?.(values, `${caller}: ${component.name}`) ?? values;
}
