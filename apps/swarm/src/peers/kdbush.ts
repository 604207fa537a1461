import KDBush from "kdbush";
import type { Circles, PairList } from "../rules/index.ts";
import { Found } from "./found.ts";

const found = new Found();
let near = new Uint32Array(0);

/** kdbush holds points, so each circle looks for those no larger than itself, within twice its radius. */
export function search(circles: Circles): PairList {
  const { x, y, radius } = circles;
  const index = new KDBush(x.length, 64);
  for (let i = 0; i < x.length; i++) index.add(x[i], y[i]);
  index.finish();
  if (near.length < x.length) near = new Uint32Array(x.length);
  found.length = 0;
  for (let i = 0; i < x.length; i++) {
    for (let left = index.withinInto(x[i], y[i], 2 * radius[i], near); left > 0; left--) {
      const j = near[left - 1];
      if (radius[j] < radius[i] || (radius[j] === radius[i] && j > i)) found.test(circles, i, j);
    }
  }
  return found;
}
