import { convexPartsOf } from "../geometry/convex-parts.ts";
import { type Core, MAX_POINTS } from "../geometry/core.ts";
import { coreOf, pointsOf } from "../geometry/outline.ts";
import { Volume } from "./volume.ts";

/** A polygon's or a chain's core, with what the broad phase needs to know of it. It never changes. */
export interface Outline {
  readonly core: Core;
  /**
   * Convex cores of at most `MAX_POINTS` vertices that make it up, relative to its position and unturned. A small convex
   * polygon is its own one part. A chain has one of two vertices for each segment, in order. They are made when first read.
   */
  readonly parts: readonly Core[];
  readonly isChain: boolean;
  /** Of its furthest point from its position. */
  readonly reach: number;
  /** The thinnest box round it, before it is turned. */
  readonly box: Volume;
  /** That box is within the core once it is shrunk by this factor. Below 0 if that is not certain for any. */
  readonly inner: number;
}

export function outlineOf(core: Core): Outline {
  return new LazyOutline(core);
}

/** Searches and queries have no use for the parts, which cost far more than the rest. */
class LazyOutline implements Outline {
  readonly core: Core;
  readonly isChain: boolean;
  readonly reach: number;
  readonly box: Volume;
  readonly inner: number;
  #parts: readonly Core[] | undefined;

  constructor(core: Core) {
    const { contour, x, y } = core;
    let reach = 0;
    for (let i = 0; i < core.count; i++) reach = Math.max(reach, Math.sqrt(x[i] * x[i] + y[i] * y[i]));
    this.core = core;
    this.isChain = contour !== undefined && contour.kind !== "concave";
    this.reach = contour?.reach ?? reach;
    this.box = boxAround(core);
    this.inner = contour ? -1 : innerShare(core, this.box, reach);
  }

  get parts(): readonly Core[] {
    this.#parts ??= partsOf(this);
    return this.#parts;
  }
}

function partsOf({ core, isChain }: Outline): readonly Core[] {
  if (!core.contour) return core.count > MAX_POINTS ? convexPartsOf(pointsOf(core)) : [core];
  const { corners, edgeCount, ring } = core.contour;
  if (!isChain) return convexPartsOf(corners);
  return Array.from({ length: edgeCount }, (_, i) => coreOf([corners[i], corners[ring.after(i)]]));
}

/** The thinnest box along one of its edges. Of many edges, only some are tried. */
export function boxAround(core: Core): Volume {
  let box = boxAlong(core, 1, 0);
  const areaOf = ({ halfLength, halfWidth }: Volume): number => halfLength * halfWidth;
  // An upright box is quicker to test, so another must be clearly smaller.
  let least = areaOf(box) / 1.5;
  for (let i = 0; i < core.count; i += Math.ceil(core.count / MAX_POINTS)) {
    const other = boxAlong(core, core.edgeX[i] / core.edgeLength[i], core.edgeY[i] / core.edgeLength[i]);
    if (areaOf(other) < least) [box, least] = [other, areaOf(other)];
  }
  return box;
}

function innerShare(core: Core, box: Volume, reach: number): number {
  let share = core.count < 3 ? -1 : 1;
  for (let i = 0; i < core.count && share >= 0; i++) {
    const [outX, outY] = [core.edgeY[i] / core.edgeLength[i], -core.edgeX[i] / core.edgeLength[i]];
    const depth = (core.x[i] - box.x) * outX + (core.y[i] - box.y) * outY - reach * 1e-12;
    share = depth > 0 ? Math.min(share, depth / box.extentAlong(outX, outY)) : -1;
  }
  return share;
}

function boxAlong(core: Core, axisX: number, axisY: number): Volume {
  const [front, back] = [core.reachAlong(axisX, axisY), core.reachAlong(-axisX, -axisY)];
  const [right, left] = [core.reachAlong(-axisY, axisX), core.reachAlong(axisY, -axisX)];
  const [along, across] = [(front - back) / 2, (right - left) / 2];
  const box = new Volume();
  box.setUpright(
    along * axisX - across * axisY,
    along * axisY + across * axisX,
    (front + back) / 2,
    (right + left) / 2,
  );
  [box.axisX, box.axisY] = [axisX, axisY];
  return box;
}
