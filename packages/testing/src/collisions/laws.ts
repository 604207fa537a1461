import type { Arbitrary } from "fast-check";
import { badInput, checkNumber, messageOf } from "../../../core/src/internal.ts";
import { isWithin, limitsOf } from "../arbitraries/limits.ts";
import { CIRCLE_KEYS, type SceneOptions, sceneFor } from "../arbitraries/scenes.ts";
import { obeys, rulesOf, SHAPE_KEYS, type ShapeOptions, type ShapeSceneOptions } from "../arbitraries/shape-options.ts";
import { shapesFor } from "../arbitraries/shapes.ts";
import { CheckFailure } from "../check-failure.ts";
import { type CheckOptions, checkCount, checkKeys, checkSwitches } from "../check-options.ts";
import { Dealer, simplify } from "../draw.ts";
import { isCloseCall } from "./close-call.ts";
import { bruteForcePairs, type SceneShape, type ShapeKind } from "./oracle.ts";
import { replayOfScene } from "./scene-game.ts";
import { complexity, isPlain, shrinkScene } from "./shrink-scene.ts";

/** Options for `checkTouch`. */
export interface TouchCheckOptions<Kind extends ShapeKind = "circle"> extends CheckOptions, ShapeOptions<Kind> {
  /** How many pairs to try: 2,000 by default. */
  readonly runs?: number;
  /**
   * With `shapes`: either answer passes for two that are this near to only just touching, as a share of their largest
   * number. By default it is 1e-12, but 0 for unturned shapes in whole numbers up to 1,000.
   */
  readonly tolerance?: number;
}

/** Options for `checkBroadPhase`. */
export interface BroadPhaseCheckOptions<Kind extends ShapeKind = "circle">
  extends CheckOptions,
    SceneOptions,
    ShapeSceneOptions<Kind> {
  /** How many scenes to try: 300 by default. */
  readonly runs?: number;
  /** It returns candidates, so pairs that do not touch are allowed. */
  readonly candidates?: boolean;
  /** As for `checkTouch`. */
  readonly tolerance?: number;
}

/** Two indices into a scene, either way round. */
export type IndexPair = readonly [number, number] | { readonly a: number; readonly b: number };

type Options = BroadPhaseCheckOptions<ShapeKind>;

/** Returns the law that a scene breaks, in words, if it breaks any. */
type FindFault<Kind extends ShapeKind> = (shapes: readonly SceneShape<Kind>[]) => string | undefined;

interface Failure {
  readonly shapes: readonly SceneShape[];
  readonly fault: string;
  readonly cause?: unknown;
}

/** How many are shrunk, at most, in the hope of a plain one. */
const MAX_FAILURES = 5;
const KEYS = [...CIRCLE_KEYS, "runs", "shapes"];
const KEYS_WITH_SHAPES = [...CIRCLE_KEYS, "runs", ...SHAPE_KEYS, "tolerance"];

/**
 * Holds your own test of two circles, or of two `shapes`, to the laws: it is symmetric, and it says that they touch
 * exactly when the definition does. Throws a `CheckFailure`, with the smallest case found, if not.
 */
export function checkTouch<Kind extends ShapeKind = "circle">(
  touches: (a: SceneShape<Kind>, b: SceneShape<Kind>) => boolean,
  options: TouchCheckOptions<Kind> = {},
): void {
  checkKeys("checkTouch", options, options?.shapes === undefined ? KEYS : KEYS_WITH_SHAPES);
  const nouns = `${nounOf(options)}s`;
  const two = { minCircles: 2, maxCircles: 2, minShapes: 2, maxShapes: 2 };
  check<Kind>("checkTouch", touches, { runs: 2000, ...options, ...two }, (shapes) => {
    if (shapes.length !== 2) return undefined;
    const [a, b] = shapes;
    const [answer, swapped] = [Boolean(touches(a, b)), Boolean(touches(b, a))];
    const isRight = answer === swapped && answer === (bruteForcePairs(shapes).length === 1);
    if (isRight || isExcused(a, b, options)) return undefined;
    if (swapped !== answer) return `The test is not symmetric: swapping the ${nouns} changes its answer.`;
    return answer ? `The test reports two ${nouns} that do not touch.` : `The test misses two ${nouns} that touch.`;
  });
}

/**
 * Holds your own search to the laws: each pair is of two different circles, or `shapes`, of the scene, none comes
 * twice, none that touches is missing, and no other is there. Throws a `CheckFailure` if not.
 */
