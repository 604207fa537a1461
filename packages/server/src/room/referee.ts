import type { Replay } from "carom";
import type { Lobby, MatchResult } from "../../../net/src/internal.ts";

/** Runs one match on the server. A `Host` is one; a game with secrets has its own. */
export interface Referee {
  /** Once it is true, the players are sent the replay and offered a rematch. */
  readonly over: boolean;
  /** As a recording's. Once it is true the room closes, while the match still has a replay. */
  readonly isFull?: boolean;
  /** A player has come, or come back, perhaps after the end. Within a match, a seat is always the same person's. */
  join(seat: number): unknown;
  /** The same for a spectator, whose number is past the last seat's. Without this, spectators are sent nothing. */
  watch?(spectator: number): unknown;
  /** A player or a spectator has gone, but their place may be held for them. */
  leave(seat: number): void;
  /** After `leave`, once a player has given up their seat, or has been away too long. */
  vacate?(seat: number): void;
  /** Throw a `FormatError` to refuse the bytes and drop that player. Any other error ends the room. */
  receive(seat: number, bytes: Uint8Array): void;
  /** Called 60 times a second, or as few as 20 on a busy server, with the time in milliseconds. */
  update(now: number): void;
  /** For the lobby's result card, once it is over. */
  result?(): MatchResult | undefined;
  replay(): Replay;
}

/** What `customRoom` takes besides the game. */
export interface CustomRoomRules {
  /** How many seats there are. */
  readonly players: number;
  /** How many it takes to start: all, by default. The rest may join later. */
  readonly minPlayers?: number;
  /** How many more may come and watch: none by default, and up to 64. */
  readonly spectators?: number;
  /** Seconds from when all are ready until a match starts: none by default, and up to 60. */
  readonly countIn?: number;
  /** By name, the values that the room's leader may choose from. Each begins as the first in its list. */
  readonly choices?: Lobby["choices"];
  /** Begins a match, with the options that were chosen. The seed is secret, and too long to be found by trying. */
  readonly start: (match: {
    readonly seed: string;
    readonly options: Lobby["options"];
    send(seat: number, bytes: Uint8Array): void;
  }) => Referee;
}
