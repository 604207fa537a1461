import { CloseCode, type Room } from "@colyseus/sdk";
import { decodeReplay, ENGINE_REVISION, FormatError, type Replay } from "carom";
import { badInput, checkFunction, checkName, checkOptions } from "../../core/src/internal.ts";
import * as protocol from "../../net/src/internal.ts";
import { enter } from "./enter.ts";
import { whyLeft } from "./refusals.ts";

/** What `joinParty` takes besides the game. */
export interface PartyOptions {
  /** Such as `https://play.example.org`, or `/` for the page's own site. */
  readonly server: string;
  /** A friend's code or link, as it was typed. Without one, a new room is made. */
  readonly code?: string;
  readonly name?: string;
  /** An earlier party's `ticket`, to have its seat back after a reload. It goes with `code`. */
  readonly ticket?: string;
  /** Called as each match begins. Return what takes its bytes: usually `createClient(game, { send })`. */
  readonly onMatch: (send: (bytes: Uint8Array) => void) => { receive(bytes: Uint8Array): void };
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
  /** Of the match that has just ended. */
  readonly replay: Replay | undefined;
  /** A secret that claims this seat. Store it, for after a reload. */
  readonly ticket: string;
  setReady(ready: boolean): void;
  setName(name: string): void;
  /** Gives up the seat. `onChange` is not called again. */
  leave(): void;
}

/** A socket can die without a word. After this many pings with no answer, it is given up for a new one. */
const PING_MS = 2000;
const LOST_PINGS = 3;
/** More than a name keeps, and less than a message may hold. */
const LONGEST_TYPED_NAME = 200;

/** Makes a room, or joins one. If it cannot, the error's message says why, in words that are fit for a player. */
export async function joinParty(
  game: { readonly name: string; readonly version: number },
  options: PartyOptions,
): Promise<Party> {
  checkOptions("joinParty", options, ["server", "code", "name", "ticket", "onMatch", "onChange"]);
  checkName("joinParty: server", options.server);
  checkFunction("joinParty: onMatch", options.onMatch);
  if (options.onChange !== undefined) checkFunction("joinParty: onChange", options.onChange);
  // The error leaves out the ticket, which is a secret.
  if (options.ticket && options.code === undefined)
    throw badInput("joinParty: code", "one to go with the ticket", undefined);
  const code = options.code === undefined ? undefined : protocol.parseCode(options.code);
  const [seat, token] = options.ticket?.split(" ") ?? [];
  const isForThisRoom = token?.startsWith(`${code}:`);
  const hello = {
    protocol: protocol.ROOM_VERSION,
    game: game.name,
    version: game.version,
    revision: ENGINE_REVISION,
    name: options.name?.slice(0, LONGEST_TYPED_NAME) ?? "",
    seat: isForThisRoom ? Number(seat) : undefined,
  };
  const room = await enter(options.server, hello, code, isForThisRoom ? token : undefined);
  return new Promise((resolve, reject) => new RoomParty(room, options, resolve, reject));
}

class RoomParty implements Party {
  readonly code: string;
  /** Nobody has the party until the first has come. */
  lobby!: protocol.Lobby;
  connected = false;
  ended: string | undefined;
  readonly #room: Room;
  readonly #options: PartyOptions;
  readonly #watchdog: ReturnType<typeof setInterval>;
  #unansweredPings = 0;
  #match: { readonly round: number; receive(bytes: Uint8Array): void } | undefined;
  #replay: Uint8Array | Replay | undefined;

  constructor(room: Room, options: PartyOptions, onJoined: (party: Party) => void, onRefused: (error: Error) => void) {
    this.code = protocol.spellCode(room.roomId);
    this.#room = room;
    this.#options = options;
    this.#watchdog = setInterval(() => this.#ping(), PING_MS);
    room.reconnection.minUptime = 0;
    room.onMessage(protocol.LOBBY, (lobby: protocol.Lobby) => {
      if (this.ended !== undefined) return;
      if (lobby.phase === "playing") this.#replay = undefined;
      this.lobby = lobby;
      // Only from here on, so that nothing that was meant for the last match reaches the next.
      this.connected = true;
      onJoined(this);
      options.onChange?.(this);
    });
    room.onMessage(protocol.MATCH, (bytes: Uint8Array) => this.#receive(bytes));
    room.onMessage(protocol.REPLAY, (bytes: Uint8Array) => {
      this.#replay = bytes;
      this.#changed();
    });
    room.onMessage(protocol.FAREWELL, (reason: string) => this.#end(String(reason)));
    room.onDrop(() => {
      this.connected = false;
      this.#changed();
    });
    room.onReconnect(() => {
      this.#unansweredPings = 0;
      // After this callback, which comes before the client has answered the server's greeting.
      if (this.ended !== undefined) queueMicrotask(() => room.leave());
    });
    room.onLeave((code) => {
      this.#end(whyLeft(code));
      onRefused(new Error(this.ended));
    });
  }

  /** Read when it is first asked for, as a long one takes a while. */
  get replay(): Replay | undefined {
    if (this.#replay instanceof Uint8Array) this.#replay = decodeReplay(this.#replay);
    return this.#replay;
  }

  get ticket(): string {
    return `${this.lobby.seat} ${this.#room.reconnectionToken}`;
  }

  setReady(ready: boolean): void {
    if (this.connected) this.#room.send(protocol.READY, ready);
  }

  setName(name: string): void {
    if (this.connected) this.#room.send(protocol.NAME, name.slice(0, LONGEST_TYPED_NAME));
  }

  leave(): void {
    this.#stop("You have left the room.");
  }

  #receive(bytes: Uint8Array): void {
    if (this.ended !== undefined) return;
    const { round } = this.lobby;
    const isFirst = this.#match?.round !== round;
    if (!this.#match || isFirst) {
      const match = this.#options.onMatch((sent) => {
        if (this.connected && this.lobby.round === round) this.#room.sendBytes(protocol.MATCH, sent);
      });
      this.#match = { round, receive: (received) => match.receive(received) };
    }
    try {
      this.#match.receive(bytes);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.#end(error.message);
    }
    if (isFirst) this.#changed();
  }

  #ping(): void {
    if (!this.connected) return;
    if (this.#unansweredPings++ === LOST_PINGS) this.#room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    else {
      this.#room.ping(() => {
        this.#unansweredPings = 0;
      });
    }
  }

  #changed(): void {
    if (this.ended === undefined && this.lobby) this.#options.onChange?.(this);
  }

  #end(reason: string): void {
    if (this.#stop(reason) && this.lobby) this.#options.onChange?.(this);
  }

  /** False if it had ended already. */
  #stop(reason: string): boolean {
    if (this.ended !== undefined) return false;
    this.ended = reason;
    this.connected = false;
    clearInterval(this.#watchdog);
    this.#room.reconnection.maxRetries = 0;
    if (this.#room.connection.isOpen) void this.#room.leave();
    return true;
  }
}
