import type { Game, WorldOptions } from "carom";
import { createHost, type OnlineRules } from "carom/net";
import { checkFunction, checkOptions } from "../../../core/src/internal.ts";
import { checkRules, RULE_KEYS } from "../../../net/src/internal.ts";
import { type CustomRoomRules, customRoom, type GameRoom } from "./custom-room.ts";

/** What `rollbackRoom` takes besides the game: a host's rules, and what its worlds are made with. */
export interface RollbackRoomRules<State, Input, Options>
  extends Partial<OnlineRules<State, Input>>,
    Omit<WorldOptions<Options>, "seed">,
    Pick<CustomRoomRules, "minPlayers"> {
  /** A room needs it: without it, one player could end everyone's match with an input that a rule throws on. */
  readonly accept?: (input: Input) => boolean;
}

/** A room for any game whose input is an array, with one entry a seat. Each match has a host, and a new seed. */
export function rollbackRoom<State, Input, Options>(
  game: Game<State, Input[], Options>,
  rules: RollbackRoomRules<NoInfer<State>, NoInfer<Input>, NoInfer<Options>>,
): GameRoom {
  checkOptions("rollbackRoom", rules, [...RULE_KEYS, "options", "capacity", "minPlayers"]);
  checkRules("rollbackRoom", rules);
  if (!game?.input) checkFunction("rollbackRoom: accept", rules.accept);
  const { minPlayers, ...hosting } = rules;
  // A mistake in the rules shows now, and not when two people have come to play.
  const { world } = createHost(game, { ...hosting, send() {} });
  return customRoom(world.game, {
    players: rules.players ?? (game.players as number),
    minPlayers,
    start: ({ seed, send }) => createHost(game, { ...hosting, seed, send }),
  });
}
