import type { Point } from "carom";

/** All within `radius` of a core, which is `points` or else an upright box: a circle, a box, a capsule or a polygon. */
export interface Outline {
  readonly radius: number;
  readonly width: number;
  readonly height: number;
  /** Convex, and clockwise on the screen. A movable body's have their centroid at (0, 0). */
  readonly points?: readonly Point[];
}

export function circle(radius: number): Outline {
  return { radius, width: 0, height: 0 };
}

export function box(width: number, height: number): Outline {
  return { radius: 0, width, height };
}

/** Upright. `height` is between the centres of its ends. */
export function capsule(radius: number, height: number): Outline {
  return { radius, width: 0, height };
}

export function polygon(points: readonly Point[]): Outline {
  return { radius: 0, width: 0, height: 0, points };
}

export function regularPolygon(sides: number, reach: number): Outline {
  return polygon(Array.from({ length: sides }, (_, i) => turned({ x: reach, y: 0 }, (2 * Math.PI * i) / sides)));
}

export function turned({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** One point for a circle, and two for a capsule. */
export function coreOf({ width, height, points }: Outline): readonly Point[] {
  if (points) return points;
  const [x, y] = [width / 2, height / 2];
  if (width > 0)
    return [
      { x: -x, y: -y },
      { x, y: -y },
      { x, y },
      { x: -x, y },
    ];
  return (height > 0 ? [-y, y] : [0]).map((end) => ({ x: 0, y: end }));
}

export function areaOf({ radius, width, height, points }: Outline): number {
  if (!points) return width * height + 2 * radius * (width + height) + Math.PI * radius ** 2;
  return edgesOf(points).reduce((sum, [from, to]) => sum + cross(from, to) / 2, 0);
}

/** Half its thickness. */
export function sizeOf({ radius, width, height, points }: Outline): number {
  if (!points) return radius + Math.min(width, height) / 2;
  const widths = edgesOf(points).map(([from, to]) => {
    const edge = { x: to.x - from.x, y: to.y - from.y };
    const heights = points.map(({ x, y }) => cross(edge, { x: x - from.x, y: y - from.y }));
    return Math.max(...heights) / Math.hypot(edge.x, edge.y);
  });
  return Math.min(...widths) / 2;
}

function edgesOf(points: readonly Point[]): [Point, Point][] {
  return points.map((from, i) => [from, points[(i + 1) % points.length]]);
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}
