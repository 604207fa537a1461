import { badInput } from "../checks/errors.ts";
import { checkPoint } from "../geometry/check-shape.ts";
import type { Point } from "../math/point.ts";
import { cos, sin } from "../math/trigonometry.ts";
import { AngularVelocity } from "../motion/angular-velocity.ts";
import { Velocity } from "../motion/velocity.ts";
import { radiiIfAny } from "../shape/collider.ts";
import { featuresOf } from "../shape/features.ts";
import { Position } from "../shape/position.ts";
import { Rotation } from "../shape/rotation.ts";
import { columns } from "../world/columns.ts";
import type { Part } from "../world/component.ts";
import { has } from "../world/entities.ts";
import type { Entity } from "../world/entity.ts";
import type { World } from "../world/game.ts";
import { checkParts } from "../world/parts.ts";
import { storeOf } from "../world/store.ts";
import { Body } from "./body.ts";
import { massShapeOf } from "./mass.ts";

/**
 * Adds momentum to a body, which wakes it. Given a `point` in the world, it also sets a body that spins turning;
 * without one it acts at the centre of mass. An immovable body is left as it is.
 */
export function applyImpulse(world: World, entity: Entity, impulse: Point, point?: Point): void {
  const store = storeOf("applyImpulse", world);
  store.tableOf("applyImpulse", Body);
  if (!has(world, entity, Body)) throw badInput("applyImpulse", "a living entity with Body", entity);
  checkPoint("applyImpulse", "impulse", impulse);
  if (point !== undefined) checkPoint("applyImpulse", "point", point);
  const mass = columns(world, Body).mass[entity];
  if (mass === 0 || !has(world, entity, Velocity)) return;
  const velocity = columns(world, Velocity);
  const next = { x: velocity.x[entity] + impulse.x / mass, y: velocity.y[entity] + impulse.y / mass };
  const parts: Part[] = [Velocity(next)];
  const spins = point && featuresOf(store).spin && has(world, entity, AngularVelocity) && has(world, entity, Rotation);
  const spin = spins ? columns(world, AngularVelocity).angle[entity] + turnOf(world, entity, impulse, point) / mass : 0;
  if (spins) parts.push(AngularVelocity({ angle: spin }));
  checkParts("applyImpulse", store, entity, parts);
  velocity.x[entity] = next.x;
  velocity.y[entity] = next.y;
  if (spins) columns(world, AngularVelocity).angle[entity] = spin;
}

/** The spin that it would give to a unit of mass. */
function turnOf(world: World, entity: Entity, impulse: Point, point: Point): number {
  const cores = featuresOf(storeOf("applyImpulse", world)).cores?.columns;
  const radius = radiiIfAny("applyImpulse", world)?.[entity] ?? 0;
  const [width, height] = [cores?.width[entity] ?? 0, cores?.height[entity] ?? 0];
  const { centreX, centreY, inertia } = massShapeOf(radius, width, height, cores?.outlineOf(entity), true);
  const [{ x, y }, angle] = [columns(world, Position), columns(world, Rotation).angle[entity]];
  const armX = point.x - x[entity] - (centreX * cos(angle) - centreY * sin(angle));
  const armY = point.y - y[entity] - (centreX * sin(angle) + centreY * cos(angle));
  return inertia > 0 ? (armX * impulse.y - armY * impulse.x) / inertia : 0;
}
