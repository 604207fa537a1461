// Each law of `physics`, with the scenes that it is put to.
import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import * as laws from "./laws.ts";
import { type Scene, type SceneKind, scenes } from "./scenes.ts";

interface Property {
  readonly scenes: (kind: SceneKind) => fc.Arbitrary<Scene>;
  readonly law: laws.Law;
  /** Wedges, crushes and great friction can have many answers, or none. So a few extreme scenes may break it. */
  readonly isSensitive?: boolean;
}

/** The share of extreme scenes that may break a sensitive law. No ordinary one may. */
const MAX_BROKEN = 0.02;
/** Far longer than any scene takes. */
const HANG_MILLISECONDS = 60_000;
/** In a room of 160, after a few ticks: a crowd is chaotic, so rounding soon grows. */
const SAME = { ticks: 3, distance: 1e-4 };

const WALLED: SceneKind = { walls: true };
const DRIVEN: SceneKind = { walls: true, driven: true };

const bounded = (kind: SceneKind): fc.Arbitrary<Scene> => scenes(kind).filter(({ options }) => !!options.bounds);
const walled = (kind: SceneKind): fc.Arbitrary<Scene> => scenes({ ...WALLED, ...kind });
const driven = (kind: SceneKind): fc.Arbitrary<Scene> => scenes({ ...DRIVEN, ...kind });

/** A tie has to be broken one way or the other, so these have none. What is driven may crush, which is extreme. */
const untied = (kind: SceneKind): fc.Arbitrary<Scene> =>
  walled({ ...kind, driven: !kind.ordinary, generic: true, speeds: [0, 0.01, 1, 5, 30] });

/** With no friction, a body would slide for ever. */
const piles = (kind: SceneKind): fc.Arbitrary<Scene> =>
  bounded({ ...WALLED, ...kind, speeds: [0, 1, 5], restitutions: [0, 0, 0.5] }).map(({ options, bodies }) => ({
    options: { ...options, gravity: { x: 0, y: 0.5 }, sleep: true },
    bodies: bodies.map((body) => ({ friction: 0.3, ...body, gravityScale: 1 })),
  }));

function agreeing(errorOf: (scene: Scene, ticks: number) => number): laws.Law {
  return (scene) => {
    const error = errorOf(scene, SAME.ticks);
    if (!(error <= SAME.distance)) throw new Error(`A body ends ${error} from where it did.`);
  };
}

export const PROPERTIES: Readonly<Record<string, Property>> = {
  "nothing ends in a wall or deep in a body": { scenes: driven, law: laws.staysSolid },
  "nothing passes through a body": {
    scenes: (kind) => walled({ ...kind, restitutions: [0] }),
    law: laws.nothingPassesThrough,
  },
  "nothing gets beyond a wall": { scenes: (kind) => bounded({ ...DRIVEN, ...kind }), law: laws.nothingCrossesAFence },
  "momentum is kept": { scenes: (kind) => fc.oneof(scenes(kind), walled(kind)), law: laws.keepsMomentum },
  "energy does not grow in a tick": { scenes: walled, law: laws.gainsNoEnergy, isSensitive: true },
  "energy never passes its start": { scenes: walled, law: laws.energyNeverPassesItsStart },
  "a mirrored scene gives the mirrored result": { scenes: untied, law: agreeing(laws.mirrorError), isSensitive: true },
  "another order of spawning gives the same result": {
    scenes: untied,
    law: agreeing(laws.orderError),
    isSensitive: true,
  },
  "a pile comes to rest": { scenes: piles, law: laws.comesToRest, isSensitive: true },
  "a restore or a rewind changes nothing": { scenes: driven, law: laws.resumesAndRewinds },
};

/** A failure prints its scene, as the arguments of `arena` and `addAll`. */
export function checkProperty({ scenes, law }: Property, kind: SceneKind, numRuns: number, seed: number): void {
  fc.assert(
    fc.property(scenes(kind), (scene) => tryLaw(law, scene)),
    { numRuns, seed, unbiased: true },
  );
}

/** Puts so many ordinary scenes to each law, and as many extreme ones. */
export function soakPhysics(numRuns: number, seed: number, report: (line: string) => void): void {
  for (const [name, property] of Object.entries(PROPERTIES)) {
    checkProperty(property, { ordinary: true }, numRuns, seed);
    if (!property.isSensitive) checkProperty(property, {}, numRuns, seed);
    const broken = property.isSensitive ? countBroken(property, numRuns, seed) : 0;
    report(`${name}: holds in ${numRuns} ordinary scenes, and in ${numRuns - broken} of ${numRuns} extreme ones`);
    if (broken > MAX_BROKEN * numRuns) throw new Error(`That is past the ${MAX_BROKEN * 100}% that may break it.`);
  }
}

function countBroken({ scenes, law }: Property, numRuns: number, seed: number): number {
  let broken = 0;
  for (const scene of fc.sample(scenes({}), { numRuns, seed, unbiased: true })) {
    try {
      tryLaw(law, scene);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      broken++;
    }
  }
  return broken;
}

function tryLaw(law: laws.Law, scene: Scene): void {
  // Only this kind of timeout can end a loop that never does.
  runInNewContext("run()", { run: () => law(scene) }, { timeout: HANG_MILLISECONDS });
}
