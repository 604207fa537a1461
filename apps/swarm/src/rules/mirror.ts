import {
  Collider,
  collisions,
  columns,
  createWorld,
  defineGame,
  type Entity,
  Position,
  spawn,
  Velocity,
  type World,
} from "carom";
import type { Swarm } from "./swarm.ts";

/** A world for the inspector to read. Each step copies the swarm into it, and it is empty until the first. */
export function mirrorOf({ circles, vx, vy }: Swarm): World {
  const { x, y, radius } = circles;
  let entities: Entity[] | undefined;

  function copyCircles(world: World): void {
    entities ??= Array.from(radius, (size, i) =>
      spawn(world, Position({ x: x[i], y: y[i] }), Velocity, Collider({ radius: size })),
    );
    const [position, velocity] = [columns(world, Position), columns(world, Velocity)];
    for (const [i, entity] of entities.entries()) {
      position.x[entity] = x[i];
      position.y[entity] = y[i];
      velocity.x[entity] = vx[i];
      velocity.y[entity] = vy[i];
    }
  }

  const components = [Position, Velocity, Collider];
  return createWorld(defineGame({ name: "swarm", components, systems: [copyCircles, collisions()] }), {
    capacity: radius.length,
  });
}
