// The second half of `checkGame`: it explores, with the invariants checked all the way.
import { CheckFailure } from "../check-failure.ts";
import type { CheckOptions } from "../check-options.ts";
import { type Coverage, counted } from "../explore/coverage.ts";
import { Expedition, type Plan } from "../explore/expedition.ts";
import { coverageOf, deadEndOf, seekGoal, USUAL_TICKS } from "../explore/survey.ts";
import { inputsOf } from "../explore/walker.ts";
import { describeInputs } from "./describe-inputs.ts";
import { deepFailure, failureAlong } from "./failure.ts";
import type { Rules } from "./trial.ts";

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
  // A goal needs most of the ticks, for its dead ends.
  const first = goal ? Math.min(least, Math.ceil(most / 4)) : least;
  if (expedition.hasChoices) expedition.search(first, () => Date.now() > deadline);
  expedition.search(most, () => unmet.size === 0);
  if (goal) seekGoal(expedition, most, true);
  // Exploring compares no worlds, so one long way is played again with a twin, restores and rewinds.
  const longest = inputsOf(expedition.furthest).slice(0, LONGEST_TRIAL);
  const failure = deepFailure(expedition, settings) ?? failureAlong(longest, rules, expedition, settings);
  if (failure) throw failure;

  const [coverage, deadEnd] = [coverageOf(expedition), deadEndOf(expedition)];
  if (deadEnd) throw new CheckFailure(deadEnd, describeInputs(deadEnd.inputs, game), dealer.seed, settings);
  const missed = [...unmet.keys()].map((name) => `"${name}"`).concat(goal && !expedition.way ? ["its goal"] : []);
  if (missed.length === 0) return coverage;
  const note = `${game.name} did not reach ${missed.join(" or ")} in ${counted(coverage.ticks)} ticks.`;
  const details = [
    "that is a search, and no proof; the replay is one that went far",
    ...coverage.summary.split(/\n */).slice(1),
  ];
  throw new CheckFailure(expedition.replayOf(expedition.furthest, note), details, dealer.seed, settings);
}
