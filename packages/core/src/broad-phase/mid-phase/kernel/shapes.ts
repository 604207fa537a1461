// Turns a scene's columns into a record for each shape: an oriented box round its core, and its path.
import { MAX_COORDINATE } from "../../../checks/limits.ts";
import { SHORTEST_PATH } from "../../../geometry/sweep.ts";
import { bit, type Floats, floats, type Int, type Ints, lesser, type Singles, single, singles } from "./machine.ts";
import {
  CENTRE_X,
  CENTRE_Y,
  CORES,
  CORNER,
  COSINE,
  INNER,
  LENGTH,
  LONG,
  MOST_CORNERS,
  REACH,
  SINE,
  SUSPECT,
  WIDTH,
} from "./records.ts";

// A shape's record has these after its box, whose centre is where the path began, from a place among the shapes. It is in
// 32-bit floats, as reading records at random is much of the cost. Its radius includes its slack, which is more than any
// rounding error here or in the geometry.
export const RADIUS: Int = 7;
export const PATH_X: Int = 8;
export const PATH_Y: Int = 9;
export const SLACK: Int = 10;
/** Half the width of a strip along its length that it stays within. */
export const STRIP: Int = 11;
export const SHAPE: Int = 12;

/** A shape is long if its bounding circle is this many times as wide as it is thick. */
export const LONGEST: number = 4;

export class Shapes {
  readonly limit: Int;
  /** By id: the records, and the radius of a circle round each shape's position that holds it. */
  readonly records: Singles;
  readonly reaches: Floats;
  /** By id, where its record in `outlines` is, or 0. */
  readonly outlineAt: Ints;
  readonly outlines: Floats;
  /** Room for the corners of two shapes. */
  readonly corners: Floats = floats(2 * MOST_CORNERS * CORNER);

  /** Whether it has no records, as all its shapes are unturned and at rest. */
  isUpright: boolean = false;
  /** The scene's columns. */
  readonly x: Floats;
  readonly y: Floats;
  readonly radius: Floats;
  readonly width: Floats;
  readonly height: Floats;
  readonly angle: Floats;

  constructor(
    limit: Int,
    outlineAt: Ints,
    outlines: Floats,
    x: Floats,
    y: Floats,
    radius: Floats,
    width: Floats,
    height: Floats,
    angle: Floats,
  ) {
    this.limit = limit;
    this.records = singles(SHAPE * limit);
    this.reaches = floats(limit);
    this.outlineAt = outlineAt;
    this.outlines = outlines;
    this.x = x;
    this.y = y;
    this.radius = radius;
    this.width = width;
    this.height = height;
    this.angle = angle;
  }
}

/** Fills in the records of these ids, and says what it has seen. */
export function measure(shapes: Shapes, ids: Ints, count: Int, fromX: Floats, fromY: Floats): Int {
  const x = shapes.x;
  const y = shapes.y;
  const radius = shapes.radius;
  const width = shapes.width;
  const height = shapes.height;
  const angle = shapes.angle;
  const records = shapes.records;
  const outlines = shapes.outlines;
  const outlineAt = shapes.outlineAt;
  const reaches = shapes.reaches;
  const originX = middleOf(x, ids, count);
  const originY = middleOf(y, ids, count);
  let seen = 0;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    const outline = outlineAt[id];
    const across = width[id] * 0.5;
    const down = height[id] * 0.5;
    let centreX = fromX[id] - originX;
    let centreY = fromY[id] - originY;
    let cosine = 1.0;
    let sine = 0.0;
    if (angle[id] !== 0) {
      // To within 1e-7: by series for a quarter of the angle, which is then doubled twice.
      const turns = angle[id] * 0.15915494309189535;
      const t = (turns - Math.floor(turns + 0.5)) * 1.5707963267948966;
      const z = t * t;
      const s = t * (1 + z * (-1.0 / 6 + z * (1.0 / 120 + z * (-1.0 / 5040 + z * (1.0 / 362880)))));
      const c = 1 + z * (-0.5 + z * (1.0 / 24 + z * (-1.0 / 720 + z * (1.0 / 40320 - z * (1.0 / 3628800)))));
      cosine = 1 - 8 * s * s * c * c;
      sine = 4 * s * c * (1 - 2 * s * s);
    }

    // A tall box gets a quarter turn, with no branch to mispredict.
    let axisY: number = bit(down > across);
    let axisX = 1 - axisY;
    let length = across * axisX + down * axisY;
    let breadth = across * axisY + down * axisX;
    let core = Math.sqrt(across * across + down * down);
    let inner = 1.0;
    if (outline > 0) {
      centreX += outlines[outline + CENTRE_X] * cosine - outlines[outline + CENTRE_Y] * sine;
      centreY += outlines[outline + CENTRE_X] * sine + outlines[outline + CENTRE_Y] * cosine;
      axisX = outlines[outline + COSINE];
      axisY = outlines[outline + SINE];
      length = outlines[outline + LENGTH];
      breadth = outlines[outline + WIDTH];
      core = outlines[outline + REACH];
      inner = outlines[outline + INNER];
    }

    const reach = core + radius[id];
    const pathX = x[id] - fromX[id];
    const pathY = y[id] - fromY[id];
    const size = reach + Math.abs(pathX) + Math.abs(pathY);
    const place = Math.abs(x[id]) + Math.abs(y[id]);
    const stored = size * 3e-6 + (Math.abs(centreX) + Math.abs(centreY)) * 1e-7 + 1e-30;
    const slack = stored + (place + core * Math.abs(angle[id])) * 1e-14;
    const at = SHAPE * id;
    records[at + CENTRE_X] = single(centreX);
    records[at + CENTRE_Y] = single(centreY);
    records[at + COSINE] = single(axisX * cosine - axisY * sine);
    records[at + SINE] = single(axisX * sine + axisY * cosine);
    records[at + LENGTH] = single(length);
    records[at + WIDTH] = single(breadth);
    records[at + INNER] = single(inner);
    records[at + RADIUS] = single(radius[id] + lesser(slack, 1e30));
    records[at + PATH_X] = single(pathX);
    records[at + PATH_Y] = single(pathY);
    records[at + SLACK] = single(lesser(slack, 1e30));
    records[at + STRIP] = single(breadth + radius[id] + Math.abs(pathX) + Math.abs(pathY) + lesser(slack, 1e30));
    // For circles a path that short counts by its ends, so the circle must hold all of it.
    reaches[id] = reach + size * 1e-12 + SHORTEST_PATH;

    const isSound = bit(place + 2 * size + Math.abs(angle[id]) <= MAX_COORDINATE);
    seen |= SUSPECT - (isSound & bit(width[id] >= 0) & bit(height[id] >= 0) & bit(radius[id] >= 0));
    seen |= CORES * (bit(width[id] + height[id] > 0) | bit(outline > 0));
    seen |= LONG * bit(reach > LONGEST * (breadth + radius[id]));
  }
  return seen;
}

/** The median of three, so that one shape that is parked far away costs the rest no precision. */
function middleOf(column: Floats, ids: Ints, count: Int): number {
  const first = column[ids[0]];
  const last = column[ids[count - 1]];
  return Math.max(Math.min(first, last), Math.min(Math.max(first, last), column[ids[count >> 1]]));
}

export function isLong(shapes: Shapes, id: Int): boolean {
  const outline = shapes.outlineAt[id];
  const breadth = outline > 0 ? shapes.outlines[outline + WIDTH] : 0.5 * Math.min(shapes.width[id], shapes.height[id]);
  return shapes.reaches[id] > LONGEST * (breadth + shapes.radius[id]);
}
