// How a shape's mass is spread, at even density. It shares no code with the solver, which is under test.
import type { Point, Shape } from "carom";
import { cornersOf, cross, difference, dot, edgesOf, hasPieces, lengthOf, twiceAreaOf } from "./measures.ts";

export interface Spread {
  /** The centre of mass, in the shape's own frame. */
  readonly centre: Point;
  /** About that centre, for a mass of 1. */
  readonly inertia: number;
}

/** The sum of the core's triangles, a strip along each edge, and a sector at each corner. */
export function spreadOf(shape: Shape): Spread {
  // The rounding of a concave polygon has no mass.
  const r = hasPieces(shape) ? 0 : (shape.radius ?? 0);
  const corners = cornersOf(shape);
  if (corners.length === 1) return { centre: corners[0], inertia: (r * r) / 2 };
  const twiceArea = twiceAreaOf(corners);
  if (twiceArea === 0 && r === 0) return spreadOfRod(corners);
  const edges = edgesOf(twiceArea < 0 ? [...corners].reverse() : corners);
  const total = { area: 0, x: 0, y: 0, polar: 0 };
  function add(area: number, moment: Point, polar: number): void {
    total.area += area;
    total.x += moment.x;
    total.y += moment.y;
    total.polar += polar;
  }
  for (const [i, [p, q]] of edges.entries()) {
    const triangle = cross(p, q) / 2;
    const squares = dot(p, p) + dot(p, q) + dot(q, q);
    add(triangle, times({ x: p.x + q.x, y: p.y + q.y }, triangle / 3), (triangle * squares) / 6);

    const [length, normal] = [lengthOf(difference(q, p)), normalOf([p, q])];
    const middle = { x: (p.x + q.x + r * normal.x) / 2, y: (p.y + q.y + r * normal.y) / 2 };
    add(length * r, times(middle, length * r), length * r * ((length ** 2 + r ** 2) / 12 + dot(middle, middle)));

    const next = normalOf(edges[(i + 1) % edges.length]);
    const isEnd = cross(normal, next) === 0 && dot(normal, next) < 0;
    const angle = isEnd ? Math.PI : Math.atan2(cross(normal, next), dot(normal, next));
    const sector = (angle * r ** 2) / 2;
    const lean = times({ x: next.y - normal.y, y: normal.x - next.x }, r ** 3 / 3);
    add(
      sector,
      { x: sector * q.x + lean.x, y: sector * q.y + lean.y },
      sector * (r ** 2 / 2 + dot(q, q)) + 2 * dot(q, lean),
    );
  }
  const centre = shape.points ? times(total, 1 / total.area) : { x: 0, y: 0 };
  return { centre, inertia: total.polar / total.area - dot(centre, centre) };
}

function spreadOfRod(corners: readonly Point[]): Spread {
  const sorted = [...corners].sort((a, b) => a.x - b.x || a.y - b.y);
  const [p, q] = [sorted[0], sorted[sorted.length - 1]];
  return { centre: times({ x: p.x + q.x, y: p.y + q.y }, 0.5), inertia: lengthOf(difference(q, p)) ** 2 / 12 };
}

function normalOf([from, to]: readonly [Point, Point]): Point {
  const edge = difference(to, from);
  return times({ x: edge.y, y: -edge.x }, 1 / lengthOf(edge));
}

function times({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}
