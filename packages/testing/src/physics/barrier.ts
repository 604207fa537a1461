// Whether a point can have got from one place to another without crossing a shape, by a path that is not known.
// Every path of a given length lies in an ellipse with the two places as its foci. If a stretch of the shape's outline cuts
// right across that ellipse and between the foci, there was no way round.
import type { Point, Shape } from "carom";
import { cornersOf, cross, difference, edgesOf, lengthOf } from "./measures.ts";

/** The places are in the shape's own frame. One that ends inside the shape has not passed it. */
export function barsTheWay(shape: Shape, from: Point, to: Point, longestPath: number): boolean {
  const corners = outlineWithin(shape);
  const isClosed = shape.chain ? shape.chain === "loop" : corners.length > 2;
  const edges = edgesOf(corners).slice(0, isClosed ? undefined : -1);
  const crossed = edges.map(([p, q]) => straddles(p, q, from, to) && straddles(from, to, p, q));
  const isOdd = crossed.filter(Boolean).length % 2 === 1;
  if (isClosed && isOdd) return shape.chain === "loop";
  const isBeyond = (corner: Point): boolean =>
    lengthOf(difference(corner, from)) + lengthOf(difference(corner, to)) > longestPath;
  const first = corners.findIndex(isBeyond);
  if (first < 0) return false;
  let parts = false;
  for (let step = first; step < edges.length + (isClosed ? first : 0); step++) {
    const i = step % edges.length;
    parts = parts !== crossed[i];
    if (parts && isBeyond(edges[i][1])) return true;
  }
  return false;
}

/** A point well inside a shape, in its own frame: the middle of its widest stretch half-way down. */
export function pointWithin({ points }: Shape): Point {
  if (!points) return { x: 0, y: 0 };
  const heights = points.map(({ y }) => y);
  const y = (Math.min(...heights) + Math.max(...heights)) / 2;
  const xs = edgesOf(points)
    .filter(([p, q]) => p.y > y !== q.y > y)
    .map(([p, q]) => p.x + ((q.x - p.x) * (y - p.y)) / (q.y - p.y))
    .sort((a, b) => a - b);
  if (xs.length === 0) return points[0];
  let widest = 0;
  for (let i = 2; i < xs.length; i += 2) if (xs[i + 1] - xs[i] > xs[widest + 1] - xs[widest]) widest = i;
  return { x: (xs[widest] + xs[widest + 1]) / 2, y };
}

/** The core, or for a circle or a rounded box the octagon that its flat sides make. */
function outlineWithin(shape: Shape): readonly Point[] {
  const { radius = 0, width = 0, height = 0, points } = shape;
  if (points || radius === 0) return cornersOf(shape);
  const [x, y] = [width / 2, height / 2];
  const half = [
    { x: -x, y: -y - radius },
    { x, y: -y - radius },
    { x: x + radius, y: -y },
    { x: x + radius, y },
  ];
  return [...half, ...half.map((corner) => ({ x: -corner.x, y: -corner.y }))];
}

/** Whether p and q are on different sides of the line through a and b. */
function straddles(p: Point, q: Point, a: Point, b: Point): boolean {
  const line = difference(b, a);
  return cross(line, difference(p, a)) > 0 !== cross(line, difference(q, a)) > 0;
}
