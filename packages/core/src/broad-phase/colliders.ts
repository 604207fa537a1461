// One collider of a scene, for the searches that take them one at a time. What is not a circle is left to the
// scene's `cores`, so a game of circles carries none of that code.
import {
  type Circle,
  circlesTouch,
  circleTouchesRectangle,
  distanceToCircle,
  type Impact,
  impactOnCircle,
  type MovingCircle,
  timeOfTouch,
} from "../geometry/circles.ts";
import type { Convex } from "../geometry/core.ts";
import type { Judge } from "../geometry/departure.ts";
import { Sweep } from "../geometry/sweep.ts";
import type { Point } from "../math/point.ts";
import type { Scene } from "./scene.ts";
import type { Volume } from "./volume.ts";

/** A collider at rest, as a query meets it. It is scratch space, which the next one writes over. */
export interface Target extends Convex {
  touchesCircle(circle: Circle): boolean;
  touchesRectangle(left: number, top: number, right: number, bottom: number): boolean;
  /** To its edge; 0 from inside. */
  distanceTo(point: Point): number;
  impactOf(mover: Required<MovingCircle>, judge: Judge): Impact | undefined;
}

class CircleTarget implements Target {
  x = 0.5;
  y = 0.5;
  radius = 0.5;

  touchesCircle(circle: Circle): boolean {
    return circlesTouch(circle, this);
  }

  touchesRectangle(left: number, top: number, right: number, bottom: number): boolean {
    return circleTouchesRectangle(this, left, top, right, bottom);
  }

  distanceTo(point: Point): number {
    return distanceToCircle(this, point);
  }

  impactOf(mover: Required<MovingCircle>): Impact | undefined {
    const time = timeOfTouch(mover, this);
    return time === undefined ? undefined : impactOnCircle(this, mover, time);
  }
}

const circle = /* @__PURE__ */ new CircleTarget();
const sweep = /* @__PURE__ */ new Sweep();

export function targetOf(scene: Scene, id: number): Target {
  return scene.cores?.has(id) ? scene.cores.targetOf(scene, id) : circleAt(scene.x[id], scene.y[id], scene.radius[id]);
}

export function circleAt(x: number, y: number, radius: number): Target {
  circle.x = x;
  circle.y = y;
  circle.radius = radius;
  return circle;
}

/** No part of a collider is further than this from its position. */
export function reachOf({ radius, cores }: Scene, id: number): number {
  return cores ? radius[id] + cores.reachOf(id) : radius[id];
}

/** Fits the volume round a collider; in a swept scene, round all of its path. */
export function bound(scene: Scene, id: number, volume: Volume): Volume {
  const { x, y, radius, cores } = scene;
  if (cores?.has(id)) cores.boundCore(id, volume).place(x[id], y[id], radius[id]);
  else volume.setUpright(x[id], y[id], radius[id], radius[id]);
  if (scene.swept) volume.sweep(scene.fromX[id] - x[id], scene.fromY[id] - y[id]);
  return volume.pad();
}

/** The narrow phase for one pair: their contact's time, or −1 if they do not touch. */
export function contactTime(scene: Scene, a: number, b: number): number {
  const { x, y, fromX, fromY, radius, cores } = scene;
  if (cores && (cores.has(a) || cores.has(b))) return cores.contactTime(scene, a, b);
  sweep.startX = fromX[a] - fromX[b];
  sweep.startY = fromY[a] - fromY[b];
  sweep.endX = x[a] - x[b];
  sweep.endY = y[a] - y[b];
  sweep.reach = radius[a] + radius[b];
  if (!sweep.touches()) return -1;
  return scene.swept ? sweep.time : 1;
}
