// Measures a result from its positions and angles alone.
import type { Point } from "carom";
import type { Places } from "./contenders/contender.ts";
import { depthOf, type Figure } from "./depth.ts";
import { coreOf, type Outline, sizeOf, turned } from "./scenes/outline.ts";
import { type Scene, sceneryOf, WALL_THICKNESS, WORLD } from "./scenes/scene.ts";

interface Placed extends Figure {
  /** Among the scene's bodies, or `WORLD`. */
  readonly index: number;
  readonly size: number;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The deepest that a body is in another or in a wall after so many ticks, as a share of the smaller body's size. */
export function deepestOverlap(scene: Scene, { x, y, angle }: Places, ticks = 0): number {
  const { bodies, hinges = [], level } = scene;
  const keyOf = (a: number, b: number): number => Math.max(a, b) * bodies.length + Math.min(a, b);
  const joined = new Set(hinges.filter(({ b }) => b !== WORLD).map(({ a, b }) => keyOf(a, b)));
  const meet = ({ index: a }: Placed, { index: b }: Placed): boolean =>
    a === WORLD || b === WORLD ? a !== b : !level && !joined.has(keyOf(a, b));
  const all = [
    ...bodies.map(({ outline }, i) => placed(i, outline, { x: x[i], y: y[i] }, angle[i])),
    ...sceneryOf(scene).map((piece) => placed(WORLD, piece.outline, piece, piece.angle + (piece.spin ?? 0) * ticks)),
  ].sort((a, b) => a.left - b.left);
  let deepest = 0;
  for (const [i, a] of all.entries()) {
    for (let j = i + 1; j < all.length && all[j].left < a.right; j++) {
      const b = all[j];
      if (a.top > b.bottom || b.top > a.bottom || !meet(a, b)) continue;
      deepest = Math.max(deepest, depthOf(a, b) / Math.min(a.size, b.size));
    }
  }
  return deepest;
}

/** The furthest apart that the two sides of a hinge are, as a share of the smaller body's size. */
export function widestJointGap({ bodies, hinges = [] }: Scene, { x, y, angle }: Places): number {
  function carried(index: number, pin: Point): Point {
    if (index === WORLD) return pin;
    const start = bodies[index];
    const arm = turned({ x: pin.x - start.x, y: pin.y - start.y }, angle[index] - start.angle);
    return { x: x[index] + arm.x, y: y[index] + arm.y };
  }
  const sizeAt = (index: number): number => (index === WORLD ? Infinity : sizeOf(bodies[index].outline));
  return hinges.reduce((widest, hinge) => {
    const [onA, onB] = [carried(hinge.a, hinge), carried(hinge.b, hinge)];
    return Math.max(widest, Math.hypot(onA.x - onB.x, onA.y - onB.y) / Math.min(sizeAt(hinge.a), sizeAt(hinge.b)));
  }, 0);
}

/** The first body whose centre is half-way through the box's wall, or out of the drum, or in a wall of the level, or −1. */
export function firstEscaped({ width, height, level, holds }: Scene, { x, y }: Places): number {
  // A peer lets a thin, fast limb sink past its centre for a tick. That counts as overlap.
  const slack = level ? 0 : WALL_THICKNESS / 2;
  const isWithin = (at: number, side: number): boolean => at >= -slack && at < side + slack;
  return x.findIndex((_, i) => {
    if (!isWithin(x[i], width) || !isWithin(y[i], height) || holds?.(x[i], y[i]) === false) return true;
    return level?.rows[Math.floor(y[i] / level.cellSize)][Math.floor(x[i] / level.cellSize)] === "#";
  });
}

function placed(index: number, outline: Outline, at: Point, angle: number): Placed {
  const { radius } = outline;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const core = coreOf(outline).map(({ x, y }) => ({ x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos }));
  const [xs, ys] = [core.map(({ x }) => x), core.map(({ y }) => y)];
  return {
    index,
    core,
    radius,
    size: index === WORLD ? Infinity : sizeOf(outline),
    left: Math.min(...xs) - radius,
    right: Math.max(...xs) + radius,
    top: Math.min(...ys) - radius,
    bottom: Math.max(...ys) + radius,
  };
}
