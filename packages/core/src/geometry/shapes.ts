// The geometry on plain shapes, as people write them.
import { checkChoice } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import type { Point } from "../math/point.ts";
import { cos, sin } from "../math/trigonometry.ts";
import { firstTouch } from "./cast.ts";
import { checkShape, isPoint, isSize } from "./check-shape.ts";
import { penetrateContour } from "./contour-penetration.ts";
import { type Convex, Core, contourOf } from "./core.ts";
import { touches } from "./distance.ts";
import { chainFigure, coreOfFigure, polygonFigure } from "./figure.ts";
import { type Penetration, penetrate } from "./penetration.ts";

/**
 * All that is within `radius` of a core. The core is the point (x, y); or a box of `width` and `height` centred on
 * it; or a polygon or a chain of `points`, relative to it. `angle` turns the core about it, from +x towards +y.
 */
export interface Shape {
  readonly x: number;
  readonly y: number;
  readonly radius?: number;
  readonly width?: number;
  readonly height?: number;
  readonly points?: readonly Point[];
  /** Makes `points` a line with no inside, and not a polygon. A loop's last point is joined to its first. */
  readonly chain?: "open" | "loop";
  /** In radians. */
  readonly angle?: number;
}

/** A shape that travelled straight to (x, y) during a tick, without turning. Without `fromX` and `fromY` it rested. */
export interface MovingShape extends Shape {
  readonly fromX?: number;
  readonly fromY?: number;
}

/** Whether two shapes overlap or are tangent: their cores are no further apart than the sum of their radii. */
export function shapesTouch(a: Shape, b: Shape): boolean {
  return touches(convexOf("shapesTouch: a", a), convexOf("shapesTouch: b", b));
}

/**
 * The least move that parts two convex shapes; `undefined` if they do not touch. With a concave polygon or a chain it
 * is the move out of one edge, which may leave them overlapping at another.
 */
export function penetration(a: Shape, b: Shape): Penetration | undefined {
  const [first, second] = [convexOf("penetration: a", a), convexOf("penetration: b", b)];
  return (contourOf(first, second) ? penetrateContour : penetrate)(first, second);
}

/** The fraction of the tick, 0 to 1, at which two moving shapes first touch; `undefined` if never. */
export function timeOfImpact(a: MovingShape, b: MovingShape): number | undefined {
  const time = firstTouch(movingOf("timeOfImpact: a", a), movingOf("timeOfImpact: b", b));
  return time < 0 ? undefined : time;
}

/** Checks a shape, and works out its core. */
export function convexOf(where: string, shape: Shape): Convex {
  if (!isPoint(shape)) checkShape(where, shape, ["x", "y"]);
  const { x, y, radius = 0, width = 0, height = 0, points, chain, angle = 0 } = shape;
  if (!(isSize(radius) && isSize(width) && isSize(height))) checkShape(where, { radius, width, height }, [], SIZES);
  if (!Number.isFinite(angle)) throw badInput(`${where}.angle`, "a finite number", angle);
  if (points !== undefined && width + height > 0) {
    throw new TypeError(`${where}: expected either points or a width and height, got both.`);
  }
  const isPlain = points === undefined && chain === undefined;
  if (isPlain && width + height === 0) return { x, y, radius };
  const core = isPlain ? new Core(4).setBox(width, height) : coreOfPoints(where, shape);
  if (angle === 0) return { x, y, radius, core };
  return { x, y, radius, core: (isPlain ? core : new Core(core.count)).setTurned(core, cos(angle), sin(angle)) };
}

/** Checking an outline costs far more than a question about it, and the same array is mostly asked about again. */
const known = /* @__PURE__ */ new WeakMap<object, { points: Point[]; chain: Shape["chain"]; core: Core }>();

/** It is shared, and not to be changed. */
function coreOfPoints(where: string, { points = [], chain }: Shape): Core {
  const last = known.get(points);
  const isSame = ({ x, y }: Point, i: number): boolean => points[i]?.x === x && points[i].y === y;
  if (last && last.chain === chain && last.points.length === points.length && last.points.every(isSame))
    return last.core;
  const core = checkedCore(where, points, chain);
  known.set(points, { points: points.map(({ x, y }) => ({ x, y })), chain, core });
  return core;
}

function checkedCore(where: string, points: readonly Point[], chain: Shape["chain"]): Core {
  if (chain === undefined) return coreOfFigure(polygonFigure(`${where}.points`, points));
  checkChoice(`${where}.chain`, chain, ["open", "loop"]);
  return coreOfFigure(chainFigure(`${where}.points`, points, chain));
}

const SIZES = ["radius", "width", "height"];

function movingOf(where: string, shape: MovingShape): Convex {
  const { x, y, radius, core } = convexOf(where, shape);
  const { fromX = x, fromY = y } = shape;
  if (!isPoint({ x: fromX, y: fromY })) checkShape(where, { fromX, fromY }, ["fromX", "fromY"]);
  return { x, y, radius, core, fromX, fromY };
}
