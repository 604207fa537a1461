import { PALETTE } from "@carom/shell/look";
import {
  columns,
  type Entity,
  has,
  Joint,
  NONE,
  type Point,
  Position,
  previousPositions,
  previousRotations,
  type ReadonlyWorld,
  Rotation,
  read,
  select,
} from "carom";
import type { Graphics } from "pixi.js";
import { Hand } from "../rules/index.ts";

/** A dot for each pin, and a line for each rope or spring. */
export function drawJoints(graphics: Graphics, world: ReadonlyWorld, alpha: number): void {
  const between = (from: number, to: number): number => from + (to - from) * alpha;
  const [was, is] = [previousPositions(world), columns(world, Position)];

  function anchor(body: Entity, x: number, y: number): Point {
    if (body === NONE) return { x, y };
    const angle = between(previousRotations(world).angle[body], columns(world, Rotation).angle[body]);
    return {
      x: between(was.x[body], is.x[body]) + x * Math.cos(angle) - y * Math.sin(angle),
      y: between(was.y[body], is.y[body]) + x * Math.sin(angle) + y * Math.cos(angle),
    };
  }

  for (const joint of select(world, Joint)) {
    const { a, ax, ay, b, bx, by, length } = read(world, joint, Joint);
    const [from, to] = [anchor(a, ax, ay), anchor(b, bx, by)];
    const isHand = has(world, joint, Hand);
    if (isHand || length > 0) {
      graphics.moveTo(from.x, from.y).lineTo(to.x, to.y);
      if (isHand) graphics.circle(to.x, to.y, 12);
      graphics.stroke({ color: isHand ? PALETTE.text : PALETTE.muted, width: 2 });
    }
    graphics.rect(from.x - 1.5, from.y - 1.5, 3, 3).fill(PALETTE.night);
  }
}
