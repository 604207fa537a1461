import type { Entity } from "../world/entity.ts";
import { misfit } from "../world/field.ts";
import type { Table } from "../world/table.ts";

/** Throws, naming the entity and the field, if a rule has written to a column what its field cannot hold. */
export function checkFields(caller: string, { component, layout, everyColumn }: Table, entity: Entity): void {
  const { fields } = layout;
  for (let i = 0; i < fields.length; i++) {
    const value = everyColumn[i][entity];
    if (value >= fields[i].min && value <= fields[i].max) continue;
    throw misfit(`${caller}: ${component.name}.${fields[i].name} of entity ${entity}`, fields[i], value);
  }
}
