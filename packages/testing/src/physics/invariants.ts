import { physics } from "carom";
import { checkOptions } from "../../../core/src/internal.ts";
import type { Invariant } from "../game/trial.ts";
import { findEnergyGain, findMomentumChange } from "./conservation.ts";
import { findLooseJoint } from "./holding.ts";
import { findBodyInWall, findOverlap } from "./solidity.ts";
import type { PhysicsInvariantOptions } from "./solids.ts";
import { type Survey, survey } from "./survey.ts";
import { findTunnelling } from "./tunnelling.ts";

type Law = "staysOutOfWalls" | "staysApart" | "neverTunnels" | "keepsMomentum" | "gainsNoEnergy" | "jointsHold";

const KEYS = ["gravity", "bounds", "grid", "only", "sleep", "driven"];

/**
 * Invariants of a game's bodies, for `checkGame`: spread them all, or pick some. Give it the options that the game
 * gives `physics`. A body is excused in a tick in which a rule spawns, despawns, teleports or reshapes it.
 */
export function physicsInvariants<State = unknown>(
  options: PhysicsInvariantOptions<State> = {},
): Record<Law, Invariant<State>> {
  checkOptions("physicsInvariants", options, KEYS);
  const { driven: _, ...shared } = options;
  // It refuses what `physics` would.
  physics(shared);
  // The invariants of one tick share its survey.
  const surveys = new WeakMap<object, Survey>();
  const invariantOf =
    (findFault: (survey: Survey) => string | undefined): Invariant<State> =>
    (world, tick) => {
      const seen = surveys.get(tick) ?? survey(tick.before, world, options);
      surveys.set(tick, seen);
      const fault = findFault(seen);
      if (fault) throw new Error(fault);
    };
  return {
    staysOutOfWalls: invariantOf(findBodyInWall),
    staysApart: invariantOf(findOverlap),
    neverTunnels: invariantOf(findTunnelling),
    keepsMomentum: invariantOf(findMomentumChange),
    gainsNoEnergy: invariantOf(findEnergyGain),
    jointsHold: invariantOf(findLooseJoint),
  };
}
