// Random circles almost never touch exactly, and that is where collision code goes wrong. So a
// scene is built from sketches, some of which are placed by an earlier circle: on its centre,
// tangent to it, or on a path that grazes it. Then the whole may be scaled and moved far away.
import fc, { type Arbitrary } from "fast-check";
import { bits, coordinate, radius } from "./numbers.ts";
import type { SceneCircle } from "./oracle.ts";

/** Options for `scene`. */
export interface SceneOptions {
  /** Give the circles paths: `fromX` and `fromY`. */
  readonly swept?: boolean;
  /** Give the circles a `layer` and a `mask`. */
  readonly layers?: boolean;
  /** 40 by default. */
  readonly maxCircles?: number;
}

interface Sketch {
  readonly circle: Body;
  readonly placement: "free" | "concentric" | "tangent" | "grazing";
  /** Which earlier circle it is placed by, counting back. */
  readonly neighbour: number;
  readonly direction: readonly [x: number, y: number, length: number];
  readonly filter: Pick<SceneCircle, "layer" | "mask">;
}

interface Body {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly vx: number;
  readonly vy: number;
}

interface Frame {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

const LIMIT = 1e12;

/** Whole-number directions of whole-number length, along which a distance is exact. */
const DIRECTIONS: readonly Sketch["direction"][] = [
  [1, 0, 1],
  [0, 1, 1],
  [-1, 0, 1],
  [0, -1, 1],
  [3, 4, 5],
  [-4, 3, 5],
  [5, -12, 13],
  [-15, -8, 17],
];

/** Circles that favour the hard cases (tangents, one centre, points, grazes, far coordinates). */
export function scene({ swept = false, layers = false, maxCircles = 40 }: SceneOptions = {}): Arbitrary<SceneCircle[]> {
  const sketches = fc.array(sketch(swept, layers), { maxLength: maxCircles, size: "max" });
  return fc.tuple(sketches, frame()).map(([drawn, within]) => {
    const bodies: Body[] = [];
    for (const next of drawn) bodies.push(place(next, bodies));
    return bodies.map((body, i) => ({ ...inFrame(body, within, swept), ...drawn[i].filter }));
  });
}

function sketch(swept: boolean, layers: boolean): Arbitrary<Sketch> {
  const speed = swept ? coordinate() : fc.constant(0);
  return fc.record({
    placement: fc.constantFrom("free", "free", "concentric", "tangent", swept ? "grazing" : "tangent"),
    circle: fc.record({ x: coordinate(), y: coordinate(), radius: radius(), vx: speed, vy: speed }),
    neighbour: fc.nat(4),
    direction: fc.constantFrom(...DIRECTIONS),
    filter: layers ? fc.record({ layer: bits(), mask: bits() }) : fc.constant({}),
  });
}

function frame(): Arbitrary<Frame> {
  const offset = fc.constantFrom(0, -1000, 0.1, 4294967296, LIMIT - 1000, 1000 - LIMIT);
  const scale = fc.constantFrom(1, 0.5, 0.1, 1024, 1e6, 1e-9, 1e-50, 1e-120, 1e-161);
  return fc.oneof(
    { withCrossShrink: true },
    { weight: 2, arbitrary: fc.constant({ scale: 1, x: 0, y: 0 }) },
    { weight: 1, arbitrary: fc.record({ scale: fc.constant(1), x: offset, y: offset }) },
    { weight: 1, arbitrary: fc.record({ scale, x: fc.constant(0), y: fc.constant(0) }) },
  );
}

function place({ circle, placement, neighbour, direction }: Sketch, earlier: readonly Body[]): Body {
  if (placement === "free" || earlier.length === 0) return circle;
  const other = earlier[earlier.length - 1 - (neighbour % earlier.length)];
  if (placement === "concentric") return { ...circle, x: other.x, y: other.y };

  const [dx, dy, length] = direction;
  const steps = Math.ceil((other.radius + circle.radius) / length);
  const x = other.x + dx * steps;
  const y = other.y + dy * steps;
  const tangent = { ...circle, x, y, radius: Math.max(steps * length - other.radius, 0) };
  if (placement === "tangent") return tangent;

  // Seen from the other circle, it slides along their common tangent, past the point of touch.
  const after = Math.abs(circle.vx);
  const slide = after + Math.abs(circle.vy);
  return { ...tangent, x: x - dy * after, y: y + dx * after, vx: other.vx - dy * slide, vy: other.vy + dx * slide };
}

function inFrame(body: Body, { scale, x, y }: Frame, swept: boolean): SceneCircle {
  const circle = {
    x: limited(body.x * scale + x),
    y: limited(body.y * scale + y),
    radius: limited(body.radius * scale),
  };
  if (!swept) return circle;
  return { ...circle, fromX: limited((body.x - body.vx) * scale + x), fromY: limited((body.y - body.vy) * scale + y) };
}

function limited(value: number): number {
  return Math.min(Math.max(value, -LIMIT), LIMIT);
}
