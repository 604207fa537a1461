import { Chaser, Collider, component, type Entity, type Part, type Point, Position, Velocity, Wanderer } from "carom";

export const RADIUS = 5;

export const Runner = component("Runner");
export const Zombie = component("Zombie");

// The others meet only the runner, so a crowd of them costs no pair tests among itself.
const RUNNER = 1;
const OTHERS = 2;
const MEETS_RUNNER = Collider({ radius: RADIUS, layer: OTHERS, mask: RUNNER });

export function runner(at: Point): Part[] {
  return [Runner, Position(at), Velocity, Collider({ radius: RADIUS, layer: RUNNER, mask: OTHERS })];
}

export function chaser(at: Point, target: Entity, speed: number): Part[] {
  return [Chaser({ target, speed }), Position(at), MEETS_RUNNER];
}

export function zombie(at: Point, speed: number): Part[] {
  return [Zombie, Wanderer({ speed }), Position(at), MEETS_RUNNER];
}
