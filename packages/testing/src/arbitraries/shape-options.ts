import { shapesTouch } from "carom";
import { badInput, checkNumber, listOf, show } from "../../../core/src/internal.ts";
import { checkSwitches } from "../check-options.ts";
import type { SceneShape, ShapeKind } from "../collisions/oracle.ts";
import { isWithin, LIMIT, type Limits, limitsOf } from "./limits.ts";
import { hullOf } from "./outline.ts";
import type { CircleOptions } from "./scenes.ts";

/** Options for `shape` and `shapePair`. */
export interface ShapeOptions<Kind extends ShapeKind = ShapeKind> extends CircleOptions {
  /** The kinds to draw from. An arbitrary has them all by default, and a check only circles. */
  readonly shapes?: readonly Kind[];
  /** Give all but circles an `angle`. */
  readonly turned?: boolean;
  /** Let boxes and polygons have a `radius` other than 0. */
  readonly rounded?: boolean;
  /**
   * With `false`, every box and polygon has an area, every capsule has a length, and a polygon lists only its corners,
   * from +x towards +y.
   */
  readonly degenerate?: boolean;
  /** Before it is turned, each core fits in a square of this side, centred on its position. Many fill it. */
  readonly maxSize?: number;
}

/** Options for `shapeScene`. */
export interface ShapeSceneOptions<Kind extends ShapeKind = ShapeKind> extends ShapeOptions<Kind> {
  /** 0 by default. */
  readonly minShapes?: number;
  /** 16 by default. */
  readonly maxShapes?: number;
}

/** The options, checked and with their defaults. */
export interface ShapeRules extends Required<Omit<ShapeOptions, "bounds" | "maxRadius">> {
  readonly limits: Limits;
}

export const SHAPE_KEYS = ["shapes", "turned", "rounded", "degenerate", "maxSize"] as const;

const KINDS: readonly ShapeKind[] = ["circle", "box", "capsule", "polygon"];

export function rulesOf(caller: string, options: ShapeOptions): ShapeRules {
  const { shapes = KINDS, swept = false, layers = false, whole = false, turned = false, rounded = false } = options;
  const { degenerate = true, maxSize = LIMIT } = options;
  const expected = `${caller}: shapes: expected a list of some of ${listOf(KINDS)}`;
  if (!Array.isArray(shapes)) throw new TypeError(`${expected}, got ${show(shapes)}.`);
  if (shapes.length === 0) throw new RangeError(`${expected}, got none.`);
  for (const kind of shapes) if (!KINDS.includes(kind)) throw new RangeError(`${expected}, got ${show(kind)}.`);
  checkSwitches(caller, options, ["swept", "layers", "whole", "turned", "rounded", "degenerate"]);
  // The least polygon in whole numbers reaches 1 from its position.
  checkNumber(`${caller}: maxSize`, maxSize, degenerate ? 0 : whole ? 2 : 1e-9, LIMIT);
  const limits = limitsOf(caller, options);
  checkEffects(caller, options, shapes);
  return {
    shapes,
    swept,
    layers,
    whole,
    turned,
    rounded,
    degenerate,
    maxSize: whole ? Math.floor(maxSize) : maxSize,
    limits,
  };
}

/** An option that none of the kinds heeds would let a check pass without trying what it names. */
function checkEffects(caller: string, options: ShapeOptions, kinds: readonly ShapeKind[]): void {
  const refuse = (key: keyof ShapeOptions, reason: string): never => {
    throw badInput(`${caller}: ${key}`, `none, as ${reason}`, options[key]);
  };
  if (options.rounded && !kinds.includes("box") && !kinds.includes("polygon"))
    refuse("rounded", "shapes has no box or polygon");
  if (options.rounded && options.maxRadius === 0) refuse("rounded", "maxRadius is 0");
  if (kinds.some((kind) => kind !== "circle")) return;
  if (options.turned) refuse("turned", "shapes has only circles");
  if (options.degenerate === false) refuse("degenerate", "shapes has only circles");
  if (options.maxSize !== undefined) refuse("maxSize", "shapes has only circles, whose limit is maxRadius");
}

/** Whether the engine takes a shape, and the rules allow it. */
export function obeys(shape: SceneShape, rules: ShapeRules): boolean {
  const { width = 0, height = 0, points = [], radius } = shape;
  const sizes = [width, height, ...points.flatMap(({ x, y }) => [2 * Math.abs(x), 2 * Math.abs(y)])];
  if (!isWithin(shape, rules.limits) || sizes.some((size) => size < 0 || size > rules.maxSize)) return false;
  const mayBeSharp = rules.rounded || radius === 0;
  const isOfKind = {
    circle: shape.width === undefined && !shape.points,
    box: shape.width !== undefined && mayBeSharp && (rules.degenerate || (width > 0 && height > 0)),
    capsule: shape.width !== undefined && Math.min(width, height) === 0 && (rules.degenerate || width + height > 0),
    polygon: points.length > 0 && mayBeSharp && isConvex(shape) && (rules.degenerate || isOnlyCorners(points)),
  };
  return rules.shapes.some((kind) => isOfKind[kind]);
}

function isConvex(shape: SceneShape): boolean {
  try {
    shapesTouch(shape, { x: 0, y: 0 });
    return true;
  } catch {
    return false;
  }
}

function isOnlyCorners(points: NonNullable<SceneShape["points"]>): boolean {
  const hull = hullOf(points);
  const first = points.indexOf(hull[0]);
  return hull.length === points.length && hull.every((corner, i) => corner === points[(first + i) % points.length]);
}
