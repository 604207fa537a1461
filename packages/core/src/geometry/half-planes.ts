// The point nearest to a given one in some half-planes, which come one at a time. If the best point so far is outside
// a new one, the new best is on its edge, so that is a search along a line: Seidel's method.
import { withRoom } from "../math/arrays.ts";

/** A wedge may squeeze a body out this many times as fast as it closes. One that is sharper crushes it. */
const SQUIRT = 8;

export class HalfPlanes {
  /** The best point so far. */
  x = 0.5;
  y = 0.5;
  /** For `add`: the points whose dot product with this unit vector is at least `least`, within the tolerance. */
  normalX = 0.5;
  normalY = 0.5;
  least = 0.5;
  tolerance = 0.5;
  #wantedX = 0.5;
  #wantedY = 0.5;
  /** Three numbers each. */
  #planes: Float64Array = new Float64Array(0);
  #end = 0;

  reset({ x, y }: { x: Float64Array; y: Float64Array }, body: number): void {
    this.x = this.#wantedX = x[body];
    this.y = this.#wantedY = y[body];
    this.#end = 0;
  }

  /** False if it has no point in common with the others. Then it is left out. */
  add(): boolean {
    const { normalX, normalY, least } = this;
    if (this.x * normalX + this.y * normalY < least - this.tolerance && !this.#moveToEdge()) return false;
    this.#planes = withRoom(this.#planes, this.#end + 3);
    this.#planes[this.#end++] = normalX;
    this.#planes[this.#end++] = normalY;
    this.#planes[this.#end++] = least - this.tolerance / 2;
    return true;
  }

  #moveToEdge(): boolean {
    const { normalX, normalY, least } = this;
    const planes = this.#planes;
    const limit = SQUIRT * (Math.abs(least) + Math.abs(this.#wantedX) + Math.abs(this.#wantedY));
    let low = -limit;
    let high = limit;
    for (let at = 0; at < this.#end; at += 3) {
      const slope = planes[at + 1] * normalX - planes[at] * normalY;
      const lack = planes[at + 2] - least * (planes[at] * normalX + planes[at + 1] * normalY);
      if (slope > 0) low = Math.max(low, lack / slope);
      else if (slope < 0) high = Math.min(high, lack / slope);
      else if (lack > 0) return false;
    }
    if (low > high) return false;
    const along = Math.min(Math.max(this.#wantedY * normalX - this.#wantedX * normalY, low), high);
    this.x = least * normalX - along * normalY;
    this.y = least * normalY + along * normalX;
    return true;
  }
}
