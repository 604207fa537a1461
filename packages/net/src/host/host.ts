import {
  createWorld,
  ENGINE_REVISION,
  type Game,
  type ReadonlyWorld,
  type Recording,
  type Replay,
  record,
  snapshot,
  step,
  type World,
  type WorldOptions,
} from "carom";
import {
  ByteWriter,
  badInput,
  checkFunction,
  checkOptions,
  damaged,
  messageOf,
  shortChecksum,
  storeOf,
} from "../../../core/src/internal.ts";
import { checkTime } from "../checks.ts";
import type { Row } from "../inputs.ts";
import { MAX_SPECTATORS } from "../limits.ts";
import { checkRules, type HostRules, hostRules, type OnlineRules, RULE_KEYS } from "../rules.ts";
import { INPUT, PING } from "../wire/header.ts";
import { hasChecksum, writeFrame, writeTicks } from "../wire/ticks.ts";
import { readRequest } from "../wire/to-host.ts";
import { writeWelcome } from "../wire/welcome.ts";
import { EventHistory } from "./event-history.ts";
import { Schedule } from "./schedule.ts";
import { Seat } from "./seat.ts";

/** What `createHost` takes besides the game. A game that declares its `input` and `players` needs only `send`. */
export interface HostOptions<State = unknown, Input = unknown, Options = unknown>
  extends Partial<OnlineRules<State, Input>>,
    WorldOptions<Options> {
  /** Sends to that seat's client, reliably and in order. The bytes are yours to keep. */
  readonly send: (seat: number, bytes: Uint8Array) => void;
}

/** Keeps a match's clock, decides each tick's inputs, and runs the true world. It waits for nobody. */
export interface Host<State = unknown, Input = unknown> {
  readonly world: World<State, Input[]>;
  /** Whether `isOver` has said yes. */
  readonly over: boolean;
  /** The match is as long as a replay can be, so it runs no more ticks. */
  readonly isFull: boolean;
  /** Takes that seat, even if it is taken, or else the lowest free one, and sends it the world. A full match throws. */
  join(seat?: number): number;
  /** The same for a spectator, whose number is past the last seat's. `send`, `receive` and `leave` use it as a seat. */
  watch(spectator?: number): number;
  /** The seat is idle from the next tick, and free. */
  leave(seat: number): void;
  /** Takes what that seat's client sent. What it refuses gets a `FormatError`, and changes nothing. */
  receive(seat: number, bytes: Uint8Array): void;
  /** Runs the ticks that are due at `now`, in milliseconds from any origin. The first call starts the clock. */
  update(now: number): void;
  /** The match so far. If a rule has thrown, it ends with that tick. */
  replay(): Replay;
}

const KEYS = [...RULE_KEYS, "seed", "options", "capacity", "send"];

/** Hosts a match of a game whose input is an array, with one entry a seat. */
export function createHost<State, Input, Options>(
  game: Game<State, Input[], Options>,
  options: HostOptions<NoInfer<State>, NoInfer<Input>, NoInfer<Options>>,
): Host<State, Input> {
  checkOptions("createHost", options, KEYS);
  checkFunction("createHost: send", options.send);
  checkRules("createHost", options);
  return new MatchHost(game, options);
}

class MatchHost<State, Input, Options> implements Host<State, Input> {
  readonly world: World<State, Input[]>;
  over = false;
  readonly #options: HostOptions<State, Input, Options>;
  readonly #rules: HostRules;
  readonly #recording: Recording;
  readonly #schedule: Schedule;
  readonly #history: EventHistory;
  /** The players', and then the spectators'. */
  readonly #seats: (Seat | undefined)[] = [];
  #visits = 0;
  /** The inputs of the last tick. */
  #row: Row;
  /** The ticks that have been run and not yet sent, from `#sentTick` on. */
  readonly #frames = new ByteWriter();
  #sentTick = 0;
  #ticking = false;
  /** A tick that threw is half done, so nothing can follow it. */
  #crash: { readonly cause: unknown } | undefined;

  constructor(game: Game<State, Input[], Options>, given: HostOptions<State, Input, Options>) {
    const { seed, options, capacity } = given;
    this.#options = { ...given };
    this.world = createWorld(game, { seed, options, capacity });
    this.#rules = hostRules("createHost", this.world.game, given);
    this.#recording = record(this.world);
    this.#history = new EventHistory(this.world);
    this.#schedule = new Schedule(this.world.game.tickRate);
    this.#row = Array(this.#rules.players).fill(this.#rules.empty);
  }

  get isFull(): boolean {
    return this.#recording.isFull;
  }

  join(seat?: number): number {
    return this.#admit("host.join", seat, 0, this.#rules.players);
  }

  watch(spectator?: number): number {
    return this.#admit("host.watch", spectator, this.#rules.players, MAX_SPECTATORS);
  }

