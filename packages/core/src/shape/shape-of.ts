import { badInput } from "../checks/errors.ts";
import type { Shape } from "../geometry/shapes.ts";
import { read } from "../world/columns.ts";
import { has } from "../world/entities.ts";
import type { Entity } from "../world/entity.ts";
import type { ReadonlyWorld } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import { Collider } from "./collider.ts";
import { featuresOf } from "./features.ts";
import { Position } from "./position.ts";
import { Rotation } from "./rotation.ts";

/**
 * An entity's collider as a plain shape. It has `width` and `height`, `points` or `angle` if the entity has a `Box`,
 * a `Polygon` or a `Rotation`, and `chain` if its polygon is one. Without a `Collider` its radius is 0.
 */
export function shapeOf(world: ReadonlyWorld, entity: Entity): Shape & { readonly radius: number } {
  const store = storeOf("shapeOf", world);
  store.tableOf("shapeOf", Position);
  if (!has(world, entity, Position)) throw badInput("shapeOf", "a living entity with Position", entity);
  const [collides, turns] = [Collider, Rotation].map((part) => store.declares(part) && has(world, entity, part));
  return {
    ...read(world, entity, Position),
    radius: collides ? read(world, entity, Collider).radius : 0,
    ...featuresOf(store).cores?.coreOf(entity),
    ...(turns ? read(world, entity, Rotation) : {}),
  };
}
