import { badInput } from "../../checks/errors.ts";
import { COORDINATE_RANGE, MAX_COORDINATE, RADIUS_RANGE } from "../../checks/limits.ts";

/** What a search is asked about: columns indexed by id, and the ids that take part. */
export interface Scene {
  /** Ascending. */
  readonly ids: Uint32Array;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
  /** Where each path began; the same arrays as `x` and `y` when not swept. */
  readonly fromX: Float64Array;
  readonly fromY: Float64Array;
  readonly swept: boolean;
  /** Without them, all meet all. */
  readonly filters: Filters | undefined;
  /** How an error names one circle's value. */
  readonly nameOf: (column: SceneColumn, id: number) => string;
}

export interface Filters {
  readonly layer: Uint32Array;
  readonly mask: Uint32Array;
}

export type SceneColumn = "x" | "y" | "radius" | "fromX" | "fromY";

/** Distances below this square to zero, and so count as touching. */
export const UNDERFLOW = 1e-160;

/** Throws on the first value that is out of range; otherwise returns the largest magnitude. */
export function checkScene(scene: Scene): number {
  const extent = checkPoints(scene, "x", "y");
  return scene.swept ? Math.max(extent, checkPoints(scene, "fromX", "fromY")) : extent;
}

function checkPoints(scene: Scene, xName: SceneColumn, yName: SceneColumn): number {
  const { ids, radius, [xName]: x, [yName]: y } = scene;
  let extent = 0;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    // Only a new record needs a closer look, and NaN counts as one.
    if (Math.abs(x[id]) <= extent && Math.abs(y[id]) <= extent && radius[id] <= extent && radius[id] >= 0) continue;
    if (!(Math.abs(x[id]) <= MAX_COORDINATE)) throw refusal(scene, xName, id);
    if (!(Math.abs(y[id]) <= MAX_COORDINATE)) throw refusal(scene, yName, id);
    if (!(radius[id] >= 0 && radius[id] <= MAX_COORDINATE)) throw refusal(scene, "radius", id);
    extent = Math.max(extent, Math.abs(x[id]), Math.abs(y[id]), radius[id]);
  }
  return extent;
}

function refusal(scene: Scene, column: SceneColumn, id: number): Error {
  return badInput(scene.nameOf(column, id), column === "radius" ? RADIUS_RANGE : COORDINATE_RANGE, scene[column][id]);
}
