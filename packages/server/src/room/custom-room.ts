import { type Room, ServerError } from "@colyseus/core";
import type { Replay } from "carom";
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
import { ROOM_VERSION, roomTypeOf } from "../../../net/src/internal.ts";
import { MatchRoom } from "./match-room.ts";

/** Runs one match on the server. A `Host` is one; a game with secrets has its own. */
export interface Referee {
  /** Once it is true, the players are sent the replay and offered a rematch. */
  readonly over: boolean;
  /** A player has come, or come back, perhaps after the end. Send them all that they may know. */
  join(seat: number): unknown;
  /** A player has gone, but their seat may be held for them. */
  leave(seat: number): void;
  /** After `leave`, once the seat is given up for good. Whoever joins it next may be anyone who has the code. */
  vacate?(seat: number): void;
  /** Throw a `FormatError` to refuse the bytes and drop that player. Any other error ends the room. */
  receive(seat: number, bytes: Uint8Array): void;
  /** Called 60 times a second, with the time in milliseconds. */
  update(now: number): void;
  replay(): Replay;
}

/** What `customRoom` takes besides the game. */
export interface CustomRoomRules {
  /** How many seats there are. */
  readonly players: number;
  /** How many it takes to start: all, by default. The rest may join later. */
  readonly minPlayers?: number;
  /** Begins a match. The seed is secret, and too long to be found by trying. */
  readonly start: (match: { readonly seed: string; send(seat: number, bytes: Uint8Array): void }) => Referee;
}

/** A class of Colyseus room, for `attachRooms` or for the `define` of a Colyseus server of your own. */
export type GameRoom = (new () => Room) & {
  /** The name to define it under. */
  readonly roomType: string;
};

/** As much of a game as a room needs. */
export interface GameName {
  readonly name: string;
  readonly version: number;
  readonly tickRate: number;
}

const CONFLICT = 409;

/** A room with a code, a lobby, held seats and rematches, around a referee of your own. */
export function customRoom(game: GameName, rules: CustomRoomRules): GameRoom {
  checkName("customRoom: the game's name", game?.name);
  checkOptions("customRoom", rules, ["players", "minPlayers", "start"]);
  const { players, minPlayers = players, start } = rules;
  checkWhole("customRoom: players", players, 1, MAX_PLAYERS);
  checkWhole("customRoom: minPlayers", minPlayers, 1, players);
  checkFunction("customRoom: start", start);
  return class extends MatchRoom {
    static readonly roomType = roomTypeOf(game.name);

    /** Colyseus asks this before it makes a room or keeps a seat. */
    static override async onAuth(_token: string, hello: unknown): Promise<boolean> {
      const refusal = refusalOf(game, isRecord(hello) ? hello : {});
      if (refusal) throw new ServerError(CONFLICT, refusal);
      return true;
    }

    constructor() {
      super(game, { players, minPlayers, start });
    }
  };
}

function refusalOf({ name, version }: GameName, hello: Record<string, unknown>): string | undefined {
  if (hello.game !== name) return `That room is for another game: expected ${show(name)}, got ${show(hello.game)}.`;
  const editions = [
    ["rules", version, hello.version],
    ["engine revision", ENGINE_REVISION, hello.revision ?? 1],
    ["protocol", ROOM_VERSION, hello.protocol],
  ];
  const [what, expected, got] = editions.find(([, own, theirs]) => own !== theirs) ?? [];
  if (what === undefined) return undefined;
  return `The server has another version of this game: its ${what} ${expected}, against ${show(got)} here. Reload the page.`;
}
