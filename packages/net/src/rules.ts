import type { ReadonlyWorld } from "carom";
import {
  ByteWriter,
  badInput,
  checkFunction,
  checkWhole,
  copyJson,
  type GameInfo,
  type InputLayout,
  layoutFor,
  MAX_PLAYERS,
  type Sample,
} from "../../core/src/internal.ts";
import { copyInput } from "./inputs.ts";
import { acceptLike } from "./like-idle.ts";
import { type InputCodec, writeInput } from "./wire/input-codec.ts";
import { codecFor } from "./wire/packed-codec.ts";

/**
 * What makes a game an online one. `Input` is one seat's input; the game's own is an array of them. For a game that
 * declares its `input` and `players`, all but `isOver` follow from those.
 */
export interface OnlineRules<State = unknown, Input = unknown> {
  /** How many seats there are: up to 32. */
  readonly players: number;
  /** The input of a seat that is empty, or has been silent for two seconds. */
  readonly idle: Input;
  /** Stands in for an input that has not come, given the last. Leave out its taps. Without it, a gap is `idle`. */
  readonly guess?: (last: Input) => Input;
  /** Whether the rules can take this input. Without it, one must have the keys and the types that `idle` has. */
  readonly accept?: (input: Input) => boolean;
  /** Asked after each tick. Once it says yes the match is over, and every client stops at that tick. */
  readonly isOver?: (world: ReadonlyWorld<State>) => boolean;
}

/** The keys of `OnlineRules`. Both sides take them all, so that one object can be spread into each. */
export const RULE_KEYS = ["players", "idle", "guess", "accept", "isOver"] as const;

type Given = { readonly [Key in (typeof RULE_KEYS)[number]]?: unknown };

/** How both sides treat a seat's inputs. They must agree, or each guess of a client's would be wrong. */
export interface InputRules {
  readonly codec: InputCodec;
  /** Of a seat that is empty or silent. */
  readonly empty: unknown;
  /** Of a player who does nothing. */
  readonly idle: unknown;
  /** What stands in for the input after `last`. */
  guess(last: unknown): unknown;
  /** A player's sample, as the host will have it. */
  take(sample: unknown): unknown;
  /** A row that a game's systems may change. */
  lend(row: readonly unknown[]): readonly unknown[];
}

/** A host's rules, with nothing left to a default. */
export interface HostRules extends InputRules {
  readonly players: number;
  accept(input: unknown): boolean;
}

/** Checks those that are given, whether or not this side uses them. */
export function checkRules(caller: string, rules: Given): void {
  if (rules.players !== undefined) checkWhole(`${caller}: players`, rules.players, 1, MAX_PLAYERS);
  for (const key of ["guess", "accept", "isOver"] as const) {
    if (rules[key] !== undefined) checkFunction(`${caller}: ${key}`, rules[key]);
  }
}

export function hostRules(caller: string, game: GameInfo, given: Given): HostRules {
  const { players = game.players } = given as Partial<OnlineRules>;
  if (game.input && players !== game.players) {
    throw badInput(`${caller}: players`, `the number that defineGame was given, which is ${game.players}`, players);
  }
  checkWhole(`${caller}: players`, players, 1, MAX_PLAYERS);
  const empty = copyJson(`${caller}: idle`, given.idle === undefined && game.input ? null : given.idle);
  const rules = inputRules(caller, game, given, empty);
  // This refuses one that is too deep to send.
  writeInput(new ByteWriter(), empty);
  const own = given.accept as OnlineRules["accept"];
  const accept = own
    ? (input: unknown): boolean => (game.input && input === null) || own(copyInput(input))
    : game.input
      ? (): boolean => true
      : acceptLike(caller, empty);
  return { ...rules, players: players as number, accept };
}

/** A client has `empty` from the host. */
export function inputRules(caller: string, game: GameInfo, given: Given, empty: unknown): InputRules {
  const layout = layoutFor(game);
  const rules = layout ? declaredRules(layout, empty) : jsonRules(empty);
  const own = given.guess as OnlineRules["guess"];
  if (!own) return rules;
  const guess = (last: unknown): unknown =>
    layout && last === null ? null : rules.take(copyJson(`${caller}: guess's result`, own(copyInput(last as object))));
  return { ...rules, guess };
}

function declaredRules(layout: InputLayout, empty: unknown): InputRules {
  const idle = layout.fit(empty ?? layout.idle());
  return {
    codec: codecFor(layout),
    empty: empty && idle,
    idle,
    guess: (last) => layout.guess(last as Sample),
    take: (sample) => (sample === null ? idle : layout.fit(sample)),
    // Systems get a copy from `step`.
    lend: (row) => row,
  };
}

function jsonRules(idle: unknown): InputRules {
  return {
    codec: codecFor(undefined),
    empty: idle,
    idle,
    guess: () => idle,
    take: (sample) => copyJson("client.update: sample's result", sample),
    lend: copyInput,
  };
}
