import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { checkOptions } from "../../../core/src/internal.ts";
import { checkArbitrary, checkCount } from "../check-options.ts";

/** Options for `inputSequence`. */
export interface InputSequenceOptions {
  /** 400 by default. */
  readonly maxTicks?: number;
}

export const DEFAULT_TICKS = 400;

/** An input for each tick, as people play: single taps, quick changes and long holds. Never empty. */
export function inputSequence<Input>(input: Arbitrary<Input>, options: InputSequenceOptions = {}): Arbitrary<Input[]> {
  checkArbitrary("inputSequence", input);
  checkOptions("inputSequence", options, ["maxTicks"]);
  const { maxTicks = DEFAULT_TICKS } = options;
  checkCount("inputSequence: maxTicks", maxTicks);
  const hold = fc.oneof(
    { withCrossShrink: true },
    { weight: 6, arbitrary: fc.constant(1) },
    { weight: 3, arbitrary: fc.integer({ min: 2, max: 10 }) },
    { weight: 1, arbitrary: fc.integer({ min: 11, max: 100 }) },
  );
  // A hold averages eight ticks.
  const runs = fc.array(fc.tuple(input, hold), { minLength: 1, maxLength: Math.ceil(maxTicks / 4), size: "max" });
  return runs.map((drawn) => drawn.flatMap(([value, ticks]) => Array<Input>(ticks).fill(value)).slice(0, maxTicks));
}
