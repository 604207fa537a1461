import { defineGame, type Game } from "carom";
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { badInput, checkFunction } from "../../../core/src/internal.ts";
import { tickInput } from "../arbitraries/declared-input.ts";
import { DEFAULT_TICKS } from "../arbitraries/input-sequence.ts";
import { CheckFailure } from "../check-failure.ts";
import { type CheckOptions, checkArbitrary, checkCount, checkKeys, checkSwitches } from "../check-options.ts";
import { Dealer } from "../draw.ts";
import { dealInputs, describeInputs } from "./inputs.ts";
import { type Failing, plainCase, shrink } from "./shrink.ts";
import { type Invariant, type Rules, rulesFor, runTrial } from "./trial.ts";

/** What `checkGame` takes besides the game. */
export interface GameCheckOptions<State, Input, Options> extends CheckOptions {
  /** One tick's input, as JSON data. Leave it out for a game that declares its `input`, or takes none. */
  readonly inputs?: Arbitrary<Input>;
  /** Checked after every tick. Give them by name, or as a list of named functions. */
  readonly invariants?: Readonly<Record<string, Invariant<State, Input>>> | readonly Invariant<State, Input>[];
  /** The `options` for the game's `setup`. */
  readonly options?: Arbitrary<Options>;
  readonly capacity?: number;
  /** How many games to play: 30 by default. */
  readonly runs?: number;
  /** How long each is: 400 by default. */
  readonly ticks?: number;
  /** Check that two worlds with one seed and the same inputs stay the same. True by default. */
  readonly deterministic?: boolean;
  /** Check that the game goes on the same from a snapshot, in a fresh world. True by default. */
  readonly resumes?: boolean;
  /** Check that ticks come out the same when they are run again after a `rewind`. As `resumes`, by default. */
  readonly rewinds?: boolean;
}

const KEYS = ["inputs", "invariants", "options", "capacity", "runs", "ticks", "deterministic", "resumes", "rewinds"];

/**
 * Plays the game with generated seeds and inputs. If an invariant breaks, a system throws, or the game
 * is not deterministic, or goes another way after a restore or a rewind, it throws a `CheckFailure` with the shortest run that it
 * can find, and saves that as a replay.
 */
export function checkGame<State, Input, Options>(
  game: Game<State, Input, Options>,
  settings: GameCheckOptions<NoInfer<State>, NoInfer<Input>, NoInfer<Options>> = {},
): void {
  checkKeys("checkGame", settings, KEYS);
  checkSwitches("checkGame", settings, ["deterministic", "resumes", "rewinds"]);
  const {
    inputs = tickInput(defineGame(game)) as Arbitrary<Input>,
    options,
    runs = 30,
    ticks = DEFAULT_TICKS,
  } = settings;
  checkCount("checkGame: runs", runs);
  checkCount("checkGame: ticks", ticks);
  checkArbitrary("checkGame: inputs", inputs);
  if (options !== undefined) checkArbitrary("checkGame: options", options);
  const { capacity, deterministic = true, resumes = true, rewinds = resumes } = settings;
  const rules = {
    game,
    capacity,
    deterministic,
    resumes,
    rewinds,
    invariants: namedInvariants(settings.invariants ?? []),
  };

  const dealer = new Dealer(settings.seed);
  for (let run = 0; run < runs; run++) {
    const trial = {
      seed: dealer.deal(fc.noBias(fc.nat()), run).value,
      options: options && dealer.deal(options, run),
      inputs: dealInputs(dealer, inputs, ticks, run),
    };
    const fault = runTrial(rules, plainCase(trial));
    if (!fault) continue;
    const narrowed = rulesFor(rules, fault);
    const smallest = shrink({ trial, fault }, { inputs, options, dealer }, (smaller) => runTrial(narrowed, smaller));
    throw report(game.name, smallest, dealer.seed, settings);
  }
}

function namedInvariants<State, Input>(
  given: NonNullable<GameCheckOptions<State, Input, unknown>["invariants"]>,
): Rules<State, Input, unknown>["invariants"] {
  if (typeof given !== "object") throw badInput("checkGame: invariants", "an object or a list of functions", given);
  return Object.entries(given).map(([key, holds]) => {
    checkFunction(`checkGame: invariants[${key}]`, holds);
    return [Array.isArray(given) ? holds.name || `invariants[${key}]` : key, holds];
  });
}

function report<Input, Options>(
  name: string,
  { trial, fault }: Failing<Input, Options>,
  seed: number,
  settings: CheckOptions,
): CheckFailure {
  const { options, inputs } = plainCase(trial);
  const note = `${name} ${fault.what} in tick ${fault.ticks}.`;
  const details = [
    ...fault.details,
    `world: seed ${trial.seed}${options === undefined ? "" : `, options ${JSON.stringify(options)}`}`,
    `inputs: ${describeInputs(inputs)}`,
  ];
  return new CheckFailure({ ...fault.recording.replay(), note }, details, seed, settings, fault.cause);
}
