// Puts a room's life on Colyseus, which finds it by its code and carries its messages. Seats are held by the room
// itself, so each connection is a new client to Colyseus, and a ticket says whose it is.
import { randomInt } from "node:crypto";
import { type Client, CloseCode, Room } from "@colyseus/core";
import * as protocol from "../../../net/src/internal.ts";
import { Link, PIECES_A_BEAT } from "./link.ts";
import { metronome } from "./metronome.ts";
import type { CustomRoomRules } from "./referee.ts";
import { RoomLife } from "./room-life.ts";

/** As much of a game as a room needs. */
export interface GameName {
  readonly name: string;
  readonly version: number;
  readonly tickRate: number;
}

/** What the server gives each room. Colyseus merges it over what the creator sent, who cannot send a function. */
export interface Services {
  /** Returns what to call when the room has gone. */
  readonly onOpen: (code: string, room: OpenRoom) => () => void;
  readonly onCrash: (crash: Crash) => void;
}

export type OpenRoom = Pick<RoomLife, "knows" | "isDeserted" | "isClosed" | "close">;

export interface Crash {
  readonly game: string;
  readonly error: unknown;
  readonly replay: Uint8Array | undefined;
}

const BEATS_A_SECOND = 60;
/** Of a longer beat only this much counts, so that an overloaded server slows its games and never spirals. */
const LONGEST_BEAT_MS = 250;
/** After a stall, some seconds of a player's messages come at once. */
const BURST_SECONDS = 6;
/** How long a room that has closed goes on sending its replay: as the server stops, and otherwise. */
const [STOPPING_MS, CLOSING_MS] = [6000, 300_000];

export class MatchRoom extends Room {
  readonly #game: string;
  readonly #code = newCode();
  readonly #life: RoomLife;
  readonly #links = new Map<Client, Link>();
  #onCrash: Services["onCrash"] = ({ error }) => console.error(error);
  #onGone: (() => void) | undefined;
  #stopBeating: (() => void) | undefined;
  #lastBeat = performance.now();
  #ageMs = 0;
  #deadline = Number.POSITIVE_INFINITY;

  constructor(game: GameName, rules: Required<CustomRoomRules>) {
    super();
    this.#game = game.name;
    this.#life = new RoomLife(game.name, this.#code, rules);
    this.autoDispose = false;
    // In seconds. Colyseus keeps a room until they are over, even as the server stops.
    this.seatReservationTimeout = 8;
    this.maxMessagesPerSecond = BURST_SECONDS * (game.tickRate + 10) + BEATS_A_SECOND * PIECES_A_BEAT;
  }

  override async onCreate({ onOpen, onCrash }: Partial<Services>): Promise<void> {
    const life = this.#life;
    this.roomId = this.#code;
    if (typeof onOpen === "function") this.#onGone = onOpen(this.#code, life);
    if (typeof onCrash === "function") this.#onCrash = onCrash;
    await this.setPrivate(true);
    const refuse = (link: Link): void => life.expel(link, "It is not a message.");
    this.onMessageBytes(protocol.MATCH, (client: Client, bytes: unknown) =>
      this.#from(client, (link) => (bytes instanceof Uint8Array ? life.receive(link, bytes) : refuse(link))),
    );
    this.onMessage(protocol.WISH, (client: Client, wish: unknown) =>
      this.#from(client, (link) => life.grant(link, wish)),
    );
    this.onMessage(protocol.RECEIPT, (client: Client, mark: unknown) => this.#links.get(client)?.takeReceipt(mark));
    // Without this, Colyseus would name the type as it closes the socket, and throw if that is long.
    this.onMessage("*", (client: Client) => this.#from(client, refuse));
    this.#stopBeating = metronome.add((stride) => this.#beat(stride));
    // There is no state to patch. Without a timestep first, Colyseus would then start a fast timer of its own.
    this.setTimestep(() => {}, 60_000);
    this.patchRate = null;
  }

  override onJoin(client: Client, hello: Partial<protocol.Hello>): void {
    const link = new Link(client, this.#ageMs);
    this.#links.set(client, link);
    if (this.#life.isClosed) link.part(protocol.NO_ROOM);
    this.#guarded(() => this.#life.arrive(link, hello));
  }

  override onLeave(client: Client, code?: number): void {
    this.#from(client, (link) => this.#life.depart(link, code === CloseCode.CONSENTED));
    this.#links.get(client)?.close(code === CloseCode.WITH_ERROR ? code : CloseCode.CONSENTED);
    this.#links.delete(client);
  }

  override onBeforeShutdown(): void {
    this.#life.close("The server is stopping, so this room has closed.");
    this.#deadline = performance.now() + STOPPING_MS;
  }

  override onDispose(): void {
    this.#stopBeating?.();
    this.#onGone?.();
  }

  #beat(stride: number): void {
    const now = performance.now();
    this.#ageMs += Math.min(now - this.#lastBeat, LONGEST_BEAT_MS);
    this.#lastBeat = now;
    // Colyseus counts messages by this.
    this.clock.tick();
    this.#guarded(() => this.#life.beat(this.#ageMs));
    for (const link of this.#links.values()) link.beat(this.#ageMs, stride);
    if (!this.#life.isClosed) return;
    this.#deadline = Math.min(this.#deadline, now + CLOSING_MS);
    if (now > this.#deadline || [...this.#links.values()].every(({ isClosed }) => isClosed)) void this.disconnect();
  }

  #from(client: Client, work: (link: Link) => void): void {
    const link = this.#links.get(client);
    if (link) this.#guarded(() => work(link));
  }

  /** Whatever a game's code throws ends this room, and no other. */
  #guarded(work: () => void): void {
    if (this.#life.isClosed) return;
    try {
      work();
    } catch (error) {
      this.#life.close("The game met an error on the server, so this room has closed.");
      this.#onCrash({ game: this.#game, error, replay: this.#life.replay });
    }
  }
}

function newCode(): string {
  const { CODE_ALPHABET, CODE_LENGTH } = protocol;
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}
