import Flatbush from "flatbush";
import type { Circles, PairList } from "../rules/index.ts";
import { Found } from "./found.ts";

const found = new Found();

export function search(circles: Circles): PairList {
  const { x, y, radius } = circles;
  const index = new Flatbush(x.length, 8);
  for (let i = 0; i < x.length; i++) index.add(x[i] - radius[i], y[i] - radius[i], x[i] + radius[i], y[i] + radius[i]);
  index.finish();
  found.length = 0;
  let i = 0;
  // Testing in the filter, and keeping nothing, spares flatbush from filling a result array.
  const visit = (j: number): boolean => {
    if (j < i) found.test(circles, i, j);
    return false;
  };
  for (; i < x.length; i++) index.search(x[i] - radius[i], y[i] - radius[i], x[i] + radius[i], y[i] + radius[i], visit);
  return found;
}
