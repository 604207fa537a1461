import { decodeReplay, ENGINE_REVISION, FormatError, type Replay } from "carom";
import { badInput, checkChoice, checkFunction, checkName, checkOptions } from "../../core/src/internal.ts";
import * as protocol from "../../net/src/internal.ts";
import { Connection } from "./connection.ts";
import { type Entry, enter, NO_ANSWER, type Refusal } from "./enter.ts";

/** What `joinParty` takes besides the game. */
export interface PartyOptions {
  /** Such as `https://play.example.org`, or `/` for the page's own site. */
  readonly server: string;
  /** A friend's code or link, as it was typed. Without one, a new room is made. */
  readonly code?: string;
  readonly name?: string;
  /** An earlier party's `ticket`, to have its seat back after a reload. It goes with `code`. */
  readonly ticket?: string;
  /** Tickets of the same browser's other tabs. One is used only if nobody is connected with it. */
  readonly spareTickets?: readonly string[];
  /** Called as each match begins. Return what takes its bytes: usually `createClient(game, { send })`. */
  readonly onMatch: (send: (bytes: Uint8Array) => void, party: Party) => { receive(bytes: Uint8Array): void };
  /** Called when anything in the party has changed, and when a match's first bytes have been received. */
  readonly onChange?: (party: Party) => void;
}

/** A player's place in a room. */
export interface Party {
  /** For friends to type, such as "7KQ-2MX-9TD". */
  readonly code: string;
  readonly lobby: protocol.Lobby;
  /** False while it is trying to connect again, which it does for a minute, and once it has ended. */
  readonly connected: boolean;
  /** Why it has ended, if it has, in words that are fit for a player. */
  readonly ended: string | undefined;
  /** Of the match that has just ended. A long one may come a little later, even after the party has ended. */
  readonly replay: Replay | undefined;
  /** A secret that claims this seat. Store it, for after a reload. */
  readonly ticket: string;
  setReady(ready: boolean): void;
  setName(name: string): void;
  /** Between matches, gives up the seat to watch, or takes a free one, if the room has a place for that. */
  setWatching(watching: boolean): void;
  /** For the leader, between matches: sets any of the lobby's `options`, each to one of its `choices`. */
  setOptions(options: protocol.Lobby["options"]): void;
  /** Gives up the seat. `onChange` is not called again. */
  leave(): void;
}

/** Between two tries to connect again, the wait grows from the first to the second. */
const [SHORTEST_WAIT_MS, LONGEST_WAIT_MS] = [100, 2000];
/** A request has room for so many. */
const MAX_SPARE_TICKETS = 8;
/** More than a name keeps, and less than a message may hold. */
const LONGEST_TYPED_NAME = 200;

/** Makes a room, or joins one. If it cannot, the error's message says why, in words that are fit for a player. */
export async function joinParty(
  game: { readonly name: string; readonly version: number },
  options: PartyOptions,
): Promise<Party> {
  checkOptions("joinParty", options, ["server", "code", "name", "ticket", "spareTickets", "onMatch", "onChange"]);
  checkName("joinParty: server", options.server);
  checkFunction("joinParty: onMatch", options.onMatch);
  if (options.onChange !== undefined) checkFunction("joinParty: onChange", options.onChange);
  // The error leaves out the ticket, which is a secret.
  if (options.ticket && options.code === undefined)
    throw badInput("joinParty: code", "one to go with the ticket", undefined);
  const code = options.code === undefined ? undefined : protocol.parseCode(options.code);
  const isForThisRoom = (ticket: unknown): boolean => typeof ticket === "string" && ticket.startsWith(`${code}:`);
  const hello = {
    protocol: protocol.ROOM_VERSION,
    game: game.name,
    version: game.version,
    revision: ENGINE_REVISION,
    name: options.name?.slice(0, LONGEST_TYPED_NAME) ?? "",
  };
  const ticket = isForThisRoom(options.ticket) ? options.ticket : undefined;
  const spareTickets = options.spareTickets?.filter(isForThisRoom).slice(0, MAX_SPARE_TICKETS);
  const entry = await enter(options.server, { ...hello, ticket, spareTickets }, code);
  return new Promise((onJoined, onRefused) => new RoomParty(entry, hello, options, { onJoined, onRefused }));
}

/** One of these is called first, and what follows is ignored. */
interface Outcome {
  onJoined(party: Party): void;
  onRefused(error: Error): void;
}

class RoomParty implements Party {
  readonly code: string;
  /** Nobody has the party until the first of these has come. */
  lobby!: protocol.Lobby;
  ticket!: string;
  connected = false;
  ended: string | undefined;
  readonly #hello: protocol.Hello;
  readonly #options: PartyOptions;
  readonly #outcome: Outcome;
  #connection!: Connection;
  #hasLeft = false;
  /** The wait before the next try, and how long the tries have gone on for. */
  #outage = { waitMs: SHORTEST_WAIT_MS, spentMs: 0 };
  #match: { readonly tag: number; receive(bytes: Uint8Array): void } | undefined;
  #replay: Uint8Array | Replay | undefined;

