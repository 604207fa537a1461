// Why a player could not get in, or was put out, in words that are fit for them.
import { CloseCode, ErrorCode } from "@colyseus/sdk";
import { messageOf } from "../../core/src/internal.ts";

/** The statuses of the refusals that our own server words itself. */
const OUR_OWN = [409, 429, 503];

export const FULL = "That room is full. A player who has lost their connection keeps their seat for a minute.";
export const NO_ANSWER = "The server does not answer. Check your connection, or try again later.";

export function whyNotJoined(error: unknown): string {
  const [{ code } = {}, message] = [error as { code?: number } | undefined, messageOf(error)];
  if (/locked|already full/.test(message)) return FULL;
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) return "No room has that code. It may have closed, or be mistyped.";
  if (code === ErrorCode.MATCHMAKE_NO_HANDLER) return "The server does not have this game.";
  return OUR_OWN.includes(code ?? 0) && message.endsWith(".") ? message : NO_ANSWER;
}

export function whyLeft(code: number): string {
  return code === CloseCode.WITH_ERROR
    ? "The server closed this connection. The game may be open in another tab, or have sent too much."
    : "The connection was lost, and could not be made again.";
}
