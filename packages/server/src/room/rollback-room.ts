import type { Game, ReadonlyWorld, WorldOptions } from "carom";
import { createHost, type Host, type OnlineRules } from "carom/net";
import { badInput, checkFunction, checkOptions, isRecord } from "../../../core/src/internal.ts";
import { checkRules, type Lobby, type MatchResult, RULE_KEYS } from "../../../net/src/internal.ts";
import { checkChoices, firstOptions } from "./choices.ts";
import { customRoom, type GameRoom, LOBBY_KEYS } from "./custom-room.ts";
import type { CustomRoomRules, Referee } from "./referee.ts";

/** What `rollbackRoom` takes besides the game: a host's rules, what its worlds are made with, and its lobby's rules. */
export interface RollbackRoomRules<State, Input, Options>
  extends Partial<OnlineRules<State, Input>>,
    Omit<WorldOptions<Options>, "seed">,
    Pick<CustomRoomRules, (typeof LOBBY_KEYS)[number]> {
  /** A game that does not declare its input needs it, or one player could send what a rule throws on. */
  readonly accept?: (input: Input) => boolean;
  /** Says who has won, for the lobby's result card, once `isOver` has said yes. */
  readonly result?: (world: ReadonlyWorld<State>) => MatchResult;
}

/**
 * A room for any game whose input is an array, with one entry a seat. Each match has a host, and a new seed. What is
 * chosen from `choices` is added to `options`.
 */
export function rollbackRoom<State, Input, Options>(
  game: Game<State, Input[], Options>,
  rules: RollbackRoomRules<NoInfer<State>, NoInfer<Input>, NoInfer<Options>> = {},
): GameRoom {
  checkOptions("rollbackRoom", rules, [...RULE_KEYS, "options", "capacity", ...LOBBY_KEYS, "result"]);
  checkRules("rollbackRoom", rules);
  const { minPlayers, spectators, countIn, choices = {}, result, ...hosting } = rules;
  if (!game?.input) checkFunction("rollbackRoom: accept", rules.accept);
  if (result !== undefined) checkFunction("rollbackRoom: result", result);
  checkChoices("rollbackRoom: choices", choices);
  if (rules.choices && !isRecord(rules.options ?? {})) {
    throw badInput("rollbackRoom: options", "an object, which the choices can be added to", rules.options);
  }

  function host(chosen: Lobby["options"], seed: string, send: (seat: number, bytes: Uint8Array) => void): Host<State> {
    const options = rules.choices ? ({ ...rules.options, ...chosen } as Options) : rules.options;
    return createHost(game, { ...hosting, options, seed, send }) as Host<State>;
  }

  // A mistake in the rules shows now, and not when two people have come to play.
  const first = firstOptions(choices);
  const others = Object.entries(choices).flatMap(([name, values]) =>
    values.map((value) => ({ ...first, [name]: value })),
  );
  const tickRates = [first, ...others].map((chosen) => host(chosen, "", () => {}).world.game.tickRate);
  return customRoom(
    { ...game, tickRate: Math.max(...tickRates) },
    {
      players: rules.players ?? (game.players as number),
      minPlayers,
      spectators,
      countIn,
      choices,
      start({ seed, options, send }): Referee {
        const referee = host(options, seed, send);
        return Object.assign(referee, { result: () => result?.(referee.world as ReadonlyWorld<State>) });
      },
    },
  );
}