  constructor(entry: Entry, hello: protocol.Hello, options: PartyOptions, outcome: Outcome) {
    this.code = protocol.spellCode(entry.room.roomId);
    this.#hello = hello;
    this.#options = options;
    this.#outcome = outcome;
    this.#attach(entry);
  }

  /** Read when it is first asked for, as a long one takes a while. */
  get replay(): Replay | undefined {
    if (this.#replay instanceof Uint8Array) this.#replay = decodeReplay(this.#replay);
    return this.#replay;
  }

  setReady(ready: boolean): void {
    this.#wish({ ready });
  }

  setName(name: string): void {
    this.#wish({ name: name.slice(0, LONGEST_TYPED_NAME) });
  }

  setWatching(watching: boolean): void {
    this.#wish({ watching });
  }

  setOptions(options: protocol.Lobby["options"]): void {
    const { choices } = this.lobby;
    checkOptions("setOptions", options, Object.keys(choices));
    for (const [name, value] of Object.entries(options)) checkChoice(`setOptions: ${name}`, value, choices[name]);
    this.#wish({ options });
  }

  leave(): void {
    this.#hasLeft = true;
    this.#end("You have left the room.");
    this.#connection.leave();
  }

  #attach({ room, server }: Entry): void {
    this.#connection = new Connection(room, {
      onMessage: (type, message) => this.#hear(type, message),
      onClose: (isRefused): void => {
        if (isRefused) this.#end("The server closed this connection, as this game sent too much.");
        else if (!this.lobby) this.#end(NO_ANSWER);
        else if (this.ended === undefined) {
          this.connected = false;
          void this.#reconnect(server);
          this.#changed();
        }
      },
    });
  }

  /** Only waits and tries count as time spent, so a phone that slept still has its minute. */
  async #reconnect(server: string): Promise<void> {
    const outage = this.#outage;
    while (outage.spentMs < (this.lobby.round === 0 ? protocol.INVITATION_MS : protocol.HELD_MS)) {
      const start = Date.now();
      await new Promise((resolve) => setTimeout(resolve, outage.waitMs));
      if (this.ended !== undefined) return;
      try {
        const entry = await enter(server, { ...this.#hello, ticket: this.ticket }, protocol.parseCode(this.code));
        if (this.ended === undefined) this.#attach(entry);
        else void entry.room.leave();
        return;
      } catch (error) {
        if ((error as Refusal).isFinal) return this.#end((error as Refusal).message);
      } finally {
        outage.spentMs += Math.min(Date.now() - start, 5 * LONGEST_WAIT_MS);
        outage.waitMs = Math.min(2 * outage.waitMs, LONGEST_WAIT_MS);
      }
    }
    this.#end("The connection was lost, and could not be made again.");
  }

  #hear(type: number, message: unknown): void {
    if (type === protocol.REPLAY) {
      this.#replay = message as Uint8Array;
      this.#changed();
    } else if (this.ended !== undefined) return;
    else if (type === protocol.MATCH) this.#receive(message as Uint8Array);
    else if (type === protocol.FAREWELL) this.#end(String(message));
    else if (type === protocol.LOBBY) {
      const { lobby, ticket } = message as Pick<Party, "lobby" | "ticket">;
      if (lobby.round !== this.lobby?.round) this.#replay = undefined;
      Object.assign(this, { lobby, ticket, connected: true });
      this.#outage = { waitMs: SHORTEST_WAIT_MS, spentMs: 0 };
      this.#outcome.onJoined(this);
      this.#changed();
    }
  }

  #receive(bytes: Uint8Array): void {
    const tag = protocol.tagOf(this.lobby);
    const isFirst = this.#match?.tag !== tag;
    if (!this.#match || isFirst) {
      const send = (sent: Uint8Array): void => {
        if (this.connected) this.#connection.sendToMatch(tag, sent);
      };
      const match = this.#options.onMatch(send, this);
      this.#match = { tag, receive: (received) => match.receive(received) };
    }
    try {
      this.#match.receive(bytes);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.#end(error.message);
      this.#connection.leave();
    }
    if (isFirst && this.ended === undefined) this.#changed();
  }

  #wish(wish: protocol.Wish): void {
    if (this.connected) this.#connection.send(protocol.WISH, wish);
  }

  #changed(): void {
    if (this.lobby && !this.#hasLeft) this.#options.onChange?.(this);
  }

  /** After a farewell the connection stays open, for the rest of the replay, until the server closes it. */
  #end(reason: string): void {
    if (this.ended !== undefined) return;
    this.ended = reason;
    this.connected = false;
    this.#outcome.onRefused(new Error(reason));
    this.#changed();
  }
}
