import { castRay, collisions, type Point, type System, step } from "carom";
import { dice } from "../dice.ts";
import { timeInTurns } from "../ecs/crowd.ts";
import type { Rounds } from "../search/race.ts";
import { indexOfEntity, worldOf } from "./contenders/carom.ts";
import { circles } from "./scenes/crowds.ts";
import type { Shapes } from "./scenes/scene.ts";

const SYSTEMS = 4;

export interface Ray {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
}

export interface RayResult {
  /** Median milliseconds a tick. */
  readonly withRays: number;
  readonly without: number;
  /** The share of the rays that hit. */
  readonly hitShare: number;
}

/** Times two worlds of `size` moving circles, in one of which each of four systems casts a ray. Every hit is checked. */
export function timeRays(size: number, length: number, { warmUp, timed }: Rounds): RayResult {
  const scene = circles(size);
  const rays = raysAmong(scene.columns, length, SYSTEMS * (warmUp + timed));
  const hits: (number | undefined)[] = [];
  const casters = Array.from(
    { length: SYSTEMS },
    (): System => (world) => {
      const { from, to } = rays[hits.length];
      const hit = castRay(world, from, to);
      hits.push(hit && indexOfEntity(hit.entity));
    },
  );
  const ticks = [casters, []]
    .map((rules) => worldOf(scene.columns, [collisions({ swept: false }), ...rules]))
    .map((world) => () => step(world));
  const [withRays, without] = timeInTurns(ticks, warmUp, timed);

  for (const [index, ray] of rays.entries()) {
    if (index % SYSTEMS === 0) scene.advance();
    const expected = firstOn(ray, scene.columns);
    if (hits[index] !== expected) throw new Error(`Ray ${index}: expected it to hit ${expected}, got ${hits[index]}.`);
  }
  return { withRays, without, hitShare: hits.filter((hit) => hit !== undefined).length / rays.length };
}

/** Each starts anywhere in the crowd, and points any way. */
export function raysAmong({ x, y }: Shapes, length: number, count: number): Ray[] {
  const next = dice("rays");
  const anyOf = (column: Float64Array): number => column[Math.floor(next() * column.length)];
  return Array.from({ length: count }, () => {
    const [from, angle] = [{ x: anyOf(x), y: anyOf(y) }, 2 * Math.PI * next()];
    return { from, to: { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) }, length };
  });
}

/** By brute force, with ties to the lowest index. */
function firstOn(ray: Ray, shapes: Shapes): number | undefined {
  let first: number | undefined;
  let nearest = ray.length;
  for (let i = 0; i < shapes.x.length; i++) {
    const distance = distanceAlong(ray, shapes, i);
    if (distance < nearest) [first, nearest] = [i, distance];
  }
  return first;
}

/** To where it meets a circle, if it went on for ever; or Infinity. */
export function distanceAlong({ from, to, length }: Ray, { x, y, radius }: Shapes, i: number): number {
  const across = ((y[i] - from.y) * (to.x - from.x) - (x[i] - from.x) * (to.y - from.y)) / length;
  if (Math.abs(across) > radius[i]) return Number.POSITIVE_INFINITY;
  const along = ((x[i] - from.x) * (to.x - from.x) + (y[i] - from.y) * (to.y - from.y)) / length;
  const halfChord = Math.sqrt(radius[i] * radius[i] - across * across);
  return along + halfChord >= 0 ? Math.max(0, along - halfChord) : Number.POSITIVE_INFINITY;
}
