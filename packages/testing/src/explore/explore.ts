import type { EventType, Game, ReadonlyWorld, Replay } from "carom";
import type { Arbitrary } from "fast-check";
import { checkFunction } from "../../../core/src/internal.ts";
import { type CheckOptions, checkKeys } from "../check-options.ts";
import type { Coverage } from "./coverage.ts";
import { SEARCH_KEYS, type Survey, survey } from "./survey.ts";

/** What `explore` and `checkGame` both take. */
export interface SearchOptions<State, Input> extends CheckOptions {
  /** One tick's input, as JSON data. Leave it out for a game that declares its `input`, or takes none. */
  readonly inputs?: Arbitrary<Input>;
  /** Whether the game is over, and not won. Without it, that is when the inputs have changed nothing for 600 ticks. */
  readonly lost?: (world: ReadonlyWorld<State>) => boolean;
  /** What counts as a new place, as JSON data. Without it, that is worked out from what the inputs affect. */
  readonly place?: (world: ReadonlyWorld<State>) => unknown;
  /** The events to look out for. By default they are all that the program has declared. */
  readonly events?: readonly EventType<unknown>[];
  readonly capacity?: number;
}

/** What `explore` takes besides the game. */
export interface ExploreOptions<State, Input, Options> extends SearchOptions<State, Input> {
  readonly goal: (world: ReadonlyWorld<State>) => boolean;
  /** The most to simulate: 2,000,000 by default. */
  readonly ticks?: number;
  /** The `options` for the game's `setup`. */
  readonly options?: Options;
  /** Once it has found a way, it looks for a place from which there is none. */
  readonly deadEnds?: boolean;
  /** Called now and then with the ticks so far. */
  readonly onProgress?: (ticks: number) => void;
}

/** What `explore` found. */
export interface Exploration extends Coverage {
  /** A short way to the goal. None if it found no way, which is no proof that there is none. */
  readonly replay?: Replay;
  /** The ticks that it had simulated when it first came to the goal. */
  readonly foundAfter?: number;
  /** With `deadEnds`: a way to a place from which it found none to the goal, though the game was not lost. */
  readonly deadEnd?: Replay;
  /** How many different places it came to. */
  readonly places: number;
  /** Where it went, in text. */
  readonly map: string;
  /** Repeats it exactly. It is the world's seed too. */
  readonly seed: number;
}

/**
 * Plays until `goal` holds, or `ticks` have been simulated in all. It keeps a way to each new kind of place, and goes on
 * from the rarest. If a system throws, it throws a `CheckFailure`.
 */
export function explore<State, Input, Options>(
  game: Game<State, Input, Options>,
  settings: ExploreOptions<NoInfer<State>, NoInfer<Input>, NoInfer<Options>>,
): Exploration {
  checkKeys("explore", settings, [...SEARCH_KEYS, "ticks", "options", "deadEnds", "onProgress"]);
  checkFunction("explore: goal", settings.goal);
  const { outcome, failure } = survey("explore", game as Game, settings as Survey);
  if (failure) throw failure;
  return outcome;
}
