// Scenes of boxes, capsules and polygons. As with circles, most are placed by an earlier one, in a layout's local units.
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { checkOptions } from "../../../core/src/internal.ts";
import { checkCount } from "../check-options.ts";
import type { SceneCircle, SceneShape, ShapeKind } from "../collisions/oracle.ts";
import { type Body, confine, toWorld } from "./body.ts";
import { type CoreSpec, coreOf, coreSpec, scaled } from "./cores.ts";
import { type Layout, layout } from "./layout.ts";
import { LIMIT, type Range } from "./limits.ts";
import { bits, coordinate, radius, share, signedShare } from "./numbers.ts";
import { type Figure, type Placement, placeBy } from "./placements.ts";
import { CIRCLE_KEYS } from "./scenes.ts";
import { rulesOf, SHAPE_KEYS, type ShapeOptions, type ShapeRules, type ShapeSceneOptions } from "./shape-options.ts";

const KEYS = [...CIRCLE_KEYS, ...SHAPE_KEYS];

interface ShapeSpec {
  readonly placement: Placement;
  /** Its own numbers, which are mostly small, and the shares of the layout's sizes that are added to those. */
  readonly body: Body;
  readonly stretch: Body;
  readonly core: CoreSpec;
  /** A box or a polygon has no radius, even where it may. */
  readonly isSharp: boolean;
  /** What it copies from the one that it is placed by. Twins meet as tiles do. */
  readonly likeness: "none" | "parallel" | "twin";
  /** Which earlier shape that is, counting back. */
  readonly neighbour: number;
  readonly sticksToEdge: boolean;
  readonly filter: Pick<SceneCircle, "layer" | "mask">;
}

/** Shapes of every scale that favour the hard cases: tangent, collinear, of no area, one inside another, far away. */
export function shapeScene<Kind extends ShapeKind = ShapeKind>(
  options: ShapeSceneOptions<Kind> = {},
): Arbitrary<SceneShape<Kind>[]> {
  checkOptions("shapeScene", options, [...KEYS, "minShapes", "maxShapes"]);
  return shapesFor("shapeScene", options);
}

/** One shape, which may have no area, or be long and thin, or far away. */
export function shape<Kind extends ShapeKind = ShapeKind>(
  options: ShapeOptions<Kind> = {},
): Arbitrary<SceneShape<Kind>> {
  checkOptions("shape", options, KEYS);
  return shapesFor("shape", { ...options, minShapes: 1, maxShapes: 1 }).map(([only]) => only);
}

/** Two shapes that are often tangent, end to end, one inside the other, or grazing. */
export function shapePair<Kind extends ShapeKind = ShapeKind>(
  options: ShapeOptions<Kind> = {},
): Arbitrary<[SceneShape<Kind>, SceneShape<Kind>]> {
  checkOptions("shapePair", options, KEYS);
  return shapesFor("shapePair", { ...options, minShapes: 2, maxShapes: 2 }).map(([a, b]) => [a, b]);
}

export function shapesFor<Kind extends ShapeKind>(
  caller: string,
  options: ShapeSceneOptions<Kind>,
): Arbitrary<SceneShape<Kind>[]> {
  const { minShapes = 0, maxShapes = Math.max(minShapes, 16) } = options;
  checkCount(`${caller}: minShapes`, minShapes, 0);
  checkCount(`${caller}: maxShapes`, maxShapes, minShapes);
  const rules = rulesOf(caller, options);
  const specs = fc.array(shapeSpec(rules), { minLength: minShapes, maxLength: maxShapes, size: "max" });
  return fc.tuple(specs, layoutFor(rules, options)).map(([drawn, laidOut]) => {
    const figures: Figure[] = [];
    for (const next of drawn) figures.push(place(next, figures, laidOut, rules));
    return figures.map(
      (figure, i) =>
        ({
          ...toWorld(figure, laidOut, rules.limits, rules.swept),
          ...scaled(figure.core, laidOut.scale, rules.maxSize),
          ...drawn[i].filter,
        }) as SceneShape<Kind>,
    );
  });
}

/** At a scale that leaves room within the smaller of the two limits. Whole scenes have a scale of 1. */
function layoutFor({ limits, maxSize, swept, whole }: ShapeRules, options: ShapeOptions): Arbitrary<Layout> {
  const maxRadius = Math.min(limits.maxRadius || LIMIT, maxSize / 2 || LIMIT);
  const hasMaxRadius = options.maxRadius !== undefined || options.maxSize !== undefined;
  return layout({ ...limits, maxRadius }, { swept, whole, hasBounds: options.bounds !== undefined, hasMaxRadius }).map(
    (laidOut) => {
      if (!whole) return laidOut;
      const { scale, sizes, limits: local } = laidOut;
      const widened = ({ min, max }: Range): Range => ({ min: min * scale, max: max * scale });
      return {
        ...laidOut,
        scale: 1,
        limits: { ...local, x: widened(local.x), y: widened(local.y) },
        sizes: { radius: sizes.radius * scale, spread: sizes.spread * scale, path: sizes.path * scale },
      };
    },
  );
}

