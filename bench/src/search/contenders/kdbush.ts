import KDBush from "kdbush";
import type { Circles } from "../scenes/scene.ts";
import type { Contender, Tick } from "./contender.ts";
import { NarrowPhase } from "./narrow-phase.ts";

/** The quickest of 8, 16, 32 and 64 on these scenes. */
const NODE_SIZE = 64;

/** kdbush holds points, so each circle looks for those no larger than itself, within twice its radius. */
export const kdbush: Contender = {
  name: "kdbush",
  prepare(circles: Circles): Tick {
    const narrow = new NarrowPhase(circles);
    const found = new Uint32Array(circles.x.length);
    const bounds = circles.fromX ? { x: circles.x.slice(), y: circles.y.slice(), radius: circles.x.slice() } : circles;
    return () => {
      if (bounds !== circles) enclosePaths(circles, bounds);
      narrow.length = 0;
      if (circles.targets === undefined) amongAll(bounds, found, narrow);
      else againstTargets(bounds, circles.targets, found, narrow);
      return narrow;
    };
  },
};

function amongAll({ x, y, radius }: Circles, found: Uint32Array, narrow: NarrowPhase): void {
  const index = indexOf(x, y, x.length);
  for (let i = 0; i < x.length; i++) {
    const count = index.withinInto(x[i], y[i], 2 * radius[i], found);
    for (let k = 0; k < count; k++) {
      const j = found[k];
      if (radius[j] < radius[i] || (radius[j] === radius[i] && j > i)) narrow.test(i, j);
    }
  }
}

function againstTargets({ x, y, radius }: Circles, targets: number, found: Uint32Array, narrow: NarrowPhase): void {
  const index = indexOf(x, y, targets);
  let largest = 0;
  for (let i = 0; i < targets; i++) largest = Math.max(largest, radius[i]);
  for (let i = targets; i < x.length; i++) {
    const count = index.withinInto(x[i], y[i], radius[i] + largest, found);
    for (let k = 0; k < count; k++) narrow.test(i, found[k]);
  }
}

function indexOf(x: Float64Array, y: Float64Array, count: number): KDBush {
  const index = new KDBush(count, NODE_SIZE);
  for (let i = 0; i < count; i++) index.add(x[i], y[i]);
  return index.finish();
}

function enclosePaths({ x, y, radius, fromX = x, fromY = y }: Circles, bounds: Circles): void {
  for (let i = 0; i < x.length; i++) {
    const halfX = (x[i] - fromX[i]) / 2;
    const halfY = (y[i] - fromY[i]) / 2;
    bounds.x[i] = fromX[i] + halfX;
    bounds.y[i] = fromY[i] + halfY;
    bounds.radius[i] = radius[i] + Math.sqrt(halfX * halfX + halfY * halfY);
  }
}
