import {
  Body,
  type Component,
  columns,
  component,
  despawn,
  Joint,
  jointAt,
  NONE,
  type Point,
  Position,
  queryNearest,
  read,
  SpringJoint,
  select,
  spawn,
  type World,
} from "carom";
import { GRAVITY, Loose, SIZE } from "./parts.ts";

/** Where the pointer is while it is down, and nothing while it is up. `pressed` is for its first tick. */
export type Input = (Point & { readonly pressed: boolean }) | undefined;

/** Marks the spring that drags a body. */
export const Hand: Component = component("Hand", {});

/** How far a finger may miss by. */
const REACH = 30;
/** In the held body's own weights: enough to lift a ragdoll by its arm. */
const STRENGTH = 80;

/** Ties the body under the pointer to it, with a spring of no length. */
export function drag(world: World, input: Input): void {
  if (!input || input.pressed) for (const hand of select(world, Hand)) despawn(world, hand);
  if (!input) return;
  const to = { x: Math.min(Math.max(input.x, 0), SIZE.width), y: Math.min(Math.max(input.y, 0), SIZE.height) };
  const [hand] = select(world, Hand);
  if (hand === undefined) {
    grab(world, to);
    return;
  }
  const { bx, by } = columns(world, Joint);
  bx[hand] = to.x;
  by[hand] = to.y;
}

function grab(world: World, point: Point): void {
  const nearest = queryNearest(world, point, { within: REACH, only: Loose });
  if (!nearest) return;
  const { entity, distance } = nearest;
  const grip = distance === 0 ? point : read(world, entity, Position);
  const maxForce = STRENGTH * GRAVITY * read(world, entity, Body).mass;
  spawn(world, jointAt(world, entity, NONE, grip, point), SpringJoint({ length: 0, period: 10, maxForce }), Hand);
}
