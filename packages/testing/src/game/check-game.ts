import { defineGame, type Game, type ReadonlyWorld } from "carom";
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { badInput, checkFunction, isRecord } from "../../../core/src/internal.ts";
import { tickInput } from "../arbitraries/declared-input.ts";
import { DEFAULT_TICKS } from "../arbitraries/input-sequence.ts";
import { checkArbitrary, checkCount, checkKeys, checkSwitches } from "../check-options.ts";
import { Dealer } from "../draw.ts";
import { type Coverage, Witness } from "../explore/coverage.ts";
import type { SearchOptions } from "../explore/explore.ts";
import { seeTick } from "../explore/referee.ts";
import { checkSearchOptions, SEARCH_KEYS } from "../explore/survey.ts";
import { checkDeeply, usualTicks } from "./check-deeply.ts";
import { failureOf } from "./failure.ts";
import { dealInputs } from "./inputs.ts";
import { plainCase } from "./shrink.ts";
import { type Invariants, namedInvariants, type Rules, runTrial } from "./trial.ts";

// Every host of fast-check has this.
declare const console: { log(text: string): void };

/** What `checkGame` takes besides the game. */
export interface GameCheckOptions<State, Input, Options> extends SearchOptions<State, Input> {
  /** Checked after every tick. Give them by name, or as a list of named functions. */
  readonly invariants?: Invariants<State, Input>;
  /** The `options` for the game's `setup`. */
  readonly options?: Arbitrary<Options>;
  /** By name, what play must come to at least once, such as the last level. */
  readonly reaches?: Readonly<Record<string, (world: ReadonlyWorld<State>) => boolean>>;
  /** When the game is won. It must be possible to win, and no dead end may be found. */
  readonly goal?: (world: ReadonlyWorld<State>) => boolean;
  /** How many ticks to explore for, or `false` for none. By default a few seconds' worth, or up to 2,000,000 for `reaches` or a `goal`. */
  readonly explore?: number | boolean;
  /** It prints nothing. */
  readonly quiet?: boolean;
  /** How many games to play at random: 30 by default. */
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

const KEYS = [
  "invariants",
  "options",
  "runs",
  "ticks",
  "deterministic",
  "resumes",
  "rewinds",
  "explore",
  "reaches",
  "quiet",
];

/**
 * Plays the game at random from its start, and then explores it. If an invariant breaks, a system throws, or the game is
 * not deterministic, or goes another way after a restore or a rewind, it throws a `CheckFailure` with the shortest run that
 * it can find, and saves that as a replay. Otherwise it prints how far it got, and returns that.
 */
export function checkGame<State, Input, Options>(
  game: Game<State, Input, Options>,
  options?: GameCheckOptions<NoInfer<State>, NoInfer<Input>, NoInfer<Options>>,
): Coverage;
export function checkGame(game: Game, settings: GameCheckOptions<unknown, unknown, unknown> = {}): Coverage {
  checkSettings(settings);
  const {
    inputs = tickInput(defineGame(game)),
    options,
    runs = 30,
    ticks = DEFAULT_TICKS,
    goal,
    lost,
    place,
  } = settings;
  const { capacity, deterministic = true, resumes = true, rewinds = resumes, reaches = {} } = settings;
  const [dealer, witness] = [new Dealer(settings.seed), new Witness(game.components, settings.events)];
  const invariants = namedInvariants("checkGame", settings.invariants ?? []);
  const terms = { invariants, witness, goal, lost, unmet: new Map(Object.entries(reaches)) };
  let looksBack = false;
  const rules: Rules<unknown, unknown, unknown> = {
    ...{ game, capacity, deterministic, resumes, rewinds, invariants },
    onTick(world, hasLookedBack): void {
      looksBack ||= hasLookedBack;
      witness.ticks++;
      witness.seeState(world);
      seeTick(terms, world);
    },
  };

  const dealWorld = (run: number): { seed: number; options: fc.Value<unknown> | undefined } => ({
    seed: dealer.deal(fc.noBias(fc.nat()), run).value,
    options: options && dealer.deal(options, run),
  });
  for (let run = 0; run < runs; run++) {
    const trial = { ...dealWorld(run), inputs: dealInputs(dealer, inputs, ticks, run) };
    const fault = runTrial(rules, plainCase(trial));
    if (fault) throw failureOf(rules, { trial, fault }, { inputs, options, dealer }, settings);
  }
  const dealt = dealWorld(runs);
  const world = { seed: dealt.seed, options: dealt.options?.value, capacity };
  const plan = { ...terms, game, world, dealer, place, inputs: settings.inputs };
  const coverage = checkDeeply(plan, rules, settings, usualTicks(runs * ticks, witness.entities, looksBack));
  if (!settings.quiet) console.log(coverage.summary);
  return coverage;
}

function checkSettings(settings: GameCheckOptions<unknown, unknown, unknown>): void {
  checkKeys("checkGame", settings, [...SEARCH_KEYS, ...KEYS]);
  checkSearchOptions("checkGame", settings);
  checkSwitches("checkGame", settings, ["deterministic", "resumes", "rewinds", "quiet"]);
  const { options, explore = true, reaches = {} } = settings;
  for (const name of ["runs", "ticks"] as const)
    if (settings[name] !== undefined) checkCount(`checkGame: ${name}`, settings[name]);
  if (typeof explore !== "boolean") checkCount("checkGame: explore", explore);
  if (options !== undefined) checkArbitrary("checkGame: options", options);
  if (!isRecord(reaches)) throw badInput("checkGame: reaches", "functions by name", reaches);
  for (const [name, condition] of Object.entries(reaches)) checkFunction(`checkGame: reaches[${name}]`, condition);
  for (const name of explore ? [] : (["goal", "lost", "place"] as const))
    if (settings[name]) throw badInput(`checkGame: ${name}`, "none, as explore is false", settings[name]);
}
