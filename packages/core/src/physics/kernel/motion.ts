// Takes a body's place and speed from the kernel's copy of the columns, and puts them back.
import { fit } from "./broad-phase.ts";
import { clamp } from "./common.ts";
import { isInHeap } from "./contact.ts";
import type { Body } from "./model.ts";
import { ANGLE_OF, SPIN, VELOCITY_X, VELOCITY_Y, world, X, Y } from "./world.ts";

/** It is left with no path. */
export function readMotion(body: Body): void {
  const columns = world.columns;
  const limit = world.limit;
  const id = body.id;
  body.moveX = body.moveY = body.turn = body.sweep = 0;
  body.x = columns[X * limit + id];
  body.y = columns[Y * limit + id];
  body.angle = columns[ANGLE_OF * limit + id];
  body.velocityX = columns[VELOCITY_X * limit + id];
  body.velocityY = columns[VELOCITY_Y * limit + id];
  body.spin = body.spins ? columns[SPIN * limit + id] : 0;
  if (body.centreX === 0 && body.centreY === 0) return;
  body.face(0);
  body.x += body.centreX * body.cosine - body.centreY * body.sine;
  body.y += body.centreX * body.sine + body.centreY * body.cosine;
}

/** Clears what the stages noted of it in the last tick. */
export function restart(body: Body): void {
  body.parent = null;
  body.island = null;
  body.colours = body.linkColours = body.work = body.reprieves = body.bearings = body.firstSoft = body.endSoft = 0;
  body.need = body.strain = body.sway = body.give = 0;
  body.isPushed = body.isBorne = body.isRestless = body.hasBounced = body.hasStrayed = body.keepsDropping = false;
  body.fallX = body.fallY = 0;
  body.sidesBefore = body.sides;
}

/** Sets an awake body on the path that it would take if it met nothing. A character's is found by its walk. */
export function launch(body: Body): void {
  readMotion(body);
  restart(body);
  body.gravityX = world.gravityX * body.gravityScale;
  body.gravityY = world.gravityY * body.gravityScale;
  if (body.damping + body.angularDamping > 0) {
    body.velocityX /= 1 + body.damping;
    body.velocityY /= 1 + body.damping;
    body.spin /= 1 + body.angularDamping;
  }
  if (body.isMovable())
    body.isPlain = isInHeap(body) && !body.walker && !body.isOneWay && body.restitution === 0 && body.size > 0;
  if (!body.walker) throwFreely(body);
}

/** Its path is the chord of its parabola. */
// @inline
export function throwFreely(body: Body): void {
  body.moveX = body.velocityX + 0.5 * body.gravityX;
  body.moveY = body.velocityY + 0.5 * body.gravityY;
  body.turn = body.spin;
  body.sweep = Math.abs(body.spin) * body.coreReach + Math.abs(body.gravityX) + Math.abs(body.gravityY);
  fit(body, 0, 0, false);
}

/** How much of this tick's gravity has been taken from its velocity, from 0 to 1. */
export function borneShareOf(body: Body): number {
  const x = world.columns[VELOCITY_X * world.limit + body.id] + body.gravityX - body.velocityX;
  const y = world.columns[VELOCITY_Y * world.limit + body.id] + body.gravityY - body.velocityY;
  const weight = body.gravityX * body.gravityX + body.gravityY * body.gravityY;
  return weight > 0 && !body.walker ? clamp((x * body.gravityX + y * body.gravityY) / weight, 0, 1) : 1;
}

/** One that has just fallen asleep keeps its place to the bit. */
export function writeMotion(body: Body): void {
  const columns = world.columns;
  const limit = world.limit;
  const id = body.id;
  // Adding 0 turns −0 into 0.
  columns[VELOCITY_X * limit + id] = body.velocityX + 0;
  columns[VELOCITY_Y * limit + id] = body.velocityY + 0;
  if (body.spins) columns[SPIN * limit + id] = body.spin + 0;
  if (!body.isAwake) return;
  let x = body.x + body.moveX;
  let y = body.y + body.moveY;
  if (body.centreX !== 0 || body.centreY !== 0) {
    body.face(1);
    x -= body.centreX * body.cosine - body.centreY * body.sine;
    y -= body.centreX * body.sine + body.centreY * body.cosine;
  }
  columns[X * limit + id] = x;
  columns[Y * limit + id] = y;
  if (body.spins) columns[ANGLE_OF * limit + id] = body.angle + body.turn;
}
