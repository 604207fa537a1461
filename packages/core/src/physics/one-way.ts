import { badInput } from "../checks/errors.ts";
import { type Component, component } from "../world/component.ts";
import { has } from "../world/entities.ts";
import type { Entity } from "../world/entity.ts";
import type { World } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import { Body } from "./body.ts";
import { DROP, ENTITY } from "./kernel/records.ts";
import { physicsStateOf } from "./state.ts";

/** A tag for a `Body` that is solid only to what comes from above. */
export const OneWay: Component = /* @__PURE__ */ component("OneWay");

/** Lets a body fall through the one-way platforms and cells that it stands on. Those further down still catch it. */
export function dropThrough(world: World, entity: Entity): void {
  const store = storeOf("dropThrough", world);
  store.tableOf("dropThrough", Body);
  if (!has(world, entity, Body)) throw badInput("dropThrough", "a living entity with Body", entity);
  const state = physicsStateOf(store);
  let isKnown = false;
  state.forEach(DROP, (values, i) => {
    isKnown ||= values[i + ENTITY] === entity;
  });
  if (!isKnown) state.replace([DROP, entity], state.records.length);
}
