import { badInput } from "../checks/errors.ts";
import { COORDINATE_RANGE, MAX_COORDINATE, RADIUS_RANGE } from "../checks/limits.ts";
import type { CoreColumns } from "./core-columns.ts";

/** The input of a search: columns indexed by id, and the ids that take part. */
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
  /** Without filters, every circle can collide with every other. */
  readonly filters: Filters | undefined;
  /** Without cores, all are circles. */
  readonly cores?: CoreColumns;
  /** For the kernel: the circles only bound shapes, and this gives the mid-phase's verdicts on those. See `secondsOf`. */
  readonly judge?: (firsts: Int32Array | Uint32Array, seconds: Int32Array | Uint32Array) => Int32Array | Uint32Array;
  /** Its values are known to be sound, though a radius may be past the limit. */
  readonly isChecked?: boolean;
  /** How an error names one circle's value. */
  readonly nameOf: (column: SceneColumn, id: number) => string;
}

export interface Filters {
  readonly layer: Uint32Array;
  readonly mask: Uint32Array;
}

export type SceneColumn = "x" | "y" | "radius" | "fromX" | "fromY" | "width" | "height" | "angle" | "shape";

/** Throws on the first value that is out of range. */
export function checkScene(scene: Scene): void {
  checkPoints(scene, "x", "y");
  if (scene.swept) checkPoints(scene, "fromX", "fromY");
  scene.cores?.check(scene);
}

function checkPoints(scene: Scene, xName: "x" | "fromX", yName: "y" | "fromY"): void {
  const { ids, radius, [xName]: x, [yName]: y } = scene;
  const limit = MAX_COORDINATE;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    // Negated, so that NaN fails too.
    if (!(Math.abs(x[id]) <= limit)) throw refusal(scene, xName, id);
    if (!(Math.abs(y[id]) <= limit)) throw refusal(scene, yName, id);
    if (!(radius[id] >= 0 && radius[id] <= limit)) throw refusal(scene, "radius", id);
  }
}

function refusal(scene: Scene, column: "x" | "y" | "fromX" | "fromY" | "radius", id: number): Error {
  return badInput(scene.nameOf(column, id), column === "radius" ? RADIUS_RANGE : COORDINATE_RANGE, scene[column][id]);
}
