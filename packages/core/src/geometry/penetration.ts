import type { Point } from "../math/point.ts";
import type { Convex, Core } from "./core.ts";
import { type Difference, difference } from "./difference.ts";
import { type Proximity, proximity } from "./distance.ts";
import { unit } from "./vectors.ts";

/** How two shapes overlap. */
export interface Penetration {
  /** A unit vector. Moving b by `depth` along it is the least move that parts them. */
  readonly normal: Point;
  /** 0 if they only just touch. */
  readonly depth: number;
  /** A point that is in both. */
  readonly point: Point;
}

export function penetrate(a: Convex, b: Convex): Penetration | undefined {
  const [x, y, reach] = [a.x - b.x, a.y - b.y, a.radius + b.radius];
  const polygon = difference.set(a.core, b.core);
  const near = proximity.measure(polygon, x, y);
  if (!(near.gapSquared <= reach * reach)) return undefined;
  const out = outwardsAt(polygon, near, x, y) ?? { x: -1, y: 0 };
  const normal = { x: 0 - out.x, y: 0 - out.y };
  if (near.isInside && polygon.count > 1) {
    const shared = sharedPoint(polygon, near, { x, y }, normal);
    return { normal, depth: reach - near.separation, point: { x: a.x + shared.x, y: a.y + shared.y } };
  }
  const gap = Math.sqrt(near.gapSquared);
  const [own, other] = [polygon.witness("a", near.nearest, x, y), polygon.witness("b", near.nearest, x, y)];
  // The middle of what the two radii share, on the line between the cores.
  const middle = (Math.max(-a.radius, gap - b.radius) + Math.min(a.radius, gap + b.radius)) / 2;
  // The normal may be a face's, and off that line by more than rounding.
  const way = unit(other.x - own.x - x, other.y - own.y - y) ?? normal;
  const point = { x: a.x + own.x + way.x * middle, y: a.y + own.y + way.y * middle };
  return { normal, depth: Math.max(reach - gap, 0), point };
}

/** The quickest way out of the polygon, or away from it. `undefined` if it is one point, and that is the point. */
export function outwardsAt(polygon: Difference, near: Proximity, x: number, y: number): Point | undefined {
  const { nearest } = near;
  // Within rounding of a vertex, the way from it may point anywhere, even inwards. Then the face is as near.
  const before = (nearest + polygon.count - 1) % polygon.count;
  const isAstray = polygon.along(nearest, nearest, x, y) > 0 || polygon.along(before, nearest, x, y) < 0;
  const isOnFace = isAstray && Math.sqrt(near.gapSquared) - near.separation <= 1e-12 * (Math.abs(x) + Math.abs(y));
  const fromVertex =
    near.isInside || near.isOnEdge || isOnFace ? undefined : unit(x - polygon.x[nearest], y - polygon.y[nearest]);
  return fromVertex ?? (polygon.count > 1 ? normalOf(polygon, near.face) : undefined);
}

export function normalOf({ edgeX, edgeY, edgeLength }: Core, edge: number): Point {
  return { x: edgeY[edge] / edgeLength[edge] + 0, y: 0 - edgeX[edge] / edgeLength[edge] };
}

/**
 * A point of both cores, relative to a. The offset lies between the nearest face and the far side, and the
 * same blend of those two places' witnesses is in both cores.
 */
function sharedPoint(polygon: Difference, { face, separation }: Proximity, { x, y }: Point, inwards: Point): Point {
  const near = polygon.witness("a", face, x, y);
  if (separation === 0) return near;
  let [exit, room] = [face, Number.POSITIVE_INFINITY];
  for (let edge = 0; edge < polygon.count; edge++) {
    const normal = normalOf(polygon, edge);
    const rate = normal.x * inwards.x + normal.y * inwards.y;
    const distance = -polygon.separation(edge, x, y) / rate;
    if (rate > 0 && distance < room) [exit, room] = [edge, distance];
  }
  const far = polygon.witness("a", exit, x + inwards.x * room, y + inwards.y * room);
  const share = separation / (separation - room);
  return { x: near.x + (far.x - near.x) * share, y: near.y + (far.y - near.y) * share };
}
