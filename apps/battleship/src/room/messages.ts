// What crosses the network, as JSON in UTF-8: a move one way, and all that the seat may know the other.
import { FormatError } from "carom";
import * as v from "valibot";
import { type DuelMove, isLegalFleet, isOnBoard, type Sea, type Sight } from "../rules/index.ts";

/** After this long, the referee fires for a player who is there and has not. */
export const TURN_SECONDS = 45;

/** A fleet takes about 170. */
const MAX_MOVE_BYTES = 512;

const CELL = { x: v.pipe(v.number(), v.integer()), y: v.pipe(v.number(), v.integer()) };
const MOVE = v.union([
  v.strictObject({ seat: v.number(), fleet: v.array(v.strictObject({ ...CELL, vertical: v.boolean() })) }),
  v.strictObject({ seat: v.number(), shot: v.strictObject(CELL) }),
]);

/** A player forfeits only by giving up the seat. */
export type SentMove = Exclude<DuelMove, { readonly forfeit: true }>;

export function encodeMove(seat: number, move: SentMove): Uint8Array {
  return encode({ seat, ...move });
}

/** Throws a `FormatError` for what no honest page would send from this seat, at any time. */
export function decodeMove(bytes: Uint8Array, seat: number, sea: Sea): SentMove {
  if (bytes.length > MAX_MOVE_BYTES) {
    throw new FormatError("too-large", `Expected a move of at most ${MAX_MOVE_BYTES} bytes, got ${bytes.length}.`);
  }
  const { success, output } = v.safeParse(MOVE, decode(bytes));
  if (!success) throw new FormatError("damaged", "Expected a fleet or a shot.");
  if (output.seat !== seat) throw new FormatError("damaged", "That move is for another seat.");
  if ("fleet" in output) {
    if (isLegalFleet(output.fleet, sea)) return { fleet: output.fleet };
    throw new FormatError(
      "damaged",
      `Expected a fleet of ${sea.fleet.length} ships, on the board and not overlapping.`,
    );
  }
  if (isOnBoard(output.shot, sea)) return { shot: output.shot };
  throw new FormatError("damaged", "That shot is off the board.");
}

export function encodeSight(sight: Sight): Uint8Array {
  return encode(sight);
}

/** The room has checked that the page has its version of the rules. */
export function decodeSight(bytes: Uint8Array): Sight {
  return decode(bytes) as Sight;
}

function encode(data: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(data));
}

function decode(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new FormatError("unrecognised", "That is not a message of Battleship's.", { cause });
  }
}