function shapeSpec(rules: ShapeRules): Arbitrary<ShapeSpec> {
  const { swept, layers, whole } = rules;
  const speed = swept ? coordinate(whole) : fc.constant(0);
  const pathShare = swept ? signedShare() : fc.constant(0);
  const edgeShare = fc.constantFrom(0, 0.5, 1);
  const passing = swept ? "grazing" : "tangent";
  return fc.record({
    placement: fc.record({
      way: fc.constantFrom("free", "free", "concentric", "inside", "tangent", "tangent", "collinear", passing, passing),
      edgeOf: fc.constantFrom("other", "own", "neither"),
      choice: fc.nat(31),
      shares: fc.tuple(edgeShare, edgeShare),
      gap: fc.constantFrom(0, 0, 0, 0, 1, -1, 3, whole ? 2 : 1e-6),
      isSunk: fc.constantFrom(false, false, false, false, false, true),
    }),
    stretch: fc.record({ x: signedShare(), y: signedShare(), radius: share(), vx: pathShare, vy: pathShare }),
    body: fc.record({ x: coordinate(whole), y: coordinate(whole), radius: radius(whole), vx: speed, vy: speed }),
    core: coreSpec(rules),
    isSharp: fc.constantFrom(true, false),
    likeness: fc.constantFrom("none", "none", "none", "parallel", "twin"),
    neighbour: fc.nat(4),
    sticksToEdge: fc.constantFrom(false, false, false, true),
    filter: layers ? fc.record({ layer: bits(), mask: bits() }) : fc.constant({}),
  });
}

function place(spec: ShapeSpec, earlier: readonly Figure[], laidOut: Layout, rules: ShapeRules): Figure {
  const { kind } = spec.core;
  const other = earlier[earlier.length - 1 - (spec.neighbour % earlier.length)] as Figure | undefined;
  const isRound = kind === "circle" || kind === "capsule" || (rules.rounded && !spec.isSharp);
  const maxRadius = isRound ? Math.min(rules.limits.maxRadius / laidOut.scale, LIMIT) : 0;
  let figure = stretched(other && spec.placement.way === "inside" ? small(spec) : spec, laidOut, rules, maxRadius);
  if (other && spec.likeness === "twin") {
    figure = placeBy(other, { ...figure, core: other.core, radius: other.radius }, spec.placement, 0);
  } else if (other) {
    const isParallel =
      rules.turned && kind !== "circle" && (spec.likeness === "parallel" || spec.placement.way === "collinear");
    const core = isParallel ? { ...figure.core, angle: other.core.angle ?? 0 } : figure.core;
    figure = placeBy(other, { ...figure, core }, spec.placement, maxRadius);
  }
  return { ...confine(rules.whole ? rounded(figure) : figure, laidOut.limits, spec.sticksToEdge), core: figure.core };
}

/** Likely to fit inside another. */
function small(spec: ShapeSpec): ShapeSpec {
  const { body, stretch, core } = spec;
  return {
    ...spec,
    body: { ...body, radius: Math.min(body.radius, 1) },
    stretch: { ...stretch, radius: 0 },
    core: {
      ...core,
      half: { x: Math.min(core.half.x, 1), y: Math.min(core.half.y, 1) },
      points: core.points.map(({ x, y }) => ({ x: Math.sign(x), y: Math.sign(y) })),
      stretch: { x: 0, y: 0 },
    },
  };
}

function stretched({ body, stretch, core }: ShapeSpec, laidOut: Layout, rules: ShapeRules, maxRadius: number): Figure {
  const { sizes, scale, atMaxRadius } = laidOut;
  const most = Math.min(rules.maxSize / scale, LIMIT) / 2;
  const fillsLimit = atMaxRadius && rules.maxSize < LIMIT;
  const growth = fillsLimit ? most : Math.max(sizes.radius, sizes.spread);
  const grown = body.radius + Math.round(stretch.radius * sizes.radius);
  return {
    x: body.x + Math.round(stretch.x * sizes.spread),
    y: body.y + Math.round(stretch.y * sizes.spread),
    radius: atMaxRadius && rules.limits.maxRadius < LIMIT ? maxRadius : Math.min(grown, maxRadius),
    vx: body.vx + Math.round(stretch.vx * sizes.path),
    vy: body.vy + Math.round(stretch.vy * sizes.path),
    core: coreOf(fillsLimit ? { ...core, stretch: { x: 1, y: 1 } } : core, { most, growth }, rules),
  };
}

function rounded({ x, y, radius, vx, vy }: Body): Body {
  return { x: Math.round(x), y: Math.round(y), radius: Math.round(radius), vx: Math.round(vx), vy: Math.round(vy) };
}
