import type { Control, DeclaredInput } from "carom";
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { type GameInfo, type InputLayout, layoutFor } from "../../../core/src/internal.ts";

/** One player's input, with anything that the controls can give. It shrinks towards doing nothing. */
export function seatInput(input: DeclaredInput, samples = sampleOf): Arbitrary<unknown> {
  const layout = layoutFor({ input }) as InputLayout;
  const controls = Object.entries(input).map(([name, control]) => [name, samples(control)]);
  return fc.record(Object.fromEntries(controls)).map((sample) => layout.fit(sample));
}

/** One tick's input. Now and then a seat is not taken. A game that declares none gets `undefined`. */
export function tickInput({ input, players }: GameInfo): Arbitrary<unknown> {
  if (!input) return fc.constant(undefined);
  if (players === undefined) return seatInput(input);
  const seat = fc.oneof({ weight: 15, arbitrary: seatInput(input) }, fc.constant(null));
  return fc.tuple(...Array<Arbitrary<unknown>>(players).fill(seat));
}

/** One tick's input from players who are out to win: every seat is taken, and a button is mostly just up or down. */
export function playersInput({ input, players }: GameInfo): Arbitrary<unknown> {
  if (!input) return fc.constant(undefined);
  const plain = fc.boolean().map((isDown) => ({ held: isDown, pressed: isDown }));
  const seat = seatInput(input, (control) =>
    control.kind === "button" ? fc.oneof({ weight: 5, arbitrary: plain }, sampleOf(control)) : sampleOf(control),
  );
  return players === undefined ? seat : fc.tuple(...Array<Arbitrary<unknown>>(players).fill(seat));
}

/** From −1 to 1. Players mostly push all the way, or not at all. */
const share: Arbitrary<number> = fc.oneof(
  { withCrossShrink: true },
  fc.constantFrom(0, 1, -1),
  fc.integer({ min: -1024, max: 1024 }).map((steps) => steps / 1024),
);

/** A stick that is worked by one key, or none. */
const arrow: Arbitrary<unknown> = fc.constantFrom(
  ...[
    [0, 0],
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].map(([x, y]) => ({ x, y })),
);

function sampleOf(control: Control): Arbitrary<unknown> {
  if (control.kind === "stick") return fc.oneof({ withCrossShrink: true }, arrow, fc.record({ x: share, y: share }));
  if (control.kind === "button") return fc.record({ held: fc.boolean(), pressed: fc.boolean() });
  if (control.kind === "choice") return fc.nat(control.count - 1);
  const { x, y, width, height } = control.area;
  const along = (from: number, length: number): Arbitrary<number> =>
    share.map((part) => from + ((1 + part) * length) / 2);
  return fc.record({ x: along(x, width), y: along(y, height) });
}
