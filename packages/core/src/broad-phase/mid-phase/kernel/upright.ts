// Unturned boxes and circles at rest need no records: the geometry's own sums, straight from the columns, are cheaper.
import { MAX_COORDINATE } from "../../../checks/limits.ts";
import { SHORTEST_PATH } from "../../../geometry/sweep.ts";
import { bit, type Int, type Ints } from "./machine.ts";
import { APART, CORES, LONG, SUSPECT } from "./records.ts";
import { LONGEST, type Shapes } from "./shapes.ts";

/** `measure`, but for the records; or −1 if a shape is turned or a polygon. */
export function measureUpright(shapes: Shapes, ids: Ints, count: Int): Int {
  const width = shapes.width;
  const height = shapes.height;
  const radius = shapes.radius;
  let seen = 0;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (shapes.outlineAt[id] > 0 || shapes.angle[id] !== 0) return -1;
    const reach = radius[id] + Math.sqrt(width[id] * width[id] + height[id] * height[id]) * 0.5;
    const thickness = radius[id] + (width[id] + height[id] - Math.abs(width[id] - height[id])) * 0.25;
    shapes.reaches[id] = reach + reach * 1e-12 + SHORTEST_PATH;
    const isSound = bit(Math.abs(shapes.x[id]) + Math.abs(shapes.y[id]) + 2 * reach <= MAX_COORDINATE);
    seen |= SUSPECT - (isSound & bit(width[id] >= 0) & bit(height[id] >= 0) & bit(radius[id] >= 0));
    seen |= (CORES * bit(width[id] + height[id] > 0)) | (LONG * bit(reach > LONGEST * thickness));
  }
  return seen;
}

/** The sums of `gapSquared`, so none is left unsure. A gap is doubled to drop its negative part with no branch. */
export function judgeUpright(shapes: Shapes, firsts: Ints, seconds: Ints, verdicts: Ints, count: Int): void {
  const x = shapes.x;
  const y = shapes.y;
  const width = shapes.width;
  const height = shapes.height;
  const radius = shapes.radius;
  for (let i = 0; i < count; i++) {
    const a = firsts[i];
    const b = seconds[i];
    const gapX = Math.abs(x[a] - x[b]) - (width[a] * 0.5 + width[b] * 0.5);
    const gapY = Math.abs(y[a] - y[b]) - (height[a] * 0.5 + height[b] * 0.5);
    const dx = (gapX + Math.abs(gapX)) * 0.5;
    const dy = (gapY + Math.abs(gapY)) * 0.5;
    const reach = radius[a] + radius[b];
    verdicts[i] = APART + (bit(dx * dx + dy * dy <= reach * reach) & bit(a !== b));
  }
}
