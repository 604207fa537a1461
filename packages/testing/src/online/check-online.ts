import { defineGame, type Game } from "carom";
import type { OnlineRules } from "carom/net";
import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";
import { checkRules, hostRules, RULE_KEYS } from "../../../net/src/internal.ts";
import { seatInput } from "../arbitraries/declared-input.ts";
import { DEFAULT_TICKS } from "../arbitraries/input-sequence.ts";
import { CheckFailure } from "../check-failure.ts";
import { type CheckOptions, checkArbitrary, checkCount, checkKeys } from "../check-options.ts";
import { Dealer } from "../draw.ts";
import { describeInputs } from "../game/describe-inputs.ts";
import { dealInputs } from "../game/inputs.ts";
import { playScenario } from "./play-scenario.ts";
import { connection, describeConnection, type Scenario } from "./scenario.ts";
import { shrinkScenario } from "./shrink-scenario.ts";

/** What `checkOnline` takes besides the game: its online rules, as a host has them, and these. */
export interface OnlineCheckOptions<State, Input, Options> extends Partial<OnlineRules<State, Input>>, CheckOptions {
  /** One seat's input for one tick. Leave it out for a game that declares its `input`. */
  readonly inputs?: Arbitrary<Input>;
  /** The `options` for the game's `setup`. */
  readonly options?: Arbitrary<Options>;
  readonly capacity?: number;
  /** How many matches to play: 10 by default. */
  readonly runs?: number;
  /** How long each is, unless `isOver` ends it sooner: 400 by default. */
  readonly ticks?: number;
}

const KEYS = [...RULE_KEYS, "inputs", "options", "capacity", "runs", "ticks"];

/**
 * Plays matches over a simulated network, with generated inputs, delays, stalls, drifting clocks, hidden tabs, drops,
 * reloads and late joins. If a client does not come to the host's world, or needs a snapshot to set it right, or a
 * press does not count exactly once, or a confirmed event is not heard exactly once, or a rule throws, it throws a
 * `CheckFailure` with the smallest match that it can find, and saves that as a replay.
 */
export function checkOnline<State, Input, Options>(
  game: Game<State, Input[], Options>,
  settings: OnlineCheckOptions<NoInfer<State>, NoInfer<Input>, NoInfer<Options>> = {},
): void {
  checkKeys("checkOnline", settings, KEYS);
  checkRules("checkOnline", settings);
  const { input } = defineGame(game);
  const { guess, isOver, options, capacity, runs = 10, ticks = DEFAULT_TICKS } = settings;
  const { inputs = (input && seatInput(input)) as Arbitrary<Input>, accept = (): boolean => true } = settings;
  const rules = { players: settings.players, idle: settings.idle, guess, accept, isOver };
  const { players, idle } = hostRules("checkOnline", game, rules);
  for (const [name, count] of Object.entries({ runs, ticks })) checkCount(`checkOnline: ${name}`, count);
  checkArbitrary("checkOnline: inputs", inputs);
  if (options !== undefined) checkArbitrary("checkOnline: options", options);
  const match = { game, rules, idle: idle as Input, capacity };

  const dealer = new Dealer(settings.seed);
  for (let run = 0; run < runs; run++) {
    const scenario: Scenario<Input, Options> = {
      seed: dealer.deal(fc.noBias(fc.nat()), run).value,
      options: options && dealer.deal(options, run).value,
      ticks,
      players: Array.from({ length: players }, (_, seat) => ({
        ...dealer.deal(connection(seat, ticks), run).value,
        inputs: dealInputs(dealer, inputs, ticks, run).map(({ value }) => value),
      })),
    };
    const fault = playScenario(match, scenario);
    if (!fault) continue;
    const smallest = shrinkScenario({ scenario, fault }, match.idle, (smaller) => playScenario(match, smaller));
    const { what, details, replay, cause } = smallest.fault;
    const story = smallest.scenario.players.map(describeConnection);
    const note = [`${game.name} ${what}, online, by tick ${replay.inputs.length}.`, ...story].join("\n");
    const world = `world: seed ${replay.seed}${options ? `, options ${JSON.stringify(replay.options)}` : ""}`;
    const [heading, ...changes] = describeInputs(replay.inputs, game);
    const lines = [...details, ...story, world, `the host's ${heading}`, ...changes];
    throw new CheckFailure({ ...replay, note }, lines, dealer.seed, settings, cause);
  }
}
