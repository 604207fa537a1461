// What a room and its players say to each other, around the bytes of a match.

/** Changes when a message here does. */
export const ROOM_VERSION = 1;

/** Bytes, either way: the match's own. */
export const MATCH = 0;
/** Bytes, to a player: the replay, when a match has ended in any way. */
export const REPLAY = 1;
/** To a player: a `Lobby`, whenever it changes. It comes before the first bytes of a match. */
export const LOBBY = 2;
/** To a player: why they are about to be disconnected, in words. */
export const FAREWELL = 3;
/** To the room: true or false. */
export const READY = 4;
/** To the room: the player's name. */
export const NAME = 5;

export const MAX_NAME_LENGTH = 20;

/** What a player sends to create a room or to join one. */
export interface Hello {
  readonly protocol: number;
  readonly game: string;
  readonly version: number;
  readonly revision: number;
  readonly name: string;
  /** The seat that they had, if they are coming back too late for it to have been held. */
  readonly seat?: number;
}

/** A player in a room. */
export interface Member {
  /** As they typed it, tidied. Show it only as text. */
  readonly name: string;
  readonly ready: boolean;
  /** False while their seat is held for them, after a lost connection. */
  readonly connected: boolean;
}

/** Who is in a room, and what they are doing. */
export interface Lobby {
  /** A match starts when all are ready, and there are enough of them. So does a rematch. */
  readonly phase: "waiting" | "playing" | "over";
  /** Counts the matches that have been started. */
  readonly round: number;
  readonly minPlayers: number;
  /** By seat. */
  readonly members: readonly (Member | null)[];
  /** This player's. */
  readonly seat: number;
}

/** Colyseus puts it in an address, so it has only the plainest characters. */
export function roomTypeOf(game: string): string {
  return game.replace(/[^a-z0-9]/gi, "-");
}
