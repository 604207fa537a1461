// The point nearest to a wanted one in some half-planes, which come one at a time. If the best point so far is outside
// a new one, the new best is on its edge, so that is a search along a line: Seidel's method.
import { withRoom } from "../math/arrays.ts";

/** With no radius, a wedge may squeeze the point out this many times as far as it closes. A sharper one counts as shut. */
const SQUIRT = 8;

/** Numbers go in and out through fields, because floats that cross a call are boxed unless it is inlined. */
export class HalfPlanes {
  /** The best point so far. */
  x = 0.5;
  y = 0.5;
  /** For `reset`: the wanted point, and how far from the origin the answer may be. */
  wantedX = 0.5;
  wantedY = 0.5;
  radius: number = Number.POSITIVE_INFINITY;
  /** For `add`: the points whose dot product with this unit vector is at least `least`, within the tolerance. */
  normalX = 0.5;
  normalY = 0.5;
  least = 0.5;
  tolerance = 0.5;
  /** Three numbers each. */
  #planes: Float64Array = new Float64Array(0);
  #end = 0;

  /** Forgets every half-plane. */
  reset(): void {
    const length = Math.sqrt(this.wantedX * this.wantedX + this.wantedY * this.wantedY);
    const scale = length > this.radius ? this.radius / length : 1;
    this.x = this.wantedX * scale;
    this.y = this.wantedY * scale;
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
    const { normalX, normalY, least, wantedX, wantedY, radius } = this;
    if (least > radius) return false;
    const planes = this.#planes;
    let high = Number.isFinite(radius)
      ? Math.sqrt(Math.max(radius * radius - least * least, 0))
      : SQUIRT * (Math.abs(least) + Math.abs(wantedX) + Math.abs(wantedY));
    let low = -high;
    for (let at = 0; at < this.#end; at += 3) {
      const slope = planes[at + 1] * normalX - planes[at] * normalY;
      const lack = planes[at + 2] - least * (planes[at] * normalX + planes[at + 1] * normalY);
      if (slope > 0) low = Math.max(low, lack / slope);
      else if (slope < 0) high = Math.min(high, lack / slope);
      else if (lack > 0) return false;
    }
    if (low > high) return false;
    const along = Math.min(Math.max(wantedY * normalX - wantedX * normalY, low), high);
    this.x = least * normalX - along * normalY;
    this.y = least * normalY + along * normalX;
    return true;
  }
}
