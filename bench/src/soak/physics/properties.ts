// Each law of `physics`, with the scenes that it is put to.
import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import * as laws from "./laws.ts";
import { type Scene, type SceneKind, scenes } from "./scenes.ts";

interface Property {
  readonly scenes: (kind: SceneKind) => fc.Arbitrary<Scene>;
  readonly law: laws.Law;
  /** Wedges, crushes and great friction can have many answers, or none. So a few scenes may break it. */
  readonly isSensitive?: boolean;
}

/** The share of scenes that may break a sensitive law. No ordinary one may, unless it has spin or joints. */
const MAX_BROKEN = 0.02;
/** Far longer than any scene takes. */
const HANG_MILLISECONDS = 60_000;
/** In a room of 160, after a few ticks: a crowd is chaotic, so rounding soon grows. */
const SAME = { ticks: 3, distance: 1e-4 };

const WALLED: SceneKind = { walls: true };
const DRIVEN: SceneKind = { walls: true, driven: true, joined: true };

const bounded = (kind: SceneKind): fc.Arbitrary<Scene> => scenes(kind).filter(({ options }) => !!options.bounds);
const walled = (kind: SceneKind): fc.Arbitrary<Scene> => scenes({ ...WALLED, ...kind });
const joined = (kind: SceneKind): fc.Arbitrary<Scene> => walled({ ...kind, joined: true });
/** Joints stretch, and give back that energy, under extreme speeds and ratios of mass. */
const joinedIfOrdinary = (kind: SceneKind): fc.Arbitrary<Scene> => walled({ ...kind, joined: kind.ordinary });
/** What spins at an extreme speed, or under extreme gravity, can gain energy for a tick, and is chaotic at once. */
const lockedIfExtreme =
  (scenesOf: Property["scenes"]): Property["scenes"] =>
  (kind) =>
    scenesOf(kind).map((scene) =>
      kind.ordinary ? scene : { ...scene, bodies: scene.bodies.map(({ spin: _, ...body }) => body) },
    );
const driven = (kind: SceneKind): fc.Arbitrary<Scene> => scenes({ ...DRIVEN, ...kind });

/** A tie has to be broken one way or the other, so these have none. What is driven may crush, which is extreme. */
const untied = (kind: SceneKind): fc.Arbitrary<Scene> =>
  walled({ ...kind, driven: !kind.ordinary, generic: true, speeds: [0, 0.01, 1, 5, 30] });

/** With no friction, a body would slide for ever, and with no damping it would roll for ever. */
const piles = (kind: SceneKind): fc.Arbitrary<Scene> =>
  bounded({ ...WALLED, ...kind, speeds: [0, 1, 5], restitutions: [0, 0, 0.5] }).map(({ options, bodies }) => ({
    options: { ...options, gravity: { x: 0, y: 0.5 }, sleep: true },
    bodies: bodies.map((body) => ({ friction: 0.3, angularDamping: 0.05, ...body, gravityScale: 1 })),
  }));

function agreeing(errorOf: (scene: Scene, ticks: number) => number): laws.Law {
  return (scene) => {
    const error = errorOf(scene, SAME.ticks);
    if (!(error <= SAME.distance)) throw new laws.Broken(`A body ends ${error} from where it did.`);
  };
}

export const PROPERTIES: Readonly<Record<string, Property>> = {
  "nothing ends in a wall or deep in a body": { scenes: driven, law: laws.staysSolid },
  "nothing gets beyond a wall": { scenes: (kind) => bounded({ ...DRIVEN, ...kind }), law: laws.nothingCrossesAFence },
  "momentum is kept": {
    scenes: (kind) => fc.oneof(scenes({ ...kind, joined: true }), joined(kind)),
    law: laws.keepsMomentum,
  },
  "energy does not grow in a tick": {
    scenes: lockedIfExtreme(joinedIfOrdinary),
    law: laws.gainsNoEnergy,
    isSensitive: true,
  },
  "energy never passes its start": { scenes: joined, law: laws.energyNeverPassesItsStart, isSensitive: true },
  // What is driven can force a joint against a wall, and then the joint gives way.
  "joints hold": { scenes: joinedIfOrdinary, law: laws.jointsHold, isSensitive: true },
  "a mirrored scene gives the mirrored result": {
    scenes: lockedIfExtreme(untied),
    law: agreeing(laws.mirrorError),
    isSensitive: true,
  },
  "another order of spawning gives the same result": {
    scenes: untied,
    law: agreeing(laws.orderError),
    isSensitive: true,
  },
  "a pile comes to rest": { scenes: piles, law: laws.comesToRest, isSensitive: true },
  "a restore or a rewind changes nothing": { scenes: driven, law: laws.resumesAndRewinds },
};

/** Puts so many ordinary scenes to a law, and as many extreme ones. Returns how many of each broke it. */
export function checkLaw(property: Property, numRuns: number, seed: number): { ordinary: number; extreme: number } {
  return {
    ordinary: countBroken(property, { ordinary: true }, numRuns, seed),
    extreme: countBroken(property, {}, numRuns, seed),
  };
}

export function soakPhysics(numRuns: number, seed: number, report: (line: string) => void): void {
  for (const [name, property] of Object.entries(PROPERTIES)) {
    const { ordinary, extreme } = checkLaw(property, numRuns, seed);
    report(
      `${name}: holds in ${numRuns - ordinary} of ${numRuns} ordinary scenes, and in ${numRuns - extreme} extreme ones`,
    );
  }
}

/** A crash, a hang or tunnelling is never counted, but thrown. It prints its scene, as the arguments of `arena` and `addAll`. */
function countBroken({ scenes, law, isSensitive }: Property, kind: SceneKind, numRuns: number, seed: number): number {
  let broken = 0;
  for (const scene of fc.sample(scenes(kind), { numRuns, seed, unbiased: true })) {
    const turns = !!scene.joints?.length || scene.bodies.some(({ spin }) => spin !== undefined);
    try {
      tryLaw(laws.neverTunnels, scene);
      if (!isSensitive || (kind.ordinary && !turns)) tryLaw(law, scene);
      else if (breaks(law, scene)) broken++;
    } catch (cause) {
      throw new Error(`${(cause as Error).message}\nThe scene: ${JSON.stringify(scene)}`, { cause });
    }
  }
  if (broken <= Math.ceil(MAX_BROKEN * numRuns)) return broken;
  const which = kind.ordinary ? "ordinary" : "extreme";
  throw new Error(
    `${broken} of ${numRuns} ${which} scenes broke the law, which is past the ${MAX_BROKEN * 100}% that may.`,
  );
}

function breaks(law: laws.Law, scene: Scene): boolean {
  try {
    tryLaw(law, scene);
    return false;
  } catch (error) {
    if (error instanceof laws.Broken) return true;
    throw error;
  }
}

function tryLaw(law: laws.Law, scene: Scene): void {
  // Only this kind of timeout can end a loop that never does.
  runInNewContext("run()", { run: () => law(scene) }, { timeout: HANG_MILLISECONDS });
}
