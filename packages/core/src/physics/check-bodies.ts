import { MAX_COORDINATE } from "../checks/limits.ts";
import { columns } from "../world/columns.ts";
import { misfit } from "../world/field.ts";
import type { World } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import { Body } from "./body.ts";

/** Throws, naming the entity and the field, if a rule has written to a column of `Body` what the field cannot hold. */
export function checkBodies(caller: string, world: World, ids: Uint32Array): void {
  const { mass, restitution, friction, gravityScale } = columns(world, Body);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!(mass[id] >= 0 && mass[id] <= MAX_COORDINATE)) throw badField(caller, world, id, "mass");
    if (!(restitution[id] >= 0 && restitution[id] <= 1)) throw badField(caller, world, id, "restitution");
    if (!(friction[id] >= 0 && friction[id] <= MAX_COORDINATE)) throw badField(caller, world, id, "friction");
    if (!(Math.abs(gravityScale[id]) <= MAX_COORDINATE)) throw badField(caller, world, id, "gravityScale");
  }
}

function badField(caller: string, world: World, entity: number, name: keyof typeof Body.fields): Error {
  const { layout, columns: values } = storeOf(caller, world).tableOf(caller, Body);
  const [field] = layout.fields.filter((candidate) => candidate.name === name);
  return misfit(`${caller}: Body.${name} of entity ${entity}`, field, values[name][entity]);
}
