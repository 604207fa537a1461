import { type Room, ServerError } from "@colyseus/core";
import { ENGINE_REVISION } from "carom";
import {
  checkFunction,
  checkName,
  checkOptions,
  checkWhole,
  isRecord,
  MAX_PLAYERS,
  show,
} from "../../../core/src/internal.ts";
import { FINAL, REFUSAL, ROOM_VERSION, roomTypeOf } from "../../../net/src/internal.ts";
import { checkColyseus } from "../colyseus-version.ts";
import { MAX_ROOM_SPECTATORS } from "../limits.ts";
import { checkChoices } from "./choices.ts";
import { type GameName, MatchRoom } from "./match-room.ts";
import type { CustomRoomRules } from "./referee.ts";

/** A class of Colyseus room, for `attachRooms` or for the `define` of a Colyseus server of your own. */
export type GameRoom = (new () => Room) & {
  /** The name to define it under. */
  readonly roomType: string;
};

/** The rules of a room that are not about its referee. */
export const LOBBY_KEYS = ["minPlayers", "spectators", "countIn", "choices"] as const;

/** A room with a code, a lobby, held seats and rematches, around a referee of your own. */
export function customRoom(game: GameName, rules: CustomRoomRules): GameRoom {
  checkColyseus();
  checkName("customRoom: the game's name", game?.name);
  checkOptions("customRoom", rules, ["players", ...LOBBY_KEYS, "start"]);
  const { players, minPlayers = players, spectators = 0, countIn = 0, choices = {}, start } = rules;
  checkWhole("customRoom: players", players, 1, MAX_PLAYERS);
  checkWhole("customRoom: minPlayers", minPlayers, 1, players);
  checkWhole("customRoom: spectators", spectators, 0, MAX_ROOM_SPECTATORS);
  checkWhole("customRoom: countIn", countIn, 0, 60);
  checkChoices("customRoom: choices", choices);
  checkFunction("customRoom: start", start);
  const checked = { players, minPlayers, spectators, countIn, choices: structuredClone(choices), start };
  return class extends MatchRoom {
    static readonly roomType = roomTypeOf(game.name);

    /** Colyseus asks this before it makes a room or lets anyone into one. */
    static override async onAuth(_token: string, hello: unknown): Promise<boolean> {
      const refusal = refusalOf(game, isRecord(hello) ? hello : {});
      if (refusal) throw new ServerError(FINAL, REFUSAL + refusal);
      return true;
    }

    constructor() {
      super(game, checked);
    }
  };
}

function refusalOf({ name, version }: GameName, hello: Record<string, unknown>): string | undefined {
  if (hello.game !== name)
    return `That code is for a room of another game. Open ${name.split("/")[0]}, and join it there.`;
  const editions = [
    ["rules", version, hello.version],
    ["engine revision", ENGINE_REVISION, hello.revision ?? 1],
    ["protocol", ROOM_VERSION, hello.protocol],
  ];
  const [what, expected, got] = editions.find(([, own, theirs]) => own !== theirs) ?? [];
  if (what === undefined) return undefined;
  return `The server has another version of this game: its ${what} ${expected}, against ${show(got)} here. Reload the page.`;
}
