import { withRoom } from "../../math/arrays.ts";
import { type Scene, UNDERFLOW } from "./scene.ts";

/** Circles at rest that hold the scene's own, in columns indexed by id. */
export interface Bounds {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
}

/** Some 500 roundings. It also keeps the numbers of cells that hold a circle below 2^53. */
const SLACK = 6.1e-14;

/**
 * A radius that allows for every rounding error in placing or testing this circle. It goes by the
 * circle's own coordinates, so a far-off circle is merely a larger one and blurs no others.
 */
export function reachOf(x: number, y: number, radius: number): number {
  return radius + (Math.abs(x) + Math.abs(y) + radius) * SLACK + UNDERFLOW;
}

export class BoundsMaker {
  #x: Float64Array = new Float64Array(0);
  #y: Float64Array = new Float64Array(0);
  #radius: Float64Array = new Float64Array(0);

  /** Unswept, a circle is its own bound. Swept, it is bounded by the circle round its whole path. */
  boundsOf({ ids, x, y, radius, fromX, fromY, swept }: Scene): Bounds {
    if (!swept) return { x, y, radius };
    const idLimit = ids[ids.length - 1] + 1;
    this.#x = withRoom(this.#x, idLimit);
    this.#y = withRoom(this.#y, idLimit);
    this.#radius = withRoom(this.#radius, idLimit);
    const bounds = { x: this.#x, y: this.#y, radius: this.#radius };
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const halfX = (x[id] - fromX[id]) / 2;
      const halfY = (y[id] - fromY[id]) / 2;
      const reach = reachOf(x[id], y[id], radius[id] + Math.sqrt(halfX * halfX + halfY * halfY));
      bounds.x[id] = fromX[id] + halfX;
      bounds.y[id] = fromY[id] + halfY;
      bounds.radius[id] = reach;
    }
    return bounds;
  }
}
