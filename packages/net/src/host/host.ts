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
  checkWhole,
  copyJson,
  damaged,
  messageOf,
  shortChecksum,
  storeOf,
} from "../../../core/src/internal.ts";
import { checkTime } from "../checks.ts";
import { copyInput, type Guess, guessFrom, type Row } from "../inputs.ts";
import { MAX_PLAYERS } from "../limits.ts";
import { checkRules, RULE_KEYS } from "../rules.ts";
import { INPUT, PING } from "../wire/header.ts";
import { writeInput } from "../wire/input-codec.ts";
import { hasChecksum, writeFrame, writeTicks } from "../wire/ticks.ts";
import { readRequest } from "../wire/to-host.ts";
import { writeWelcome } from "../wire/welcome.ts";
import { Budgets } from "./budgets.ts";
import { Schedule } from "./schedule.ts";
import { Seat } from "./seat.ts";

/** What makes a game an online one. `Input` is one seat's input; the game's own is an array of them. */
export interface OnlineRules<State = unknown, Input = unknown> {
  /** How many seats there are: up to 32. */
  readonly players: number;
  /** The input of a seat that is empty, or has been silent for two seconds. */
  readonly idle: Input;
  /** Stands in for an input that has not come, given the last. By default it repeats that: leave out its taps here. */
  readonly guess?: (last: Input) => Input;
  /** Whether the rules can take this input, which may be any JSON data. By default all are taken. */
  readonly accept?: (input: Input) => boolean;
  /** Asked after each tick. Once it says yes the match is over, and every client stops at that tick. */
  readonly isOver?: (world: ReadonlyWorld<State>) => boolean;
}

/** What `createHost` takes besides the game. */
export interface HostOptions<State = unknown, Input = unknown, Options = unknown>
  extends OnlineRules<State, Input>,
    WorldOptions<Options> {
  /** Sends to that seat's client, reliably and in order. The bytes are yours to keep. */
  readonly send: (seat: number, bytes: Uint8Array) => void;
}

/** Keeps a match's clock, decides each tick's inputs, and runs the true world. It waits for nobody. */
export interface Host<State = unknown, Input = unknown> {
  readonly world: World<State, Input[]>;
  /** Whether `isOver` has said yes. */
  readonly over: boolean;
  /** Takes that seat, even if it is taken, or else the lowest free one, and sends it the world. A full match throws. */
  join(seat?: number): number;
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
  checkWhole("createHost: players", options.players, 1, MAX_PLAYERS);
  checkFunction("createHost: send", options.send);
  checkRules("createHost", options);
  return new MatchHost(game, options);
}

class MatchHost<State, Input, Options> implements Host<State, Input> {
  readonly world: World<State, Input[]>;
  over = false;
  readonly #options: HostOptions<State, Input, Options>;
  readonly #idle: unknown;
  readonly #guess: Guess;
  readonly #recording: Recording;
  readonly #schedule: Schedule;
  readonly #budgets = new Budgets();
  readonly #seats: (Seat | undefined)[];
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
    const { players, seed, options, capacity } = given;
    this.#options = { ...given };
    this.#idle = copyJson("createHost: idle", given.idle);
    writeInput(new ByteWriter(), this.#idle);
    this.#guess = guessFrom("createHost: guess", given.guess);
    this.world = createWorld(game, { seed, options, capacity });
    this.#recording = record(this.world);
    this.#schedule = new Schedule(this.world.game.tickRate);
    this.#seats = Array(players).fill(undefined);
    this.#row = Array(players).fill(this.#idle);
  }

  join(wanted?: number): number {
    if (wanted !== undefined) this.#checkSeat("host.join", wanted);
    this.#checkAlive("host.join");
    const index = wanted ?? this.#seats.indexOf(undefined);
    if (index < 0) throw new Error(`host.join: expected a free seat, got a full match of ${this.#seats.length}.`);
    if (this.#ticking) throw new Error("host.join: expected a call between updates, got one from a listener.");
    const seat = new Seat(this.#visits++, this.world.game.tickRate);
    const welcome = this.#welcome(index, seat, false);
    this.#seats[index] = seat;
    this.#options.send(index, welcome);
    return index;
  }

  leave(index: number): void {
    this.#checkSeat("host.leave", index);
    this.#seats[index] = undefined;
  }

  receive(index: number, bytes: Uint8Array): void {
    this.#checkSeat("host.receive", index);
    const { from, request } = readRequest(bytes, this.#idle);
    if (from.seat !== index) throw damaged("message", `expected one for seat ${index}, got one for ${from.seat}`);
    const seat = this.#seats[index];
    // It was on its way when the seat was left, or joined again.
    if (seat?.visit !== from.visit) return;
    if (request.kind === PING) seat.ping(request.id, this.world.tick);
    else if (request.kind !== INPUT) seat.wantsSnapshot = true;
    else if (!this.over) {
      this.#checkAccepted(request.input);
      this.#budgets.check(index, this.world.tick);
      seat.take(request, this.world.tick);
    }
  }

  update(now: number): void {
    checkTime("host.update", now);
    this.#checkAlive("host.update");
    const due = this.#schedule.dueAt(now);
    this.#ticking = true;
    try {
      while (this.world.tick < due && !this.over) this.#runTick();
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

  #runTick(): void {
    const { world } = this;
    const [before, idle] = [this.#row, this.#idle];
    const row = this.#seats.map((seat, i) => (seat ? seat.inputFor(world.tick, before[i], this.#guess, idle) : idle));
    step(world, copyInput(row) as Input[]);
    this.#budgets.charge(row, before);
    this.#row = row;
    writeFrame(this.#frames, { row, checksum: hasChecksum(world.tick) ? shortChecksum(world) : undefined }, before);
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
    const [idle, row] = [this.#idle, this.#row];
    return writeWelcome({
      game,
      version,
      revision: ENGINE_REVISION,
      settings,
      seat,
      visit,
      idle,
      tick: world.tick,
      row,
      used,
      over,
      isResync,
      snapshot: snapshot(world),
    });
  }

  #checkAccepted(input: unknown): void {
    const { accept } = this.#options;
    let reason = "`accept` refuses it";
    try {
      if (!accept || accept(copyInput(input) as Input)) return;
    } catch (error) {
      reason = `\`accept\` threw on it (${messageOf(error)})`;
    }
    throw damaged("input", reason);
  }

  #checkSeat(where: string, seat: number): void {
    const last = this.#seats.length - 1;
    if (!Number.isInteger(seat) || seat < 0 || seat > last) throw badInput(where, `a seat from 0 to ${last}`, seat);
  }

  #checkAlive(where: string): void {
    if (!this.#crash) return;
    throw new Error(`${where}: the match ended when a tick threw: ${messageOf(this.#crash.cause)}`, this.#crash);
  }
}
