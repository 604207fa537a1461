// One room's life: a lobby, a match, and rematches. Colyseus finds it by its code, counts its seats, holds one
// through a lost connection, and disposes of it when the last has gone.
import { randomBytes, randomInt } from "node:crypto";
import { type Client, CloseCode, matchMaker, Room, ServerError } from "@colyseus/core";
import { encodeReplay, FormatError } from "carom";
import { messageOf } from "../../../core/src/internal.ts";
import * as protocol from "../../../net/src/internal.ts";
import { GREETING_SECONDS, HELD_SECONDS, LONGEST_PHASE_MINUTES } from "../limits.ts";
import { countAsGreeted, cutOff, hasGreeted, isClogged, screenFrames } from "./colyseus-client.ts";
import type { CustomRoomRules, GameName, Referee } from "./custom-room.ts";
import { type Player, Seats, tidyName } from "./seats.ts";

/** What the server gives each room. Colyseus merges it over what the creator sent, who cannot send a function. */
export interface Services {
  readonly hasSpace: () => boolean;
  readonly onCrash: (crash: Crash) => void;
}

export interface Crash {
  readonly game: string;
  readonly error: unknown;
  readonly replay: Uint8Array | undefined;
}

const BEAT_MS = 1000 / 60;
/** Of a longer beat only this much counts, so that an overloaded server slows its games and never spirals. */
const LONGEST_BEAT_MS = 250;
/** After a stall, some seconds of a player's messages come at once. */
const BURST_SECONDS = 6;
const UNAVAILABLE = 503;

export class MatchRoom extends Room {
  readonly #game: GameName;
  readonly #rules: Required<CustomRoomRules>;
  readonly #seats: Seats;
  #onCrash: Services["onCrash"] = ({ error }) => console.error(error);
  #phase: protocol.Lobby["phase"] = "waiting";
  #ageMs = 0;
  #phaseBeganMs = 0;
  #lastBeat = performance.now();
  #round = 0;
  #referee: Referee | undefined;
  #replay: Uint8Array | undefined;
  #isClosed = false;
  readonly #returned = new WeakSet<Client>();

