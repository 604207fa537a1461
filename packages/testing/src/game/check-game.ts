import type { Game } from "carom";
import fc, { type Arbitrary } from "fast-check";
import { DEFAULT_TICKS, inputSequence } from "../arbitraries/input-sequence.ts";
import { CheckFailure, type CheckOptions, checkCount, checkKeys } from "../check-failure.ts";
import { type Failing, shrink } from "./shrink.ts";
import { type Invariant, type Rules, rulesFor, runTrial } from "./trial.ts";

/** What `checkGame` takes besides the game. */
export interface GameCheckOptions<State, Input, Options> extends CheckOptions {
  /** One tick's input, as JSON data. Leave it out for a game that takes none. */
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
}

const KEYS = ["inputs", "invariants", "options", "capacity", "runs", "ticks", "deterministic", "resumes"];
const MAX_RUNS_SHOWN = 12;

/**
 * Plays the game with generated seeds and inputs. If an invariant breaks, a system throws, or the game
 * is not deterministic or does not resume, it throws a `CheckFailure` with the shortest run that it
 * can find, and saves that as a replay.
 */
export function checkGame<State, Input, Options>(
  game: Game<State, Input, Options>,
  settings: GameCheckOptions<NoInfer<State>, NoInfer<Input>, NoInfer<Options>> = {},
): void {
  checkKeys("checkGame", settings, KEYS);
  const { inputs = fc.constant(undefined as Input), options, runs = 30, ticks = DEFAULT_TICKS } = settings;
  checkCount("checkGame: runs", runs);
  checkCount("checkGame: ticks", ticks);
  checkArbitrary("inputs", inputs);
  if (options !== undefined) checkArbitrary("options", options);
  const { capacity, deterministic = true, resumes = true } = settings;
  const rules = { game, capacity, deterministic, resumes, invariants: namedInvariants(settings.invariants ?? []) };

  const seed = settings.seed ?? fc.readConfigureGlobal().seed ?? Math.floor(Math.random() * 1e9);
  const cases = fc.record({
    seed: fc.noBias(fc.nat()),
    options: options ?? fc.constant(undefined),
    inputs: inputSequence(inputs, { maxTicks: ticks }).map((drawn) => repeatTo(drawn, ticks)),
  });
  for (const trial of fc.sample(cases, { seed, numRuns: runs })) {
    const fault = runTrial(rules, trial);
    if (!fault) continue;
    const narrowed = rulesFor(rules, fault);
    const smallest = shrink({ trial, fault }, { inputs, options, seed }, (smaller) => runTrial(narrowed, smaller));
    throw report(game.name, smallest, seed, settings);
  }
}

function checkArbitrary(name: string, arbitrary: unknown): void {
  if (typeof (arbitrary as Partial<Arbitrary<unknown>> | null)?.generate === "function") return;
  throw new TypeError(
    `checkGame: ${name}: expected a fast-check arbitrary, such as fc.constant(…), got a plain value.`,
  );
}

function namedInvariants<State, Input>(
  given: NonNullable<GameCheckOptions<State, Input, unknown>["invariants"]>,
): Rules<State, Input, unknown>["invariants"] {
  if (typeof given !== "object")
    throw new TypeError("checkGame: invariants: expected an object or a list of functions.");
  return Object.entries(given).map(([key, holds]) => {
    if (typeof holds !== "function")
      throw new TypeError(`checkGame: invariants[${key}]: expected a function, got ${holds}.`);
    return [Array.isArray(given) ? holds.name || `invariants[${key}]` : key, holds];
  });
}

/** Every run is full length: a longer one tests all that a shorter one would. */
function repeatTo<T>(items: readonly T[], length: number): T[] {
  return Array.from({ length }, (_, index) => items[index % items.length]);
}

function report<Input, Options>(
  name: string,
  { trial, fault }: Failing<Input, Options>,
  seed: number,
  settings: CheckOptions,
): CheckFailure {
  const note = `${name} ${fault.what} in tick ${fault.ticks}.`;
  const details = [
    ...fault.details,
    `world: seed ${trial.seed}${trial.options === undefined ? "" : `, options ${JSON.stringify(trial.options)}`}`,
    `inputs: ${describeInputs(trial.inputs)}`,
  ];
  return new CheckFailure({ ...fault.recording.replay(), note }, details, seed, settings, fault.cause);
}

/** As runs: `3 × {"fire":false}, {"fire":true}`. */
function describeInputs(inputs: readonly unknown[]): string {
  const runs: { text: string; count: number }[] = [];
  for (const text of inputs.map((input) => JSON.stringify(input) ?? "none")) {
    if (runs.at(-1)?.text === text) runs[runs.length - 1].count++;
    else runs.push({ text, count: 1 });
  }
  const shown = runs.slice(0, MAX_RUNS_SHOWN).map(({ text, count }) => (count > 1 ? `${count} × ${text}` : text));
  return shown.join(", ") + (runs.length > shown.length ? `, and ${runs.length - shown.length} more changes` : "");
}
