// A proxy is the stationary bounding circle that stands for a circle in the spatial hash. Unswept, each circle is its
// own proxy. Swept, a proxy bounds the circle's path through one time slice of the tick. Paths are taken relative to
// the scene's mean motion, so circles that move together cost no more than circles at rest. A path much longer than
// the mean is covered by several proxies.
import type { Circles } from "./circles.ts";
import type { FilterGroup, FilterGroups } from "./filter-groups.ts";
import { type Floats, floats, type Int, type Ints, ints, toInt } from "./machine.ts";

/** Relative padding of a swept proxy: about 500 rounding errors of the numbers that its path is computed from. */
const SLACK = 6.1e-14;

export class Proxies {
  /** The most proxies that any time slice can have. */
  readonly capacity: Int;
  /** Proxy indices. Each filter group has one range, which may be reordered. */
  readonly members: Ints;
  readonly x: Floats;
  readonly y: Floats;
  readonly radius: Floats;
  /** Swept, the id of each proxy's circle. Unswept, a proxy's index is that id. */
  readonly owners: Ints;
  /** The means of half the path length and of the radius. Shorter slices help only while the first is the larger. */
  meanHalfPath: number = 0;
  meanRadius: number = 0;
  private driftX: number = 0;
  private driftY: number = 0;
  private readonly circles: Circles;
  private readonly ids: Ints;

  constructor(circles: Circles, groups: FilterGroups) {
    const swept = circles.swept;
    const capacity = swept ? circles.count + (circles.count >> 1) + 1 : circles.count;
    this.capacity = capacity;
    this.circles = circles;
    this.ids = groups.members;
    this.members = swept ? ints(capacity + 4) : groups.members;
    this.owners = swept ? ints(capacity) : groups.members;
    this.x = swept ? floats(capacity) : circles.x;
    this.y = swept ? floats(capacity) : circles.y;
    this.radius = swept ? floats(capacity) : circles.radius;
  }

  measurePaths(): void {
    const count = this.circles.count;
    const ids = this.circles.ids;
    const x = this.circles.x;
    const y = this.circles.y;
    const fromX = this.circles.fromX;
    const fromY = this.circles.fromY;
    let driftX = 0.0;
    let driftY = 0.0;
    for (let i = 0; i < count; i++) {
      driftX += x[ids[i]] - fromX[ids[i]];
      driftY += y[ids[i]] - fromY[ids[i]];
    }
    driftX /= count;
    driftY /= count;
    const radius = this.circles.radius;
    let paths = 0.0;
    let radii = 0.0;
    for (let i = 0; i < count; i++) {
      const id = ids[i];
      const pathX = x[id] - fromX[id] - driftX;
      const pathY = y[id] - fromY[id] - driftY;
      paths += Math.sqrt(pathX * pathX + pathY * pathY);
      radii += radius[id];
    }
    this.driftX = driftX;
    this.driftY = driftY;
    this.meanHalfPath = paths / (2 * count);
    this.meanRadius = radii / count;
  }

  /** Writes a swept group's proxies for one time slice, from index `at` on. Returns the index after the last. */
  buildSlice(group: FilterGroup, at: Int, start: number, span: number): Int {
    const circles = this.circles;
    const driftX = this.driftX;
    const driftY = this.driftY;
    const drift = Math.abs(driftX) + Math.abs(driftY);
    // Cutting paths at twice their mean length adds at most half as many proxies again, so they fit `capacity`.
    const longest = 2 * this.meanHalfPath * span + this.meanRadius + 1e-150;
    for (let i = group.begin, end = group.end; i < end; i++) {
      const id = this.ids[i];
      const fromX = circles.fromX[id];
      const fromY = circles.fromY[id];
      const pathX = circles.x[id] - fromX - driftX;
      const pathY = circles.y[id] - fromY - driftY;
      const halfPath = Math.sqrt(pathX * pathX + pathY * pathY) * span * 0.5;
      const radius =
        circles.radius[id] + (Math.abs(fromX) + Math.abs(fromY) + Math.abs(pathX) + Math.abs(pathY) + drift) * SLACK;
      if (halfPath <= longest) {
        const time = start + 0.5 * span;
        this.put(at++, id, fromX + pathX * time, fromY + pathY * time, radius + halfPath);
        continue;
      }
      const count = toInt(Math.floor(halfPath / longest)) + 1;
      const share = 1.0 / count;
      for (let proxy = 0; proxy < count; proxy++) {
        const time = start + (0.5 + proxy) * share * span;
        this.put(at++, id, fromX + pathX * time, fromY + pathY * time, radius + halfPath * share);
      }
    }
    return at;
  }

  // @inline
  private put(at: Int, owner: Int, x: number, y: number, radius: number): void {
    this.members[at] = at;
    this.owners[at] = owner;
    this.x[at] = x;
    this.y[at] = y;
    this.radius[at] = radius;
  }
}