export function checkBroadPhase<Kind extends ShapeKind = "circle">(
  findPairs: (shapes: readonly SceneShape<Kind>[]) => Iterable<IndexPair>,
  options: BroadPhaseCheckOptions<Kind> = {},
): void {
  const keys =
    options?.shapes === undefined
      ? [...KEYS, "minCircles", "maxCircles"]
      : [...KEYS_WITH_SHAPES, "minShapes", "maxShapes"];
  checkKeys("checkBroadPhase", options, [...keys, "candidates"]);
  checkSwitches("checkBroadPhase", options, ["candidates"]);
  const nameOf = (a: number, b: number): string => `${nounOf(options)}s ${Math.min(a, b)} and ${Math.max(a, b)}`;
  check<Kind>("checkBroadPhase", findPairs, { runs: 300, ...options }, (shapes) => {
    const touching = bruteForcePairs(shapes);
    const expected = new Set(touching.map(({ a, b }) => nameOf(a, b)));
    const found = new Set<string>();
    for (const pair of findPairs(shapes)) {
      const [a, b] = "a" in pair ? [pair.a, pair.b] : pair;
      const name = nameOf(a, b);
      if (a === b || !(a in shapes && b in shapes)) return `The search returns ${name}, which is not a pair.`;
      if (found.has(name)) return `The search returns ${name} twice.`;
      if (!expected.has(name) && !options.candidates && !isExcused(shapes[a], shapes[b], options)) {
        return `The search returns ${name}, which do not touch.`;
      }
      found.add(name);
    }
    const missed = touching.find(({ a, b }) => !found.has(nameOf(a, b)) && !isExcused(shapes[a], shapes[b], options));
    return missed && `The search misses ${nameOf(missed.a, missed.b)}, which touch.`;
  });
}

function nounOf({ shapes }: Options): string {
  return shapes === undefined ? "circle" : "shape";
}

function isExcused(a: SceneShape, b: SceneShape, { shapes, tolerance }: Options): boolean {
  return shapes !== undefined && isCloseCall(a, b, tolerance);
}

/** Where a check's scenes come from, and what they may shrink to. */
function sourceOf(
  caller: string,
  options: Options,
): { readonly scenes: Arbitrary<SceneShape[]>; isAllowed(shape: SceneShape): boolean } {
  if (options.shapes === undefined) {
    const limits = limitsOf(caller, options);
    return { scenes: sceneFor(caller, options), isAllowed: (circle) => isWithin(circle, limits) };
  }
  if (options.tolerance !== undefined) checkNumber(`${caller}: tolerance`, options.tolerance, 0, 0.01);
  const rules = rulesOf(caller, options);
  return { scenes: shapesFor(caller, options), isAllowed: (shape) => obeys(shape, rules) };
}

function check<Kind extends ShapeKind>(
  caller: string,
  subject: unknown,
  options: Options & { readonly runs: number },
  findFault: FindFault<Kind>,
): void {
  if (typeof subject !== "function") throw badInput(caller, "a function to check", subject);
  checkCount(`${caller}: runs`, options.runs);
  const { scenes, isAllowed } = sourceOf(caller, options);
  let last: Failure | undefined;
  function fails(shapes: readonly SceneShape[]): boolean {
    try {
      const fault = findFault(Object.freeze(shapes.map(frozen)) as readonly SceneShape<Kind>[]);
      if (fault) last = { shapes, fault };
      return fault !== undefined;
    } catch (cause) {
      last = { shapes, fault: `It throws: ${messageOf(cause)}`, cause };
      return true;
    }
  }

  const dealer = new Dealer(options.seed);
  const isOfCircles = options.shapes === undefined;
  const failures: Failure[] = [];
  for (let run = 0; run < options.runs && failures.length < MAX_FAILURES; run++) {
    const dealt = dealer.deal(scenes, run);
    if (!fails(dealt.value)) continue;
    // A shape is drawn from so many numbers that fast-check's shrinking takes seconds. Another failure is a better bet.
    if (isOfCircles) simplify(scenes, dealt, ({ value }) => fails(value));
    shrinkScene((last as Failure).shapes, isAllowed, fails);
    failures.push(last as Failure);
    if (isOfCircles || isPlain((last as Failure).shapes)) break;
  }
  if (failures.length === 0) return;
  const [{ shapes, fault, cause }] = failures.sort((a, b) => complexity(a.shapes) - complexity(b.shapes));
  const lines = shapes.map((shape, index) => `${nounOf(options)} ${index}: ${JSON.stringify(shape)}`);
  throw new CheckFailure(
    replayOfScene(isOfCircles ? { circles: shapes } : { circles: [], shapes }, fault),
    lines,
    dealer.seed,
    options,
    cause,
  );
}

/** A copy that the code under test cannot change. */
function frozen(shape: SceneShape): SceneShape {
  const points = shape.points?.map((point) => Object.freeze({ ...point }));
  return Object.freeze(points ? { ...shape, points: Object.freeze(points) } : { ...shape });
}
