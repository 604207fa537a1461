// Judges two convex shapes by their corners, where their boxes could not tell.
import { larger } from "./boxes.ts";
import { type Floats, type Int, lesser } from "./machine.ts";
import {
  APART,
  CENTRE_X,
  CENTRE_Y,
  CORNER,
  CORNER_COUNT,
  CORNERS,
  COSINE,
  LENGTH,
  SINE,
  TOUCHING,
  UNSURE,
  WIDTH,
} from "./records.ts";
import { PATH_X, PATH_Y, RADIUS, SHAPE, type Shapes, SLACK } from "./shapes.ts";

// A corner's fields.
const X: Int = 0;
const Y: Int = 1;
const EDGE_X: Int = 2;
const EDGE_Y: Int = 3;
const EDGE_LENGTH: Int = 4;

export function judgeCorners(shapes: Shapes, first: Int, second: Int): Int {
  const records = shapes.records;
  const corners = shapes.corners;
  const a = SHAPE * first;
  const b = SHAPE * second;
  const middle = placeCorners(shapes, first, a, 0);
  const end = placeCorners(shapes, second, a, middle);
  if (middle === 0 || end === middle) return UNSURE;
  const reach = records[a + RADIUS] + records[b + RADIUS];
  const slack = records[a + SLACK] + records[b + SLACK];
  const pathX = records[b + PATH_X] - records[a + PATH_X];
  const pathY = records[b + PATH_Y] - records[a + PATH_Y];

  // The separating axis test, as the tick begins and all through it.
  let separation = -1e300;
  for (let edge = 0; edge < end; edge += CORNER) {
    const isOfFirst = edge < middle;
    const gap = gapBeyond(corners, edge, isOfFirst ? middle : 0, isOfFirst ? end : middle);
    const approach = (corners[edge + EDGE_X] * pathY - corners[edge + EDGE_Y] * pathX) * (isOfFirst ? 1.0 : -1.0);
    if (gap - larger(approach, 0) > reach) return APART;
    separation = -lesser(-separation, -gap);
  }
  if (separation < -slack) return TOUCHING;
  if (separation <= slack || separation > reach) return UNSURE;

  const gap = Math.sqrt(
    Math.min(leastSquare(corners, 0, middle, middle, end), leastSquare(corners, middle, end, 0, middle)),
  );
  if (gap < reach - 2 * slack) return TOUCHING;
  return gap > reach + Math.abs(pathX) + Math.abs(pathY) ? APART : UNSURE;
}

/** Writes a shape's corners from `to` on, relative to the centre of the record at `origin`. Returns where they end. */
function placeCorners(shapes: Shapes, id: Int, origin: Int, to: Int): Int {
  const records = shapes.records;
  const corners = shapes.corners;
  const outlines = shapes.outlines;
  const at = SHAPE * id;
  const outline = shapes.outlineAt[id];
  const cosine = records[at + COSINE];
  const sine = records[at + SINE];
  const x = records[at + CENTRE_X] - records[origin + CENTRE_X];
  const y = records[at + CENTRE_Y] - records[origin + CENTRE_Y];
  // The outline at 0 is a square with sides of 2, which is stretched into a box.
  const length = outline > 0 ? 1.0 : records[at + LENGTH];
  const width = outline > 0 ? 1.0 : records[at + WIDTH];
  for (let corner = 0, from = outline + CORNERS; corner < outlines[outline + CORNER_COUNT]; corner++, from += CORNER) {
    corners[to + X] = x + outlines[from + X] * length * cosine - outlines[from + Y] * width * sine;
    corners[to + Y] = y + outlines[from + X] * length * sine + outlines[from + Y] * width * cosine;
    corners[to + EDGE_X] = outlines[from + EDGE_X] * cosine - outlines[from + EDGE_Y] * sine;
    corners[to + EDGE_Y] = outlines[from + EDGE_X] * sine + outlines[from + EDGE_Y] * cosine;
    corners[to + EDGE_LENGTH] = outlines[from + EDGE_LENGTH] * ((corner & 1) === 0 ? length : width);
    to += CORNER;
  }
  return to;
}

/** How far the nearest of some corners is outside an edge's line. */
// @inline
function gapBeyond(corners: Floats, edge: Int, begin: Int, end: Int): number {
  const outX = corners[edge + EDGE_Y];
  const outY = -corners[edge + EDGE_X];
  let least = 1e300;
  for (let at = begin; at < end; at += CORNER) least = lesser(least, corners[at + X] * outX + corners[at + Y] * outY);
  return least - (corners[edge + X] * outX + corners[edge + Y] * outY);
}

/** The square of the least distance between some edges and some corners. */
function leastSquare(corners: Floats, firstEdge: Int, edgesEnd: Int, begin: Int, end: Int): number {
  let least = 1e300;
  for (let edge = firstEdge; edge < edgesEnd; edge += CORNER) {
    const half = corners[edge + EDGE_LENGTH] * 0.5;
    for (let at = begin; at < end; at += CORNER) {
      const x = corners[at + X] - corners[edge + X];
      const y = corners[at + Y] - corners[edge + Y];
      const along = larger(Math.abs(x * corners[edge + EDGE_X] + y * corners[edge + EDGE_Y] - half) - half, 0);
      const across = x * corners[edge + EDGE_Y] - y * corners[edge + EDGE_X];
      least = lesser(least, along * along + across * across);
    }
  }
  return least;
}
