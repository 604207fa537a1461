import { badInput } from "../checks/errors.ts";
import { columns } from "../world/columns.ts";
import { type Component, componentWithTraits, type GivenValues } from "../world/component.ts";
import { checkId, has, isAlive } from "../world/entities.ts";
import type { Entity } from "../world/entity.ts";
import type { World } from "../world/game.ts";
import { storeOf } from "../world/store.ts";

type HealthFields = { readonly current: { readonly type: "f64" }; readonly max: { readonly type: "f64" } };

/** `current` runs from 0 to `max`. Give either and the other matches it; give neither and both are 1. */
export const Health: Component<HealthFields> = /* @__PURE__ */ componentWithTraits(
  "Health",
  { current: { type: "f64", min: 0, default: 1 }, max: { type: "f64", min: 0, default: 1 } },
  { complete: completeHealth },
);

/** Lowers an entity's health, to 0 at the least. An entity that has been despawned is left alone. */
export function damage(world: World, entity: Entity, amount: number): void {
  if (!canChange("damage", world, entity, amount)) return;
  const { current } = columns(world, Health);
  current[entity] = Math.max(current[entity] - amount, 0);
}

/** Raises an entity's health, to its `max` at the most. An entity that has been despawned is left alone. */
export function heal(world: World, entity: Entity, amount: number): void {
  if (!canChange("heal", world, entity, amount)) return;
  const { current, max } = columns(world, Health);
  current[entity] = Math.min(current[entity] + amount, max[entity]);
}

function canChange(caller: string, world: World, entity: Entity, amount: number): boolean {
  checkId(caller, storeOf(caller, world), entity);
  if (typeof amount !== "number" || !(amount >= 0)) {
    throw badInput(`${caller}: amount`, "a number of at least 0", amount);
  }
  if (has(world, entity, Health)) return true;
  if (isAlive(world, entity)) throw badInput(caller, "an entity with Health", entity);
  return false;
}

function completeHealth(values: GivenValues, where: string): GivenValues {
  const max = values.max ?? values.current ?? 1;
  const current = values.current ?? max;
  if (current > max) throw badInput(`${where}.current`, `at most its max, ${max}`, current);
  return { current, max };
}
