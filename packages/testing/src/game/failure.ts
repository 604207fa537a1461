import * as fc from "fast-check";
import { CheckFailure } from "../check-failure.ts";
import type { CheckOptions } from "../check-options.ts";
import type { Expedition } from "../explore/expedition.ts";
import { UNJUDGED } from "../explore/referee.ts";
import { inputsOf } from "../explore/walker.ts";
import { describeInputs } from "./describe-inputs.ts";
import { type Failing, plainCase, type Sources, shrink } from "./shrink.ts";
import { type Rules, rulesFor, runTrial } from "./trial.ts";

const OUTSIDE = "look for something that a rewind does not reach, in the rules or the invariant: a closure, or a cache";

/** Shrinks a failing case, and tells of it. */
export function failureOf(
  rules: Rules<unknown, unknown, unknown>,
  failing: Failing<unknown, unknown>,
  sources: Sources<unknown, unknown>,
  settings: CheckOptions,
): CheckFailure {
  const narrowed = rulesFor(rules, failing.fault);
  const { trial, fault } = shrink(failing, sources, (smaller) => runTrial(narrowed, smaller));
  const { options, inputs } = plainCase(trial);
  const note = `${rules.game.name} ${fault.what} in tick ${fault.ticks}.`;
  const details = [
    ...fault.details,
    `world: seed ${trial.seed}${options === undefined ? "" : `, options ${JSON.stringify(options)}`}`,
    ...describeInputs(inputs, rules.game),
  ];
  return new CheckFailure({ ...fault.recording.replay(), note }, details, sources.dealer.seed, settings, fault.cause);
}

/** Plays one of an exploration's ways again from the start, with no rewinds on the way but those that the rules ask for. */
export function failureAlong(
  inputs: readonly fc.Value<unknown>[],
  rules: Rules<unknown, unknown, unknown>,
  { plan: { world, dealer }, inputs: dealt }: Expedition,
  settings: CheckOptions,
): CheckFailure | undefined {
  const options = world.options === undefined ? undefined : new fc.Value(world.options, undefined);
  const trial = { seed: world.seed, options, inputs };
  const fault = runTrial(rules, plainCase(trial));
  return fault && failureOf(rules, { trial, fault }, { inputs: dealt, options: undefined, dealer }, settings);
}

/** Of the fault that an exploration has found, if any. */
export function deepFailure(expedition: Expedition, settings: CheckOptions): CheckFailure | undefined {
  const { fault: found, plan } = expedition;
  if (!found) return undefined;
  const { game, world, invariants, dealer } = plan;
  const rules = { game, capacity: world.capacity, invariants, deterministic: false, resumes: false, rewinds: false };
  expedition.shortenFault();
  for (const { trail } of [expedition.fault ?? found, found]) {
    const failure = failureAlong(inputsOf(trail), rules, expedition, settings);
    if (failure) return failure;
  }
  const { what, details, cause } = found.finding;
  const [but, ...advice] = what === UNJUDGED ? [""] : [", but only after a rewind", OUTSIDE];
  const replay = expedition.replayOf(found.trail, `${game.name} ${what} in tick ${found.trail.tick}${but}.`);
  return new CheckFailure(replay, [...details, ...advice], dealer.seed, settings, cause);
}
