// The geometry of circles: the fast path of the general kind.
import type { Point } from "../math/point.ts";
import { Sweep } from "./sweep.ts";
import { gapTo, unit } from "./vectors.ts";

const sweep = /* @__PURE__ */ new Sweep();

/** A circle at one moment. */
export interface Circle {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** A circle that travelled straight to (x, y) during a tick. Without `fromX` and `fromY` it rested. */
export interface MovingCircle extends Circle {
  readonly fromX?: number;
  readonly fromY?: number;
}

/** Whether two circles overlap or are tangent. A radius of 0 is a point. */
export function circlesTouch(a: Circle, b: Circle): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= (a.radius + b.radius) * (a.radius + b.radius);
}

/** The fraction of the tick, 0 to 1, at which two moving circles first touch; `undefined` if never. */
export function timeOfTouch(a: MovingCircle, b: MovingCircle): number | undefined {
  sweep.startX = (a.fromX ?? a.x) - (b.fromX ?? b.x);
  sweep.startY = (a.fromY ?? a.y) - (b.fromY ?? b.y);
  sweep.endX = a.x - b.x;
  sweep.endY = a.y - b.y;
  sweep.reach = a.radius + b.radius;
  return sweep.touches() ? sweep.time : undefined;
}

/** Where a moving shape first meets another. */
export interface Impact {
  /** How far along the way, from 0 to 1. It is 0 for what was touched from the start. */
  readonly time: number;
  /** On the edge of what was met. */
  readonly point: Point;
  /** The unit vector out of it, at that point. */
  readonly normal: Point;
}

/** Where a moving circle meets one at rest, given their `timeOfTouch`. */
export function impactOnCircle(target: Circle, mover: Required<MovingCircle>, time: number): Impact {
  const [pathX, pathY] = [mover.x - mover.fromX, mover.y - mover.fromY];
  const outwards = unit(mover.fromX - target.x + pathX * time, mover.fromY - target.y + pathY * time);
  const normal = outwards ?? unit(0 - pathX, 0 - pathY) ?? { x: 1, y: 0 };
  return { time, point: { x: target.x + normal.x * target.radius, y: target.y + normal.y * target.radius }, normal };
}

/** To its edge; 0 from inside. */
export function distanceToCircle({ x, y, radius }: Circle, point: Point): number {
  return Math.max(Math.sqrt((x - point.x) * (x - point.x) + (y - point.y) * (y - point.y)) - radius, 0);
}

export function circleTouchesRectangle(
  { x, y, radius }: Circle,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  const dx = gapTo(x, left, right);
  const dy = gapTo(y, top, bottom);
  return dx * dx + dy * dy <= radius * radius;
}
