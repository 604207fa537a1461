import type { Game } from "carom";
import * as fc from "fast-check";
import { CheckFailure } from "../check-failure.ts";
import type { CheckOptions } from "../check-options.ts";
import type { Expedition, Plan } from "../explore/expedition.ts";
import { inputsOf } from "../explore/walker.ts";
import { describeInputs } from "./describe-inputs.ts";
import { type Failing, plainCase, type Sources, shrink } from "./shrink.ts";
import { type Rules, rulesFor, runTrial } from "./trial.ts";

/** The most ticks that go to shortening the way to a fault, before it is shrunk as any other is. */
const SHORTENING = 200_000;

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

/** Of a fault that an exploration has found. It is played again from the start, with no rewinds on the way. */
export function deepFailure(expedition: Expedition, plan: Plan, settings: CheckOptions): Error {
  const { game, world, invariants, dealer } = plan;
  const rules = {
    game: game as Game,
    capacity: world.capacity,
    invariants,
    deterministic: false,
    resumes: false,
    rewinds: false,
  };
  const found = expedition.fault as NonNullable<Expedition["fault"]>;
  expedition.shortenFault(expedition.ticks + SHORTENING);
  for (const trail of [expedition.fault?.trail ?? found.trail, found.trail]) {
    const options = world.options === undefined ? undefined : new fc.Value(world.options, undefined);
    const trial = { seed: world.seed, options, inputs: inputsOf(trail) };
    const fault = runTrial(rules, plainCase(trial));
    if (fault)
      return failureOf(rules, { trial, fault }, { inputs: expedition.inputs, options: undefined, dealer }, settings);
  }
  const { what, details, cause } = found.finding;
  const note = `${game.name} ${what} in tick ${found.trail.tick}, but only after a rewind.`;
  const advice =
    "look for something that a rewind does not reach, in the rules or the invariant: a closure, or a cache";
  return new CheckFailure(expedition.replayOf(found.trail, note), [...details, advice], dealer.seed, settings, cause);
}
