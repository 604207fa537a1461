// What is generated for one online match: who plays, how, and what befalls their connections.
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { type Conditions, PERFECT } from "./simulation.ts";

/**
 * Something that befalls one player for a time. In a stall, messages wait. A hidden tab gets no frames. A drop
 * loses what was on its way, and the same client joins again; after a reload, a new one does.
 */
export interface Mishap {
  readonly kind: "stall" | "hidden tab" | "drop" | "reload";
  /** The host's tick when it begins. */
  readonly tick: number;
  readonly milliseconds: number;
}

export interface Connection {
  readonly seat: number;
  /** The host's tick when the player comes. */
  readonly joinTick: number;
  readonly conditions: Conditions;
  readonly mishaps: readonly Mishap[];
}

export interface Scenario<Input, Options> {
  readonly seed: number;
  readonly options: Options | undefined;
  /** The match ends here, if not sooner. */
  readonly ticks: number;
  /** Each player gives their inputs in turn, and then `idle`. */
  readonly players: readonly (Connection & { readonly inputs: readonly Input[] })[];
}

const conditions: Arbitrary<Conditions> = fc.record({
  latency: fc.integer({ min: 0, max: 200 }),
  jitter: fc.constantFrom(0, 10, 60),
  clockRate: fc.constantFrom(1, 0.99, 1.01),
  frame: fc.constantFrom(PERFECT.frame, 7, 33, 100),
  delay: fc.constantFrom(0, 0, 2),
});

export function connection(seat: number, ticks: number): Arbitrary<Connection> {
  const tick = fc.nat(ticks - 1);
  const mishap = fc.record({
    kind: fc.constantFrom<Mishap["kind"]>("stall", "hidden tab", "drop", "reload"),
    tick,
    milliseconds: fc.constantFrom(100, 400, 1500, 6000),
  });
  const joinTick = fc.oneof({ weight: 2, arbitrary: fc.constant(0) }, tick);
  const mishaps = fc.array(mishap, { maxLength: 3 });
  return fc.noBias(fc.record({ seat: fc.constant(seat), joinTick, conditions, mishaps }));
}

export function describeConnection({ seat, joinTick, conditions, mishaps }: Connection): string {
  const { latency, jitter, clockRate, frame, delay } = conditions;
  const parts = [
    `joins in tick ${joinTick}`,
    `${latency} ms each way`,
    jitter > 0 && `up to ${jitter} ms of jitter`,
    clockRate !== 1 && `a clock at ${clockRate} of the host's`,
    frame !== PERFECT.frame && `a frame each ${frame} ms`,
    delay > 0 && `an input delay of ${delay}`,
    ...mishaps.map(({ kind, tick, milliseconds }) => `a ${kind} of ${milliseconds} ms in tick ${tick}`),
  ];
  return `seat ${seat}: ${parts.filter(Boolean).join(", ")}`;
}
