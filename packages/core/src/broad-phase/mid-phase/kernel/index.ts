// The mid-phase's kernel. It settles most candidate pairs of shapes without the geometry, in three steps that each cost more
// than the last: the strips that the shapes lie in, their boxes, and their corners. Whatever is within rounding is left unsure.
//
// Like the search's kernel, it runs as it is and also compiles to WebAssembly.
import { judgeBoxes, mayCross } from "./boxes.ts";
import { judgeCorners } from "./corners.ts";
import { bit, type Floats, type Int, type Ints } from "./machine.ts";
import { APART, UNSURE } from "./records.ts";
import { measure, SHAPE, Shapes } from "./shapes.ts";
import { judgeUpright, measureUpright } from "./upright.ts";

export { floats, ints, memoryInUse, resetMemory } from "./machine.ts";
export { isLong } from "./shapes.ts";

/** So many records stay in the cache. */
const CACHED: Int = 32768;

/** No id is as high as `limit`. */
export function shapesOf(
  limit: Int,
  outlineAt: Ints,
  outlines: Floats,
  x: Floats,
  y: Floats,
  radius: Floats,
  width: Floats,
  height: Floats,
  angle: Floats,
): Shapes {
  return new Shapes(limit, outlineAt, outlines, x, y, radius, width, height, angle);
}

/** This and the next make these ids ready to be judged, and say what they have seen. */
export function takeAtRest(shapes: Shapes, ids: Ints, count: Int): Int {
  const seen = measureUpright(shapes, ids, count);
  shapes.isUpright = seen >= 0;
  return seen >= 0 ? seen : measure(shapes, ids, count, shapes.x, shapes.y);
}

export function takeSwept(shapes: Shapes, ids: Ints, count: Int, fromX: Floats, fromY: Floats): Int {
  return measure(shapes, ids, count, fromX, fromY);
}

export function reachesOf(shapes: Shapes): Floats {
  return shapes.reaches;
}

/** Writes a verdict for each pair of ids. `near` is scratch space. */
export function judge(shapes: Shapes, firsts: Ints, seconds: Ints, verdicts: Ints, near: Ints, count: Int): void {
  if (shapes.isUpright) {
    judgeUpright(shapes, firsts, seconds, verdicts, count);
    return;
  }
  const records = shapes.records;
  // This only fetches the records. The loop is so short that many of its cache misses overlap.
  for (let i = 0; i < count && shapes.limit > CACHED; i++) {
    const a = SHAPE * firsts[i];
    const b = SHAPE * seconds[i];
    near[i] = bit(records[a] + records[a + SHAPE - 1] > records[b] + records[b + SHAPE - 1]);
  }
  for (let i = 0; i < count; i++) {
    verdicts[i] = APART + (mayCross(records, SHAPE * firsts[i], SHAPE * seconds[i]) & bit(firsts[i] !== seconds[i]));
  }
  let nearCount = 0;
  for (let i = 0; i < count; i++) {
    near[nearCount] = i;
    nearCount += verdicts[i] - APART;
  }
  for (let i = 0; i < nearCount; i++) {
    const first = firsts[near[i]];
    const second = seconds[near[i]];
    const verdict = judgeBoxes(records, SHAPE * first, SHAPE * second);
    const hasOutline = verdict === UNSURE && (shapes.outlineAt[first] | shapes.outlineAt[second]) > 0;
    verdicts[near[i]] = hasOutline ? judgeCorners(shapes, first, second) : verdict;
  }
}
