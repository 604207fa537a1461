// A match with no sockets and no timers: a host, its players' machines, and the links between them, on one made-up clock.
import type { Game } from "carom";
import { type Client, createClient, createHost, type Host, type HostOptions, type OnlineRules } from "carom/net";
import { Link } from "./link.ts";

/** One player's machine and connection. Times are in milliseconds. */
export interface Conditions {
  /** Each way. */
  readonly latency: number;
  /** Each message takes up to this much longer. */
  readonly jitter: number;
  /** How fast its clock runs, where the host's is 1. */
  readonly clockRate: number;
  readonly frame: number;
  /** The client's `delay`, in ticks. */
  readonly delay: number;
}

export const PERFECT: Conditions = { latency: 0, jitter: 0, clockRate: 1, frame: 1000 / 60, delay: 0 };
const STEP_MS = 2;
/** Steps of this, modulo 1, spread evenly and never repeat. */
const GOLDEN = 0.6180339887;

export class Simulation<State, Input, Options> {
  now = 0;
  readonly host: Host<State, Input>;
  /** By seat. */
  readonly players = new Map<number, Player<State, Input>>();
  /** It is about to be joined, or left. */
  onSeatChange: (seat: number) => void = () => {};
  readonly #game: Game<State, Input[], Options>;
  readonly #seats: number;
  readonly #known: Pick<OnlineRules<State, Input>, "guess" | "isOver">;

  /** Only with `isOver` do the clients know when the match ends. */
  constructor(
    game: Game<State, Input[], Options>,
    options: Omit<HostOptions<State, Input, Options>, "send">,
    isOver?: OnlineRules<State, Input>["isOver"],
  ) {
    this.#game = game;
    this.#seats = options.players ?? game.players ?? 0;
    this.#known = { guess: options.guess, isOver };
    this.host = createHost(game, { ...options, send: (seat, bytes) => this.players.get(seat)?.post("down", bytes) });
    this.host.update(0);
  }

  /** Opens the game afresh on that seat's machine, as a reload does, and joins. One past the last seat watches. */
  open(seat: number, conditions: Partial<Conditions>, sample: () => Input): Player<State, Input> {
    const { delay } = { ...PERFECT, ...conditions };
    const player: Player<State, Input> = new Player(
      createClient(this.#game, {
        ...this.#known,
        delay,
        send: (bytes) => player.post("up", bytes),
        onDesync: (tick) => player.onDesync(tick),
      }),
      { ...PERFECT, ...conditions },
      sample,
      this,
    );
    this.players.set(seat, player);
    this.connect(seat);
    return player;
  }

  connect(seat: number): void {
    this.onSeatChange(seat);
    this.players.get(seat)?.setConnected(true);
    if (seat < this.#seats) this.host.join(seat);
    else this.host.watch(seat);
  }

  disconnect(seat: number): void {
    this.onSeatChange(seat);
    this.players.get(seat)?.setConnected(false);
    this.host.leave(seat);
  }

  run(milliseconds: number): void {
    for (const end = this.now + milliseconds; this.now < end; ) this.step();
  }

  step(): void {
    this.now += STEP_MS;
    for (const [seat, { up }] of this.players) up.deliver(this.now, (bytes) => this.host.receive(seat, bytes));
    this.host.update(this.now);
    for (const player of this.players.values()) player.step();
  }
}

class Player<State, Input> {
  readonly client: Client<State, Input>;
  readonly up = new Link();
  readonly down = new Link();
  conditions: Conditions;
  /** Its tab gets no frames before this time. Messages still come. */
  hiddenUntil = 0;
  onDesync: (tick: number) => void = () => {};
  onFrame: () => void = () => {};
  /** Its client has had its first snapshot. */
  onJoined: () => void = () => {};
  /** An input that the host is bound to use has reached it. */
  onInput: (input: Input, tick: number) => void = () => {};
  readonly #sample: () => Input;
  readonly #clock: { readonly now: number };
  #isConnected = false;
  /** Until the host's first message on a connection, all that the client sends is out of date. */
  #isWelcomed = false;
  /** For the input that has just been sampled, which is the next message. */
  #onArrival: (() => void) | undefined;
  #nextFrame = 0;
  #posted = 0;

  constructor(client: Client<State, Input>, conditions: Conditions, sample: () => Input, clock: { now: number }) {
    this.client = client;
    this.conditions = conditions;
    this.#sample = sample;
    this.#clock = clock;
  }

  stall(milliseconds: number): void {
    for (const link of [this.up, this.down]) link.stalledUntil = this.#clock.now + milliseconds;
  }

  setConnected(isConnected: boolean): void {
    this.#isConnected = isConnected;
    this.#isWelcomed = false;
    for (const link of [this.up, this.down]) link.cut();
  }

  post(way: "up" | "down", bytes: Uint8Array): void {
    const { latency, jitter } = this.conditions;
    const onArrival = this.#onArrival;
    this.#onArrival = undefined;
    if (!this.#isConnected) return;
    this[way].put(bytes, this.#clock.now + latency + jitter * ((this.#posted++ * GOLDEN) % 1), onArrival);
  }

  step(): void {
    const { now } = this.#clock;
    this.down.deliver(now, (bytes) => this.#receive(bytes));
    if (now < this.#nextFrame || now < this.hiddenUntil) return;
    this.#nextFrame = Math.max(this.#nextFrame, now - STEP_MS) + this.conditions.frame;
    this.client.update(now * this.conditions.clockRate, () => this.#play());
    this.onFrame();
  }

  #receive(bytes: Uint8Array): void {
    const isFirst = this.client.world === undefined;
    this.client.receive(bytes);
    this.#isWelcomed = true;
    if (isFirst) this.onJoined();
  }

  #play(): Input {
    const [input, tick] = [this.#sample(), (this.client.world?.tick ?? 0) + this.conditions.delay];
    if (this.#isWelcomed) this.#onArrival = () => this.onInput(input, tick);
    return input;
  }
}