  constructor(game: GameName, rules: Required<CustomRoomRules>) {
    super();
    this.#game = game;
    this.#rules = rules;
    this.#seats = new Seats(rules.players);
    this.maxClients = rules.players;
    this.maxMessagesPerSecond = BURST_SECONDS * (game.tickRate + 10);
    screenFrames(this, (client) => this.#expel(client, "It is not a message."));
  }

  override async onCreate({ hasSpace, onCrash }: Partial<Services>): Promise<void> {
    if (typeof hasSpace === "function" && !hasSpace()) {
      throw new ServerError(UNAVAILABLE, "The server is full. Try again in a few minutes.");
    }
    if (typeof onCrash === "function") this.#onCrash = onCrash;
    do this.roomId = newCode();
    while (await matchMaker.getRoomById(this.roomId));
    await this.setPrivate(true);
    this.onMessageBytes(protocol.MATCH, (client: Client, bytes: Uint8Array) => this.#receive(client, bytes));
    this.#onPlayer(protocol.READY, (player, ready) => {
      player.ready = ready === true;
    });
    this.#onPlayer(protocol.NAME, (player, name) => {
      player.name = tidyName(name, player.seat);
    });
    this.setTimestep(() => this.#guarded(() => this.#beat()), BEAT_MS);
    // There is no state to patch. Set any sooner, this would start a second timer that takes the first one's time.
    this.patchRate = null;
  }

  override onJoin(client: Client, hello: Partial<protocol.Hello>): void {
    this.#welcome(this.#seats.add(client, hello.name, hello.seat));
  }

  override onDrop(client: Client): void {
    const player = this.#seats.of(client);
    if (!player || this.#isClosed) return;
    if (this.#returned.has(client)) countAsGreeted(client);
    // Colyseus calls `onLeave` if it runs out.
    this.allowReconnection(client, HELD_SECONDS).catch(() => {});
    this.#part(player);
  }

  override onReconnect(client: Client): void {
    const player = this.#seats.of(client) as Player;
    player.client = client;
    this.#returned.add(client);
    // Colyseus has made a new one, which would be lost if this connection were too, or if the page were reloaded now.
    client.reconnectionToken = player.token;
    this.#welcome(player);
  }

  override onLeave(client: Client): void {
    const player = this.#seats.of(client);
    if (!player) return;
    this.#seats.remove(player);
    this.#part(player);
  }

  override onBeforeShutdown(): void {
    this.#close("The server is stopping, so this room has closed.", CloseCode.SERVER_SHUTDOWN);
  }

  #onPlayer(type: number, change: (player: Player, message: unknown) => void): void {
    this.onMessage(type, (client: Client, message: unknown) => {
      const player = this.#seats.of(client);
      if (!player || this.#phase === "playing") return;
      change(player, message);
      this.#guarded(() => this.#review());
    });
  }

  #welcome({ seat, client }: Player): void {
    this.clock.setTimeout(
      () => client && this.clients.includes(client) && !hasGreeted(client) && cutOff(client),
      1000 * GREETING_SECONDS,
    );
    this.#guarded(() => {
      this.#tellLobby();
      this.#referee?.join(seat);
      if (this.#replay) this.#send(seat, protocol.REPLAY, this.#replay);
    });
  }

  #part(player: Player): void {
    const wasHere = player.client !== undefined;
    player.client = undefined;
    player.ready = false;
    this.#guarded(() => {
      if (wasHere) this.#referee?.leave(player.seat);
      if (!this.#seats.at(player.seat)) this.#referee?.vacate?.(player.seat);
      this.#review();
    });
  }

  #receive(client: Client, bytes: Uint8Array): void {
    const player = this.#seats.of(client);
    this.#guarded(() => {
      try {
        if (player) this.#referee?.receive(player.seat, bytes);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        this.#expel(client, error.message);
      }
    });
  }

  #expel(client: Client, reason: string): void {
    this.onLeave(client);
    client.send(protocol.FAREWELL, `The server refused what this game sent. ${reason}`);
    client.leave(CloseCode.WITH_ERROR);
  }

  /** Starts a match if it is time, and tells everyone how things stand. */
  #review(): void {
    const players = this.#seats.connected;
    // Someone who is only reloading is waited for.
    const isEveryoneReady = this.#seats.members.every((member) => member === null || member.ready);
    if (this.#phase === "playing" || players.length < this.#rules.minPlayers || !isEveryoneReady) {
      this.#tellLobby();
      return;
    }
    this.#round++;
    this.#referee = this.#replay = undefined;
    for (const player of players) player.ready = false;
    this.#enter("playing");
    const send = (seat: number, bytes: Uint8Array): void => this.#send(seat, protocol.MATCH, bytes);
    const referee = this.#rules.start({ seed: randomBytes(16).toString("hex"), send });
    this.#referee = referee;
    for (const { seat } of players) referee.join(seat);
  }

  #beat(): void {
    const now = performance.now();
    this.#ageMs += Math.min(now - this.#lastBeat, LONGEST_BEAT_MS);
    this.#lastBeat = now;
    if (this.#ageMs - this.#phaseBeganMs > LONGEST_PHASE_MINUTES * 60_000) {
      const what = this.#phase === "playing" ? "A match may last" : "A room waits";
      this.#close(`${what} ${LONGEST_PHASE_MINUTES} minutes at most, so this room has closed.`, CloseCode.CONSENTED);
      return;
    }
    this.#referee?.update(this.#ageMs);
    if (this.#phase !== "playing" || !this.#referee?.over) return;
    this.#shareReplay();
    this.#enter("over");
  }

  #enter(phase: protocol.Lobby["phase"]): void {
    this.#phase = phase;
    this.#phaseBeganMs = this.#ageMs;
    this.#tellLobby();
  }

  #tellLobby(): void {
    const [phase, round, { minPlayers }, { members }] = [this.#phase, this.#round, this.#rules, this.#seats];
    for (const { seat } of this.#seats.connected) {
      this.#reader(seat)?.send(protocol.LOBBY, { phase, round, minPlayers, members, seat } satisfies protocol.Lobby);
    }
  }

  /** One that cannot be written, such as one that is too large, is no reason to spoil the match's end. */
  #shareReplay(): void {
    if (this.#replay || !this.#referee) return;
    try {
      this.#replay = encodeReplay(this.#referee.replay());
    } catch (error) {
      console.error(`A replay of ${this.#game.name} could not be written: ${messageOf(error)}`);
      return;
    }
    for (const { seat } of this.#seats.connected) this.#send(seat, protocol.REPLAY, this.#replay);
  }

  #send(seat: number, type: number, bytes: Uint8Array): void {
    this.#reader(seat)?.sendBytes(type, bytes);
  }

  /** That seat's client, if it has one that reads what it is sent. */
  #reader(seat: number): Client | undefined {
    const client = this.#seats.at(seat)?.client;
    if (!client || !isClogged(client)) return client;
    cutOff(client);
    return undefined;
  }

  /** Whatever a game's code throws ends this room, and no other. */
  #guarded(work: () => void): void {
    if (this.#isClosed) return;
    try {
      work();
    } catch (error) {
      this.#close("The game met an error on the server, so this room has closed.", CloseCode.WITH_ERROR);
      this.#onCrash({ game: this.#game.name, error, replay: this.#replay });
    }
  }

  #close(reason: string, code: number): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#shareReplay();
    this.broadcast(protocol.FAREWELL, reason);
    void this.disconnect(code);
  }
}

function newCode(): string {
  const { CODE_ALPHABET, CODE_LENGTH } = protocol;
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}
