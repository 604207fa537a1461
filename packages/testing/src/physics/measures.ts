// The sizes of plain shapes.
import { cos, type Point, penetration, type Shape, sin } from "carom";

export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Of the largest coordinate or length in a sum: more than rounding can account for. */
const ROUNDING = 1e-13;

export function extentOf(shape: Shape, margin = 0): Extent {
  const { x, y, radius = 0, angle = 0 } = shape;
  const corners = cornersOf(shape).map((corner) => turned(corner, angle));
  const [across, down] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  return {
    left: x + Math.min(...across) - radius - margin,
    top: y + Math.min(...down) - radius - margin,
    right: x + Math.max(...across) + radius + margin,
    bottom: y + Math.max(...down) + radius + margin,
  };
}

/** Half its width where it is narrowest. For a concave polygon that is estimated, from its area and its perimeter. */
export function halfThicknessOf({ radius = 0, width = 0, height = 0, points, chain }: Shape): number {
  if (!points || chain) return radius + Math.min(width, height) / 2;
  const edges = edgesOf(points).map(([from, to]) => difference(to, from));
  if (isConcave(points)) {
    return radius + Math.abs(twiceAreaOf(points)) / edges.reduce((sum, edge) => sum + lengthOf(edge), 0);
  }
  const widths = points.map((from, i) => {
    const heights = points.map((corner) => Math.abs(cross(difference(corner, from), edges[i])));
    return Math.max(...heights) / lengthOf(edges[i]) || 0;
  });
  return radius + Math.min(...widths) / 2;
}

/** Whether it is a chain or is concave, and so meets others piece by piece. */
export function hasPieces({ points, chain }: Shape): boolean {
  return !!points && (!!chain || isConcave(points));
}

function isConcave(corners: readonly Point[]): boolean {
  const edges = edgesOf(corners).map(([from, to]) => difference(to, from));
  const turns = edges.map((edge, i) => cross(edge, edges[(i + 1) % edges.length]));
  return turns.some((turn) => turn > 0) && turns.some((turn) => turn < 0);
}

export function depthOf(a: Shape, b: Shape): number {
  return penetration(a, b)?.depth ?? 0;
}

/** How far out a position within this extent may be. */
export function roundingIn({ left, top, right, bottom }: Extent): number {
  return ROUNDING * Math.max(-left, -top, right, bottom);
}

export function difference(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function lengthOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

export function turned({ x, y }: Point, angle: number): Point {
  const [cosine, sine] = [cos(angle), sin(angle)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

/** Where a point of the shape's own frame is. */
export function inWorld(shape: Shape, point: Point): Point {
  const { x, y } = turned(point, shape.angle ?? 0);
  return { x: shape.x + x, y: shape.y + y };
}

export function inFrameOf(shape: Shape, point: Point): Point {
  return turned(difference(point, shape), -(shape.angle ?? 0));
}

/** Of its core, in its own frame and in order, with no repeats. */
export function cornersOf({ width = 0, height = 0, points }: Shape): readonly Point[] {
  const [x, y] = [width / 2, height / 2];
  const all = points ?? [
    { x: -x, y: -y },
    { x, y: -y },
    { x, y },
    { x: -x, y },
  ];
  const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
  const corners = all.filter((corner, i) => i === 0 || !isSame(corner, all[i - 1]));
  return corners.length > 1 && corners.length < all.length && isSame(corners[0], corners[corners.length - 1])
    ? corners.slice(0, -1)
    : corners;
}

/** The last goes back to the first corner. */
export function edgesOf(corners: readonly Point[]): [Point, Point][] {
  return corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
}

/** Above 0 if the corners go from +x towards +y. */
export function twiceAreaOf(corners: readonly Point[]): number {
  return edgesOf(corners).reduce((sum, [from, to]) => sum + cross(from, to), 0);
}
