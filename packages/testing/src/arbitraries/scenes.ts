// Random circles almost never touch exactly, and that is where collision code goes wrong. So some
// circles are positioned relative to an earlier one: on its centre, tangent to it, or on a path that
// grazes it. That is done in a layout's local units and within its limits, so nothing is clipped afterwards.
import type { Bounds } from "carom";
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { checkOptions } from "../../../core/src/internal.ts";
import { checkCount, checkSwitches } from "../check-options.ts";
import type { SceneCircle } from "../collisions/oracle.ts";
import { type Body, confine, DIRECTIONS, type Direction, toWorld } from "./body.ts";
import { type Layout, layout } from "./layout.ts";
import { holds, isWithin, LIMIT, type Limits, limitsOf } from "./limits.ts";
import { bits, coordinate, radius, share, signedShare } from "./numbers.ts";

/** Options for `circle` and `circlePair`. */
export interface CircleOptions {
  /** Give the circles paths: `fromX` and `fromY`. */
  readonly swept?: boolean;
  /** Give the circles a `layer` and a `mask`. */
  readonly layers?: boolean;
  /** Keep to whole numbers, for code that rounds differently from the definition (by taking roots, say). */
  readonly whole?: boolean;
  /** Keep centres, and the starts of paths, in this rectangle, edges included. */
  readonly bounds?: Bounds;
  /** Keep radii to this at most. Many are exactly this. */
  readonly maxRadius?: number;
}

/** Options for `scene`. */
export interface SceneOptions extends CircleOptions {
  /** 0 by default. */
  readonly minCircles?: number;
  /** 40 by default. */
  readonly maxCircles?: number;
}

export const CIRCLE_KEYS = ["swept", "layers", "whole", "bounds", "maxRadius"] as const;

interface CircleSpec {
  /** Its own numbers, which are mostly small. */
  readonly body: Body;
  /** The shares of the layout's sizes that are added to those. */
  readonly stretch: Body;
  readonly placement: "free" | "concentric" | "tangent" | "grazing";
  /** Which earlier circle it is placed by, counting back. */
  readonly neighbour: number;
  /** The index of the direction that is tried first. */
  readonly direction: number;
  /** A point outside the limits goes to their edge, instead of being reflected back inside. */
  readonly sticksToEdge: boolean;
  readonly filter: Pick<SceneCircle, "layer" | "mask">;
}

/** Circles of every scale that favour the hard cases (tangents, one centre, points, grazes, far coordinates). */
export function scene(options: SceneOptions = {}): Arbitrary<SceneCircle[]> {
  checkOptions("scene", options, [...CIRCLE_KEYS, "minCircles", "maxCircles"]);
  return sceneFor("scene", options);
}

/** One circle, which may be a point, or huge, or far away. */
export function circle(options: CircleOptions = {}): Arbitrary<SceneCircle> {
  checkOptions("circle", options, CIRCLE_KEYS);
  return sceneFor("circle", { ...options, minCircles: 1, maxCircles: 1 }).map(([only]) => only);
}

/** Two circles that are often tangent, on one centre, or grazing. */
export function circlePair(options: CircleOptions = {}): Arbitrary<[SceneCircle, SceneCircle]> {
  checkOptions("circlePair", options, CIRCLE_KEYS);
  return sceneFor("circlePair", { ...options, minCircles: 2, maxCircles: 2 }).map(([a, b]) => [a, b]);
}

export function sceneFor(caller: string, options: SceneOptions): Arbitrary<SceneCircle[]> {
  const { swept = false, whole = false, minCircles = 0, maxCircles = Math.max(minCircles, 40) } = options;
  checkSwitches(caller, options, ["swept", "layers", "whole"]);
  checkCount(`${caller}: minCircles`, minCircles, 0);
  checkCount(`${caller}: maxCircles`, maxCircles, minCircles);
  const limits = limitsOf(caller, options);
  const mode = { swept, whole, hasBounds: options.bounds !== undefined, hasMaxRadius: options.maxRadius !== undefined };
  const specs = fc.array(circleSpec(options), { minLength: minCircles, maxLength: maxCircles, size: "max" });
  return fc.tuple(specs, layout(limits, mode)).map(([drawn, laidOut]) => {
    const bodies: Body[] = [];
    for (const next of drawn) bodies.push(place(next, bodies, laidOut));
    return bodies.map((body, i) => ({ ...toWorld(body, laidOut, limits, swept), ...drawn[i].filter }));
  });
}

