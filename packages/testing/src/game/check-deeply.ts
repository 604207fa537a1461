// The second half of `checkGame`: it explores, with the invariants checked all the way.
import * as fc from "fast-check";
import { CheckFailure } from "../check-failure.ts";
import type { CheckOptions } from "../check-options.ts";
import { type Coverage, counted } from "../explore/coverage.ts";
import { Expedition, type Plan } from "../explore/expedition.ts";
import { outcomeOf, seekGoal, USUAL_TICKS } from "../explore/survey.ts";
import { inputsOf } from "../explore/walker.ts";
import { describeInputs } from "./describe-inputs.ts";
import { deepFailure, failureOf } from "./failure.ts";
import { plainCase } from "./shrink.ts";
import { type Rules, runTrial } from "./trial.ts";

/** The usual ticks are worked out from a game's size, so that a check repeats exactly. Only a slow game meets this. */
const MAX_MILLISECONDS = 8000;
/** The way that is played once more with every comparison is cut to this. */
const LONGEST_TRIAL = 5000;

/** A few seconds' worth, or less if few ticks were played at random. An invariant that looks back is costly. */
export function usualTicks(played: number, entities: number, looksBack: boolean): number {
  return Math.ceil(Math.min(40 * played, 10e6 / (20 + entities * (looksBack ? 12 : 1))));
}

export function checkDeeply(
  plan: Plan,
  rules: Rules<unknown, unknown, unknown>,
  settings: CheckOptions & { readonly explore?: number | boolean },
  usual: number,
): Coverage {
  const { explore = true } = settings;
  const { game, unmet, goal, dealer } = plan;
  const expedition = new Expedition(plan);
  const [least, most] = explore === true ? [usual, USUAL_TICKS] : [Number(explore), Number(explore)];
  const deadline = explore === true ? Date.now() + MAX_MILLISECONDS : Number.POSITIVE_INFINITY;
  if (expedition.hasChoices) expedition.search(least, () => Date.now() > deadline);
  expedition.search(most, () => unmet.size === 0);
  if (goal) seekGoal(expedition, most, true);
  if (expedition.fault) throw deepFailure(expedition, plan, settings);
  checkFurthest(expedition, plan, rules, settings);

  const { replay, deadEnd, foundAfter, map, places, seed, ...coverage } = outcomeOf(expedition, plan);
  if (deadEnd) throw new CheckFailure(deadEnd, describeInputs(deadEnd.inputs, game), dealer.seed, settings);
  const missed = [...unmet.keys()].map((name) => `"${name}"`).concat(goal && !replay ? ["its goal"] : []);
  if (missed.length === 0) return coverage;
  const note = `${game.name} did not reach ${missed.join(" or ")} in ${counted(coverage.ticks)} ticks.`;
  const details = [
    "that is a search, and no proof; the replay is one that went far",
    ...coverage.summary.split(/\n */).slice(1),
  ];
  throw new CheckFailure(expedition.replayOf(expedition.furthest, note), details, dealer.seed, settings);
}

/** Exploring compares no worlds, so one long way is played again with a twin, restores and rewinds. */
function checkFurthest(
  expedition: Expedition,
  { world, dealer }: Plan,
  rules: Rules<unknown, unknown, unknown>,
  settings: CheckOptions,
): void {
  const options = world.options === undefined ? undefined : new fc.Value(world.options, undefined);
  const trial = { seed: world.seed, options, inputs: inputsOf(expedition.furthest).slice(0, LONGEST_TRIAL) };
  const fault = runTrial(rules, plainCase(trial));
  if (fault)
    throw failureOf(rules, { trial, fault }, { inputs: expedition.inputs, options: undefined, dealer }, settings);
}
