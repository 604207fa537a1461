import { impactOn } from "../geometry/cast.ts";
import type { Circle, Impact, MovingCircle } from "../geometry/circles.ts";
import { Core, MAX_CORNERS, POINT } from "../geometry/core.ts";
import type { Judge } from "../geometry/departure.ts";
import { gapSquared, touches } from "../geometry/distance.ts";
import type { Point } from "../math/point.ts";
import type { Target } from "./colliders.ts";

/** Scratch space for one collider that is not a circle. */
export class ConvexTarget implements Target {
  x = 0.5;
  y = 0.5;
  fromX = 0.5;
  fromY = 0.5;
  radius = 0.5;
  core: Core = POINT;
  /** For a core that has to be worked out. */
  readonly own: Core = new Core(MAX_CORNERS);
  readonly #rectangle = { x: 0.5, y: 0.5, radius: 0, core: new Core(4) };

  touchesCircle(circle: Circle): boolean {
    return touches(circle, this);
  }

  touchesRectangle(left: number, top: number, right: number, bottom: number): boolean {
    const verdict = this.#judgeByCorners(left, top, right, bottom);
    if (verdict !== undefined) return verdict;
    // Only the part near the shape is tested, as far larger numbers would round its gap away.
    let reach = this.radius;
    for (let i = 0; i < this.core.count; i++)
      reach = Math.max(reach, this.radius + Math.abs(this.core.x[i]) + Math.abs(this.core.y[i]));
    const rectangle = this.#rectangle;
    rectangle.x = Math.max(left, Math.floor(this.x - reach) - 1);
    rectangle.y = Math.max(top, Math.floor(this.y - reach) - 1);
    const width = Math.min(right, Math.ceil(this.x + reach) + 1) - rectangle.x;
    const height = Math.min(bottom, Math.ceil(this.y + reach) + 1) - rectangle.y;
    if (width < 0 || height < 0) return false;
    rectangle.core.setRectangle(width, height);
    return touches(rectangle, this);
  }

  /** It is clearly apart if all its corners are beyond one side, and clearly touches if one is inside. */
  #judgeByCorners(left: number, top: number, right: number, bottom: number): boolean | undefined {
    const { x, y, radius, core } = this;
    if (core.contour) return undefined;
    let beyond = 15;
    for (let i = 0; i < core.count; i++) {
      const slack = 1e-9 * (Math.abs(x) + Math.abs(y) + Math.abs(core.x[i]) + Math.abs(core.y[i]) + radius + 1);
      const west = left - x - core.x[i];
      const east = x + core.x[i] - right;
      const north = top - y - core.y[i];
      const south = y + core.y[i] - bottom;
      if ((+(west < -slack) & +(east < -slack) & +(north < -slack) & +(south < -slack)) === 1) return true;
      const reach = radius + slack;
      beyond &= +(west > reach) | (+(east > reach) << 1) | (+(north > reach) << 2) | (+(south > reach) << 3);
    }
    return beyond === 0 ? undefined : false;
  }

  distanceTo({ x, y }: Point): number {
    return Math.max(Math.sqrt(gapSquared({ x, y, radius: 0 }, this)) - this.radius, 0);
  }

  impactOf(mover: Required<MovingCircle>, judge: Judge): Impact | undefined {
    return impactOn(this, mover, judge);
  }
}
