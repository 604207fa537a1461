import {
  Body,
  Chaser,
  Collider,
  component,
  type Entity,
  Lifetime,
  oneOf,
  type Part,
  type Point,
  Position,
  Velocity,
} from "carom";
import { Runner, Zombie } from "./pieces.ts";

// Speeds are per tick, and times are in ticks.
export const TICK_RATE = 30;
export const RUNNER = { radius: 10, speed: 5.6, dashSpeed: 16 };
export const NET = { radius: 24, wide: 56 };
export const HUNTER_RADIUS = 11;
export const PICKUP_RADIUS = 13;
export const GIFTS = ["shield", "freeze", "magnet"] as const;
export type Gift = (typeof GIFTS)[number];

/** What catches zombies. It goes wherever the runner does. */
export const Net = component("Net");
/** Any other thing that catches zombies. It is thrown, or circles, the way that `x` and `y` point. */
export const Sweeper = component("Sweeper", {
  kind: oneOf("lantern", "boomerang", "ember", "shock"),
  x: "f64",
  y: "f64",
});
export type SweeperKind = "lantern" | "boomerang" | "ember" | "shock";
export const Hunter = component("Hunter");
export const Pickup = component("Pickup", { gift: "u8" });
// Timers.
export const Dash = component("Dash");
export const Winded = component("Winded");
export const Frozen = component("Frozen");
export const Magnet = component("Magnet");
export const Lull = component("Lull");

const [RUNNERS, NETS, ZOMBIES, HUNTERS, PICKUPS] = [1, 2, 4, 8, 16];

export function runner(at: Point): Part[] {
  return [Runner, Position(at), Velocity, Collider({ radius: RUNNER.radius, layer: RUNNERS, mask: HUNTERS })];
}

export function net(at: Point): Part[] {
  return [Net, Position(at), Collider({ radius: NET.radius, layer: NETS, mask: ZOMBIES | PICKUPS })];
}

export function sweeper(kind: SweeperKind, at: Point, radius: number, way: Point = { x: 0, y: 0 }): Part[] {
  return [Sweeper({ kind, ...way }), Position(at), Collider({ radius, layer: NETS, mask: ZOMBIES })];
}

export function zombie(at: Point, radius: number): Part[] {
  const collider = Collider({ radius, layer: ZOMBIES, mask: ZOMBIES | NETS | HUNTERS });
  return [Zombie, Position(at), Velocity, collider, Body({ restitution: 0.6 })];
}

/** It meets only nets. Thousands that jostled each other would cost too much to run again at each rewind. */
export function looseZombie(at: Point, radius: number): Part[] {
  return [Zombie, Position(at), Velocity, Collider({ radius, layer: ZOMBIES, mask: NETS })];
}

/** It is heavy, and ploughs through the horde. */
export function hunter(at: Point, target: Entity, speed: number): Part[] {
  const collider = Collider({ radius: HUNTER_RADIUS, layer: HUNTERS, mask: RUNNERS | HUNTERS | ZOMBIES });
  return [Hunter, Chaser({ target, speed }), Position(at), collider, Body({ mass: 200 })];
}

export function pickup(at: Point, gift: number): Part[] {
  const collider = Collider({ radius: PICKUP_RADIUS, layer: PICKUPS, mask: NETS });
  return [Pickup({ gift }), Position(at), collider, Lifetime({ ticks: 9 * TICK_RATE })];
}