  leave(index: number): void {
    checkSeat("host.leave", index, 0, this.#rules.players + MAX_SPECTATORS);
    this.#seats[index] = undefined;
  }

  receive(index: number, bytes: Uint8Array): void {
    checkSeat("host.receive", index, 0, this.#rules.players + MAX_SPECTATORS);
    const { from, request } = readRequest(bytes, this.#rules);
    // A spectator may have another number after joining again.
    if (from.seat !== index && index >= this.#rules.players) return;
    if (from.seat !== index) throw damaged("message", `expected one for seat ${index}, got one for ${from.seat}`);
    const seat = this.#seats[index];
    // It was on its way when the seat was left, or joined again.
    if (seat?.visit !== from.visit) return;
    if (request.kind === PING) {
      seat.ping(request.id, this.world.tick);
      this.#history.noteHeard(index, request.heardTick);
    } else if (request.kind !== INPUT) seat.wantsSnapshot = true;
    else if (index >= this.#rules.players) throw damaged("input", "it is from a spectator");
    else if (!this.over) {
      this.#checkAccepted(request.input);
      seat.take(request, this.world.tick);
    }
  }

  update(now: number): void {
    checkTime("host.update", now);
    this.#checkAlive("host.update");
    const due = this.#schedule.dueAt(now);
    this.#ticking = true;
    try {
      while (this.world.tick < due && !this.over && !this.isFull) this.#runTick();
    } catch (cause) {
      this.#crash = { cause };
      throw cause;
    } finally {
      this.#ticking = false;
    }
    this.#flush();
    for (const [index, seat] of this.#seats.entries()) {
      if (seat?.resyncsAt(this.#schedule.elapsed)) this.#options.send(index, this.#welcome(index, seat, true));
    }
  }

  replay(): Replay {
    return this.#recording.replay();
  }

  /** Into one of `count` places, from `first` on. */
  #admit(where: string, wanted: number | undefined, first: number, count: number): number {
    if (wanted !== undefined) checkSeat(where, wanted, first, count);
    this.#checkAlive(where);
    let index = wanted ?? first;
    while (wanted === undefined && this.#seats[index]) index++;
    if (index >= first + count) throw new Error(`${where}: expected a free seat, got a full match of ${count}.`);
    if (this.#ticking) throw new Error(`${where}: expected a call between updates, got one from a listener.`);
    const seat = new Seat(this.#visits++, this.world.tick, this.world.game.tickRate);
    const welcome = this.#welcome(index, seat, false);
    this.#seats[index] = seat;
    this.#options.send(index, welcome);
    return index;
  }

  #runTick(): void {
    const [{ world }, before, rules] = [this, this.#row, this.#rules];
    const row = before.map((last, index) => {
      const seat = this.#seats[index];
      return seat ? seat.inputFor(world.tick, last, rules) : rules.empty;
    });
    step(world, rules.lend(row) as Input[]);
    this.#history.afterTick();
    this.#row = row;
    const checksum = hasChecksum(world.tick) ? shortChecksum(world) : undefined;
    writeFrame(this.#frames, rules.codec, { row, checksum }, before);
    this.over = Boolean(this.#options.isOver?.(world as ReadonlyWorld<State>));
  }

  #flush(): void {
    const [from, count] = [this.#sentTick, this.world.tick - this.#sentTick];
    if (count === 0) return;
    const ending = this.over ? shortChecksum(this.world) : undefined;
    const frames = this.#frames.copy();
    this.#frames.length = 0;
    this.#sentTick += count;
    const errors: unknown[] = [];
    // By a copy, as `send` may call `leave` or `join`.
    for (const [index, seat] of [...this.#seats].entries()) {
      if (!seat || seat !== this.#seats[index]) continue;
      try {
        this.#options.send(index, writeTicks({ from, used: seat.used, ending, pong: seat.takePong() }, count, frames));
      } catch (error) {
        errors.push(error);
      }
    }
    // Only now, as a seat that missed these ticks could read no later ones.
    if (errors.length > 0) throw errors[0];
  }

  #welcome(seat: number, { visit, used }: Seat, isResync: boolean): Uint8Array {
    const { world, over } = this;
    const { name: game, version } = world.game;
    const { settings } = storeOf("host", world);
    return writeWelcome({
      game,
      version,
      revision: ENGINE_REVISION,
      settings,
      seat,
      visit,
      empty: this.#rules.empty,
      tick: world.tick,
      row: this.#row,
      used,
      over,
      isResync,
      events: this.#history.unheardBy(seat),
      snapshot: snapshot(world),
    });
  }

  #checkAccepted(input: unknown): void {
    let reason = this.#options.accept
      ? "`accept` refuses it"
      : "it is not shaped as `idle` is, and there is no `accept`";
    try {
      if (this.#rules.accept(input)) return;
    } catch (error) {
      reason = `\`accept\` threw on it (${messageOf(error)})`;
    }
    throw damaged("input", reason);
  }

  #checkAlive(where: string): void {
    if (!this.#crash) return;
    throw new Error(`${where}: the match ended when a tick threw: ${messageOf(this.#crash.cause)}`, this.#crash);
  }
}

function checkSeat(where: string, seat: number, first: number, count: number): void {
  if (Number.isInteger(seat) && seat >= first && seat < first + count) return;
  throw badInput(where, `a seat from ${first} to ${first + count - 1}`, seat);
}
