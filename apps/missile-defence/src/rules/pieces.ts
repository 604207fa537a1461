import { type Bounds, Collider, component, Health, type Part, Position, Velocity } from "carom";

export const SCENE: Bounds = { x: 0, y: 0, width: 600, height: 600 };

// Speeds are per tick.
export const DEFENDER = { width: 40, height: 10, x: 300, y: 590, speed: 10, health: 5 } as const;
export const MISSILE = { radius: 10, speed: 5 } as const;
export const BULLET = { radius: 3, speed: 5 } as const;

export const Defender = component("Defender");
export const Missile = component("Missile");
export const Bullet = component("Bullet");

const MISSILES = 1;
const BULLETS = 2;

/** It has no collider, so missiles pass through it. */
export function defender(): Part[] {
  const { x, y, speed, health } = DEFENDER;
  return [Defender, Position({ x, y }), Velocity({ x: -speed }), Health({ max: health })];
}

export function missile(x: number, y: number): Part[] {
  const { radius, speed } = MISSILE;
  return [Missile, Position({ x, y }), Velocity({ y: speed }), Collider({ radius, layer: MISSILES, mask: BULLETS })];
}

export function bullet(x: number, y: number): Part[] {
  const { radius, speed } = BULLET;
  return [Bullet, Position({ x, y }), Velocity({ y: -speed }), Collider({ radius, layer: BULLETS, mask: MISSILES })];
}
