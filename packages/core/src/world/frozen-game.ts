// What a module from `carom freeze` exports. Users keep those modules, so this is a stored format: what is here stays.

/** The newest format of frozen game that can be played. */
export const FROZEN_FORMAT = 1;

/** A game together with the engine that it was released on, from `carom freeze`. List it in the game's `earlier`. */
export interface FrozenGame {
  /** The format of this object. */
  readonly frozen: number;
  readonly name: string;
  readonly version: number;
  /** The `ENGINE_REVISION` of its engine. */
  readonly revision: number;
  /** The earlier editions that it listed. */
  readonly earlier: readonly FrozenGame[];
  /** For Carom's replay player. */
  createWorld(settings: { seed: number | string; capacity: number; options: unknown }): FrozenWorld;
}

/** One run of a frozen game. It shares no object with today's engine but bytes, numbers and JSON data. */
export interface FrozenWorld {
  readonly tick: number;
  readonly tickRate: number;
  step(input: unknown): void;
  snapshot(): Uint8Array;
  restore(bytes: Uint8Array): void;
  checksum(): string;
  /** What the last tick left that is in no snapshot. */
  traces(): Traces;
}

export interface Traces {
  readonly events: readonly NamedEvent[];
  readonly moves: readonly Move[];
  readonly contacts: Iterable<{ readonly a: number; readonly b: number; readonly time: number }>;
}

export interface NamedEvent {
  readonly name: string;
  readonly data: unknown;
}

/** A column, as the tick began and as it ended. */
export interface Move {
  readonly component: string;
  readonly field: string;
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
}

export function isFrozen(edition: object): edition is FrozenGame {
  return "frozen" in edition;
}
