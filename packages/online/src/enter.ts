import { Client, type Room } from "@colyseus/sdk";
import { messageOf } from "../../core/src/internal.ts";
import { ELSEWHERE, FINAL, type Hello, NO_GAME, NO_ROOM, REFUSAL, roomTypeOf } from "../../net/src/internal.ts";

export const NO_ANSWER = "The server does not answer. Check your connection, or try again later.";
const PATIENCE_MS = 10_000;
const MAX_HOPS = 6;

/** Why a player could not get in, in words that are fit for them. */
export class Refusal extends Error {
  /** It is no use to try again. */
  readonly isFinal: boolean;

  constructor(words: string, isFinal: boolean, cause?: unknown) {
    super(words, { cause });
    this.isFinal = isFinal;
  }
}

export interface Entry {
  readonly room: Room;
  /** The very process that has the room. */
  readonly server: string;
}

/** Makes a room, or joins the one with that code, in whichever process the server names. It rejects with a `Refusal`. */
export async function enter(first: string, hello: Hello, code?: string): Promise<Entry> {
  if (Client.VERSION !== "0.18") throw new Refusal("This page needs version 0.18 of Colyseus's SDK.", true);
  for (let [server, hops] = [first, 0]; ; hops++) {
    try {
      return { room: await connect(server, { ...hello, hops }, code), server };
    } catch (cause) {
      const [words, refusal] = [messageOf(cause), refusalOf(cause)];
      if (hops === MAX_HOPS) throw refusal;
      if (words.startsWith(ELSEWHERE)) server = `${schemeOf(first)}//${words.slice(ELSEWHERE.length)}`;
      // The process that was named has just stopped. Any will do for a new room.
      else if (code === undefined && server !== first && refusal.message === NO_ANSWER) server = first;
      else throw refusal;
    }
  }
}

function connect(server: string, hello: Hello, code: string | undefined): Promise<Room> {
  const client = new Client(server);
  // Colyseus has read this from the browser's storage, where another game on the site may have left it.
  client.http.authToken = undefined;
  const joining = code === undefined ? client.create(roomTypeOf(hello.game), hello) : client.joinById(code, hello);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(NO_ANSWER));
      joining.then(hangUp, () => {});
    }, PATIENCE_MS);
    joining.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Closes it as a lost connection would, which gives up no seat. */
export function hangUp(room: Room): void {
  room.reconnection.enabled = false;
  room.connection.close();
}

/** By its words, as a proxy has statuses of its own with the same numbers as Colyseus's codes. */
function refusalOf(cause: unknown): Refusal {
  const words = messageOf(cause);
  const isFinal = (cause as { code?: number } | undefined)?.code === FINAL;
  if (words.startsWith(REFUSAL)) return new Refusal(words.slice(REFUSAL.length), isFinal, cause);
  // These two come from a Colyseus server of a game's own.
  if (/^room ".*" (not found|is locked)$/.test(words)) return new Refusal(NO_ROOM, true, cause);
  if (/^provided room name ".*" not defined$/.test(words)) return new Refusal(NO_GAME, true, cause);
  return new Refusal(NO_ANSWER, false, cause);
}

function schemeOf(server: string): string {
  return new URL(server, globalThis.location?.href).protocol;
}
