// The velocity nearest to a wish, within a top speed and some half-planes: the incremental linear program of ORCA
// (van den Berg and others, "Reciprocal n-body Collision Avoidance").
import { HalfPlanes } from "../../geometry/half-planes.ts";
import { withRoom } from "../../math/arrays.ts";

/** As a share of the top speed: a limit that is broken by less is kept. */
const ROUNDING = 1e-12;
/** Halvings in the search for how much of an impossible demand can be met. */
const HALVINGS = 5;
const FAIR_SHARE = 0.125;

/** Numbers go in and out through fields, because floats that cross a call are boxed unless it is inlined. */
export class Limits {
  /** For `add`: the velocity along this unit vector must be at least `least`. Above 0, that demands a move. */
  normalX = 0.5;
  normalY = 0.5;
  least = 0.5;
  topSpeed = 0.5;
  /** `solve` takes the wish, and leaves its answer in `x` and `y`. */
  wishX = 0.5;
  wishY = 0.5;
  x = 0.5;
  y = 0.5;
  readonly #planes = new HalfPlanes();
  /** Three numbers for each limit. */
  #rows: Float64Array = new Float64Array(0);
  #end = 0;
  /** The share of each demand that counts. At 0, standing still keeps every limit. */
  #share = 0.5;

  clear(): void {
    this.#end = 0;
    this.#share = 1;
  }

  add(): void {
    this.#rows = withRoom(this.#rows, this.#end + 3);
    this.#rows[this.#end++] = this.normalX;
    this.#rows[this.#end++] = this.normalY;
    this.#rows[this.#end++] = this.least;
  }

  /** Whether the wish keeps every half-plane, at whatever speed. */
  allowsWish(): boolean {
    const rows = this.#rows;
    for (let at = 0; at < this.#end; at += 3) {
      if (this.wishX * rows[at] + this.wishY * rows[at + 1] < rows[at + 2]) return false;
    }
    return true;
  }

  /**
   * Finds the slowest velocity within the limits. If there is none, it first scales the demands down until there is.
   * Returns whether it meets a fair share of them.
   */
  solveSlowest(): boolean {
    this.wishX = this.wishY = 0;
    if (this.solve()) return true;
    let possible = 0;
    for (let i = 0, step = 0.5; i < HALVINGS; i++, step /= 2) {
      this.#share = possible + step;
      if (this.solve()) possible += step;
    }
    this.#share = possible;
    this.solve();
    return possible >= FAIR_SHARE;
  }

  /** False if no velocity keeps every limit. */
  solve(): boolean {
    const rows = this.#rows;
    const planes = this.#planes;
    planes.wantedX = this.wishX;
    planes.wantedY = this.wishY;
    planes.radius = this.topSpeed;
    planes.tolerance = ROUNDING * this.topSpeed;
    planes.reset();
    let isKept = true;
    for (let at = 0; isKept && at < this.#end; at += 3) {
      planes.normalX = rows[at];
      planes.normalY = rows[at + 1];
      planes.least = rows[at + 2] > 0 ? rows[at + 2] * this.#share : rows[at + 2];
      isKept = planes.add();
    }
    this.x = planes.x;
    this.y = planes.y;
    return isKept;
  }
}
