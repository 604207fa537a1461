// What a room and its players say to each other, around the bytes of a match.

/** Changes when a message here does. */
export const ROOM_VERSION = 2;

/** Bytes, either way: the match's own. Those to the room are in bundles. */
export const MATCH = 0;
/** Bytes, to a player: the replay, when a match has ended in any way. */
export const REPLAY = 1;
/** To a player: a `Lobby` and their `ticket`, whenever it changes. It comes before the first bytes of a match. */
export const LOBBY = 2;
/** To a player: why they are about to be disconnected, in words. The rest of a replay may follow. */
export const FAREWELL = 3;
/** To the room: a `Wish`. */
export const WISH = 4;
/** Bytes, to a player: a piece of a large message, or of none, to see whether they are there. */
export const PIECE = 5;
/** To the room: the mark of a piece that has come. */
export const RECEIPT = 6;
/** To a player: for how many milliseconds to gather the match's messages into one bundle. At first it is 0. */
export const HOLD = 7;

/** Of one message from a player, and of one request to the matchmaker. */
export const MAX_MESSAGE_BYTES = 2048;
export const MAX_NAME_LENGTH = 20;
/** A room sends something at least this often, and either end gives up a connection that is silent for four times that. */
export const HEARTBEAT_MS = 2000;
export const SILENT_HEARTBEATS = 4;
/** How long a seat is held after a lost connection. */
export const HELD_MS = 60_000;
/** How long a room waits for its maker, before any match, while they are away to send the link. */
export const INVITATION_MS = 15 * 60_000;

/** How the server's own words for a player begin, which tells them from an error of Colyseus's or of a proxy's. */
export const REFUSAL = "Carom: ";
/** The same, before the address of another process that the request is for. */
export const ELSEWHERE = "Carom, at: ";
/** The status of a refusal that it is no use to try again. */
export const FINAL = 409;
export const NO_ROOM = "No room has that code. It may have closed, or be mistyped.";
export const NO_GAME = "The server does not have this game.";

/** What a player sends to create a room or to join one. */
export interface Hello {
  readonly protocol: number;
  readonly game: string;
  readonly version: number;
  readonly revision: number;
  readonly name: string;
  /** It takes its seat back, even from a connection that is still open. */
  readonly ticket?: string;
  /** Of the browser's other tabs. One of these takes its seat back only if nobody is in it. */
  readonly spareTickets?: readonly string[];
  /** How many processes have passed it on. */
  readonly hops?: number;
}

/** One of the values that a room's leader can choose from. */
export type OptionValue = string | number | boolean;

/** What a player asks of the room. */
export interface Wish {
  readonly ready?: boolean;
  readonly name?: string;
  readonly watching?: boolean;
  readonly options?: Readonly<Record<string, OptionValue>>;
}

/** A player in a room. */
export interface Member {
  /** As they typed it, tidied. Show it only as text. */
  readonly name: string;
  readonly ready: boolean;
  /** False while their seat is held for them, after a lost connection. */
  readonly connected: boolean;
  /** They are in the present match, or were in the one that is over. One who is not waits for the next. */
  readonly playing: boolean;
}

/** How a match came out. */
export interface MatchResult {
  /** Their seats. There is none in a draw, or if all have lost. */
  readonly winners: readonly number[];
  /** By seat. */
  readonly scores?: readonly number[];
}

/** Who is in a room, and what they are doing. */
export interface Lobby {
  /** A match starts when all are ready, and there are enough of them. So does a rematch. */
  readonly phase: "waiting" | "playing" | "over";
  /** Counts the matches that have been started. */
  readonly round: number;
  /** Whole seconds, during a count-in. */
  readonly startsIn: number | null;
  readonly minPlayers: number;
  /** By seat. */
  readonly members: readonly (Member | null)[];
  /** This player's, or −1 for a spectator. */
  readonly seat: number;
  /** By seat, who has played in the present match, or in the one that is over. One who has left is still here. */
  readonly names: readonly (string | null)[];
  /** Their names. */
  readonly spectators: readonly string[];
  readonly maxSpectators: number;
  /** This player chooses the options, as they made the room or have been in it longest. */
  readonly isLeader: boolean;
  /** By name, the values that each option may have, and the one that it has. */
  readonly choices: Readonly<Record<string, readonly OptionValue[]>>;
  readonly options: Readonly<Record<string, OptionValue>>;
  /** The match is over only because all its players have left. */
  readonly isAbandoned: boolean;
  /** Once a match is over, if its room can tell. */
  readonly result: MatchResult | null;
}

/** Colyseus puts it in an address, so it has only the plainest characters. */
export function roomTypeOf(game: string): string {
  return game.replace(/[^a-z0-9]/gi, "-");
}
