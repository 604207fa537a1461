// A concave polygon or a chain is kept as its edges, each a convex core of two vertices, under a tree of boxes. Every
// question is put to the edges that are near; a polygon adds a test for being inside it. So there are no inner edges
// for a ray to hit, or for a point to fall between.
//
// The rest of the geometry reaches this code only through `Core.contour`, so a game of boxes bundles none of it.
import type { Point } from "../math/point.ts";
import { contourImpact, contourTouch } from "./contour-cast.ts";
import { contourGap } from "./contour-distance.ts";
import type { Core } from "./core.ts";
import { coreOf, hullOf } from "./outline.ts";

export type ContourKind = "concave" | "open" | "loop";

export class Contour {
  readonly kind: ContourKind;
  /** A concave polygon's wind as a core's do. */
  readonly corners: readonly Point[];
  /** The same corners, with the edge that leaves each. It is not convex. */
  readonly ring: Core;
  readonly edgeCount: number;
  /** Of its furthest corner from its position. */
  readonly reach: number;
  /** For each node: left, top, right and bottom. Node i holds 2i and 2i + 1, and edge i is node `edgeCount` + i. */
  readonly boxes: Float64Array;
  readonly gapSquared: typeof contourGap = contourGap;
  readonly firstTouch: typeof contourTouch = contourTouch;
  readonly impactOn: typeof contourImpact = contourImpact;

  constructor(kind: ContourKind, corners: readonly Point[]) {
    const ring = coreOf(corners);
    const count = kind === "open" ? corners.length - 1 : corners.length;
    const boxes = new Float64Array(8 * count);
    for (let edge = 0; edge < count; edge++) {
      const [{ x, y }, to] = [corners[edge], corners[ring.after(edge)]];
      boxes.set([Math.min(x, to.x), Math.min(y, to.y), Math.max(x, to.x), Math.max(y, to.y)], 4 * (count + edge));
    }
    for (let at = 4 * count - 1; at >= 4; at--) {
      const child = 2 * at - (at & 3);
      boxes[at] = (at & 2 ? Math.max : Math.min)(boxes[child], boxes[child + 4]);
    }
    this.kind = kind;
    this.corners = corners;
    this.ring = ring;
    this.edgeCount = count;
    this.reach = Math.sqrt(corners.reduce((most, { x, y }) => Math.max(most, x * x + y * y), 0));
    this.boxes = boxes;
  }

  reachAlong({ cosine, sine }: Core, x: number, y: number): number {
    return this.ring.reachAlong(x * cosine + y * sine, y * cosine - x * sine);
  }

  /** Its part of a plain shape. */
  toShape(): { points: Point[]; chain?: "open" | "loop" } {
    const points = this.corners.map(({ x, y }) => ({ x, y }));
    return this.kind === "concave" ? { points } : { points, chain: this.kind };
  }

  /** The core that stands for it, whose own vertices are those of the box round it. */
  toCore(): Core {
    const [left, top, right, bottom] = this.boxes.subarray(4);
    const core = coreOf(hullOf([left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })))));
    core.contour = this;
    return core;
  }
}
