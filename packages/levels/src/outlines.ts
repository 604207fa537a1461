// Plain shapes as lists of points, and under a matrix.
import type { Bounds, Point, Shape } from "carom";
import { cos, sin } from "../../core/src/internal.ts";
import { apply, type Matrix, sequence, shift, turning } from "./matrix.ts";

/** Its sides then stray from an ellipse by under 0.5% of the radius. */
const ELLIPSE_POINTS = 32;

export function cornersOf({ x, y, width, height }: Bounds): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function boundsOf(points: readonly Point[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** About (0, 0). With `stretch`, its quarters are moved that far from the middle, which makes a capsule. */
export function ellipse(radiusX: number, radiusY: number, stretch: Point = { x: 0, y: 0 }): Point[] {
  return Array.from({ length: ELLIPSE_POINTS }, (_, i) => {
    const angle = (2 * Math.PI * i) / ELLIPSE_POINTS;
    const [x, y] = [cos(angle), sin(angle)];
    return { x: radiusX * x + Math.sign(x) * stretch.x, y: radiusY * y + Math.sign(y) * stretch.y };
  });
}

/** From a shape's own coordinates to those that it lies in. */
export function frameOf({ x, y, angle = 0 }: Shape): Matrix {
  return sequence(turning(angle), shift(x, y));
}

/** The shape under a matrix, with no angle. One that is round stays so if it can, and otherwise becomes a polygon. */
export function transformed(shape: Shape, matrix: Matrix): Shape {
  const { a, b, c, d, tx: x, ty: y } = sequence(frameOf(shape), matrix);
  const { radius = 0, width = 0, height = 0, chain } = shape;
  const moved = (points: readonly Point[]): Point[] =>
    points.map((point) => apply({ a, b, c, d, tx: 0, ty: 0 }, point));
  if (shape.points) return { x, y, points: moved(shape.points), chain };
  const isSimilar = (a === d && b === -c) || (a === -d && b === c);
  if (radius > 0 && !isSimilar)
    return { x, y, points: moved(ellipse(radius, radius, { x: width / 2, y: height / 2 })) };
  const round = radius > 0 ? { radius: radius * Math.sqrt(a * a + b * b) } : {};
  if (width === 0 && height === 0) return { x, y, ...round };
  return { x, y, points: moved(cornersOf({ x: -width / 2, y: -height / 2, width, height })), ...round };
}
