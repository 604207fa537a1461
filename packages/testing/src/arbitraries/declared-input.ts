import type { Control, DeclaredInput } from "carom";
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { type GameInfo, type InputLayout, layoutFor } from "../../../core/src/internal.ts";

/** One player's input, with anything that the controls can give. It shrinks towards doing nothing. */
export function seatInput(input: DeclaredInput): Arbitrary<unknown> {
  const layout = layoutFor({ input }) as InputLayout;
  const controls = Object.entries(input).map(([name, control]) => [name, sampleOf(control)]);
  return fc.record(Object.fromEntries(controls)).map((sample) => layout.fit(sample));
}

/** One tick's input. Now and then a seat is not taken. A game that declares none gets `undefined`. */
export function tickInput({ input, players }: GameInfo): Arbitrary<unknown> {
  if (!input) return fc.constant(undefined);
  if (players === undefined) return seatInput(input);
  const seat = fc.oneof({ weight: 15, arbitrary: seatInput(input) }, fc.constant(null));
  return fc.tuple(...Array<Arbitrary<unknown>>(players).fill(seat));
}

/** From −1 to 1. Players mostly push all the way, or not at all. */
const share: Arbitrary<number> = fc.oneof(
  { withCrossShrink: true },
  fc.constantFrom(0, 1, -1),
  fc.integer({ min: -1024, max: 1024 }).map((steps) => steps / 1024),
);

function sampleOf(control: Control): Arbitrary<unknown> {
  if (control.kind === "stick") return fc.record({ x: share, y: share });
  if (control.kind === "button") return fc.record({ held: fc.boolean(), pressed: fc.boolean() });
  if (control.kind === "choice") return fc.nat(control.count - 1);
  const { x, y, width, height } = control.area;
  const along = (from: number, length: number): Arbitrary<number> =>
    share.map((part) => from + ((1 + part) * length) / 2);
  return fc.record({ x: along(x, width), y: along(y, height) });
}
