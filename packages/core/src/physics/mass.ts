// What a body's shape means to `physics`: how thick it is, and how its mass is spread at even density.
import type { Outline } from "../broad-phase/outline.ts";
import type { Core } from "../geometry/core.ts";
import { atan2 } from "../math/trigonometry.ts";

export interface MassShape {
  /** Its collider's, or a hair if it has no thickness: once two lines touched, neither would know its side. */
  radius: number;
  /** Half its thickness. */
  size: number;
  /** Its centre of mass, from its position and before it is turned. */
  centreX: number;
  centreY: number;
  /** About that, for a unit of mass. */
  inertia: number;
}

/** As a share of how far a body with no thickness reaches. */
const SKIN = 1e-4;

const result: MassShape = { radius: 0.5, size: 0.5, centreX: 0.5, centreY: 0.5, inertia: 0.5 };
/** Half the width of an outline's thickest part. */
const thicknesses = /* @__PURE__ */ new WeakMap<Outline, number>();

/** Of a movable body. The centre and the inertia are 0 unless it spins. It is scratch space. */
export function massShapeOf(
  radius: number,
  width: number,
  height: number,
  outline: Outline | undefined,
  spins: boolean,
): MassShape {
  const core = outline ? thicknessOf(outline) : Math.min(width, height) / 2;
  result.radius =
    radius + core > 0
      ? radius
      : SKIN * (outline ? outline.box.halfLength + outline.box.halfWidth : (width + height) / 2);
  result.size = result.radius + core;
  result.centreX = result.centreY = result.inertia = 0;
  if (!spins) return result;
  if (outline) spread(outline.parts, result.radius);
  else result.inertia = boxInertia(radius, width, height);
  return result;
}

/** A box, a strip along each side and a quarter disc at each corner. A `Core` would bring its code into a game of circles. */
function boxInertia(radius: number, width: number, height: number): number {
  const [squared, diagonal, sides] = [radius * radius, width * width + height * height, width + height];
  if (radius === 0 || sides === 0) return squared / 2 + diagonal / 12;
  const strips = (along: number, across: number): number =>
    along * radius * ((along * along + squared) / 6 + ((across + radius) * (across + radius)) / 2);
  const corners = squared * (Math.PI * (squared / 2 + diagonal / 4) + (4 / 3) * radius * sides);
  const moment = (width * height * diagonal) / 12 + strips(width, height) + strips(height, width) + corners;
  return moment / (width * height + 2 * radius * sides + Math.PI * squared);
}

function thicknessOf(outline: Outline): number {
  let most = thicknesses.get(outline) ?? -1;
  for (const part of most < 0 ? outline.parts : []) {
    let least = part.count < 3 ? 0 : Number.POSITIVE_INFINITY;
    for (let i = 0; i < part.edgeCount; i++) {
      const [x, y] = [part.edgeY[i] / part.edgeLength[i], -part.edgeX[i] / part.edgeLength[i]];
      least = Math.min(least, (part.reachAlong(x, y) + part.reachAlong(-x, -y)) / 2);
    }
    most = Math.max(most, least, 0);
  }
  thicknesses.set(outline, most);
  return most;
}

/** Sums a triangle for each edge; and for a radius, a strip along it and a sector at its end. */
function spread(parts: readonly Core[], rounding: number): void {
  // The strips of a concave shape's parts would overlap, so its rounding is left out.
  const radius = parts.length > 1 ? 0 : rounding;
  const [originX, originY] = [parts[0].x[0], parts[0].y[0]];
  let [area, sumX, sumY, moment] = [0, 0, 0, 0];
  const add = (share: number, x: number, y: number, inertia: number): void => {
    area += share;
    sumX += share * x;
    sumY += share * y;
    moment += share * (inertia + x * x + y * y);
  };
  for (const part of parts) {
    if (part.count === 1) add(1, 0, 0, (radius * radius) / 2);
    for (let i = 0; i < part.edgeCount; i++) {
      const next = part.after(i);
      const [ax, ay, bx, by] = [
        part.x[i] - originX,
        part.y[i] - originY,
        part.x[next] - originX,
        part.y[next] - originY,
      ];
      const length = (bx - ax) * (bx - ax) + (by - ay) * (by - ay);
      add((ax * by - ay * bx) / 2, (ax + bx) / 3, (ay + by) / 3, (ax * ax + ay * ay + bx * bx + by * by + length) / 36);
      if (radius === 0) continue;
      const [ux, uy] = [part.edgeX[i] / part.edgeLength[i], part.edgeY[i] / part.edgeLength[i]];
      const [vx, vy] = [part.edgeX[next] / part.edgeLength[next], part.edgeY[next] / part.edgeLength[next]];
      const strip = Math.sqrt(length) * radius;
      add(strip, (ax + bx + uy * radius) / 2, (ay + by - ux * radius) / 2, (length + radius * radius) / 12);
      const angle = atan2(Math.abs(ux * vy - uy * vx), ux * vx + uy * vy);
      const [outX, outY] = [((ux - vx) * 2 * radius) / (3 * angle), ((uy - vy) * 2 * radius) / (3 * angle)];
      add((angle * radius * radius) / 2, bx + outX, by + outY, (radius * radius) / 2 - outX * outX - outY * outY);
    }
  }
  if (!(area > 0)) return;
  result.centreX = originX + sumX / area;
  result.centreY = originY + sumY / area;
  result.inertia = moment / area - (sumX * sumX + sumY * sumY) / (area * area);
}