function circleSpec({ swept = false, layers = false, whole = false }: CircleOptions): Arbitrary<CircleSpec> {
  const speed = swept ? coordinate(whole) : fc.constant(0);
  const pathShare = swept ? signedShare() : fc.constant(0);
  return fc.record({
    placement: fc.constantFrom("free", "free", "concentric", "tangent", swept ? "grazing" : "tangent"),
    stretch: fc.record({ x: signedShare(), y: signedShare(), radius: share(), vx: pathShare, vy: pathShare }),
    body: fc.record({ x: coordinate(whole), y: coordinate(whole), radius: radius(whole), vx: speed, vy: speed }),
    neighbour: fc.nat(4),
    direction: fc.constantFrom(...DIRECTIONS.keys()),
    sticksToEdge: fc.constantFrom(false, false, false, true),
    filter: layers ? fc.record({ layer: bits(), mask: bits() }) : fc.constant({}),
  });
}

/** A placement that does not fit the limits falls back to a simpler one: grazing to tangent, and tangent to free. */
function place(spec: CircleSpec, earlier: readonly Body[], laidOut: Layout): Body {
  const { placement, neighbour, direction, sticksToEdge } = spec;
  const { limits } = laidOut;
  const body = stretched(spec, laidOut);
  if (placement === "free" || earlier.length === 0) return confine(body, limits, sticksToEdge);
  const other = earlier[earlier.length - 1 - (neighbour % earlier.length)];
  if (placement === "concentric") return confine({ ...body, x: other.x, y: other.y }, limits, sticksToEdge);

  for (const wanted of [body, { ...body, radius: 0 }]) {
    for (let turn = 0; turn < DIRECTIONS.length; turn++) {
      const along = DIRECTIONS[(direction + turn) % DIRECTIONS.length];
      const tangent = tangentTo(other, wanted, along, limits);
      if (!tangent) continue;
      const grazing = placement === "grazing" ? grazingPast(other, tangent, along, limits) : undefined;
      return grazing ?? confine(tangent, limits, sticksToEdge);
    }
  }
  return confine(body, limits, sticksToEdge);
}

function stretched({ body, stretch }: CircleSpec, { sizes, limits, atMaxRadius }: Layout): Body {
  const grown = body.radius + Math.round(stretch.radius * sizes.radius);
  return {
    x: body.x + Math.round(stretch.x * sizes.spread),
    y: body.y + Math.round(stretch.y * sizes.spread),
    radius: Math.min(atMaxRadius ? LIMIT : grown, limits.maxRadius),
    vx: body.vx + Math.round(stretch.vx * sizes.path),
    vy: body.vy + Math.round(stretch.vy * sizes.path),
  };
}

/** Moves a body to touch `other`, a whole number of steps away, and adjusts its radius to suit. */
function tangentTo(other: Body, body: Body, [dx, dy, length]: Direction, limits: Limits): Body | undefined {
  const most = (other.radius + limits.maxRadius) / length;
  // Along an axis, a fraction of a step is exact too.
  const steps = Math.min(Math.ceil((other.radius + body.radius) / length), length === 1 ? most : Math.floor(most));
  const [x, y] = [other.x + dx * steps, other.y + dy * steps];
  if (steps * length < other.radius || !holds(limits.x, x) || !holds(limits.y, y)) return undefined;
  return { ...body, x, y, radius: Math.min(steps * length - other.radius, limits.maxRadius) };
}

/** Seen from `other`, the body slides along their common tangent, past the point of touch, as far as fits. */
function grazingPast(other: Body, tangent: Body, [dx, dy]: Direction, limits: Limits): Body | undefined {
  let [after, before] = [Math.abs(tangent.vx), Math.abs(tangent.vy)];
  do {
    const [x, y] = [tangent.x - dy * after, tangent.y + dx * after];
    const [vx, vy] = [other.vx - dy * (after + before), other.vy + dx * (after + before)];
    const grazing = { ...tangent, x, y, vx, vy };
    if (isWithin({ ...grazing, fromX: x - vx, fromY: y - vy }, limits)) return grazing;
    [after, before] = [Math.floor(after / 2), Math.floor(before / 2)];
  } while (after + before > 0);
  return undefined;
}
