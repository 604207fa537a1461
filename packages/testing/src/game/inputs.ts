import type { Arbitrary, Value } from "fast-check";
import * as fc from "fast-check";
import { inputSequence } from "../arbitraries/input-sequence.ts";
import type { Dealer } from "../draw.ts";

/**
 * The rhythm comes from `inputSequence`, but each input is dealt by itself, so that it can be shrunk
 * by itself. The rhythm repeats to the full length: a longer run tests all that a shorter one would.
 */
export function dealInputs<Input>(
  dealer: Dealer,
  inputs: Arbitrary<Input>,
  ticks: number,
  run: number,
): Value<Input>[] {
  const rhythm = dealer.deal(inputSequence(fc.noBias(fc.nat()), { maxTicks: ticks }), run).value;
  let held = dealer.deal(inputs, run);
  return Array.from({ length: ticks }, (_, tick) => {
    const beat = tick % rhythm.length;
    if (tick > 0 && rhythm[beat] !== rhythm[beat - 1]) held = dealer.deal(inputs, run);
    return held;
  });
}
