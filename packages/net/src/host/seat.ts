import { damaged, tooLarge } from "../../../core/src/internal.ts";
import { MAX_AHEAD_MS, MAX_BACKLOG_MS, MAX_DELAY, ticksIn } from "../limits.ts";
import type { InputRules } from "../rules.ts";
import type { Pong } from "../wire/ticks.ts";
import type { TimedInput } from "../wire/to-host.ts";

/** After this long with no input, a seat is no longer guessed for. */
const SILENCE_MS = 2000;
/** The least time between two snapshots that one client asks for. */
const RESYNC_MS = 1000;

/** What the host knows of one player, from a join to a leave. */
export class Seat {
  readonly visit: number;
  /** The tick that the last input to be used was meant for. */
  used = -1;
  wantsSnapshot = false;
  #taken = -1;
  #pong: Pong | undefined;
  #resyncedAt = Number.NEGATIVE_INFINITY;
  /** The tick of the last input that was used, or else of the join. */
  #heardAt: number;
  readonly #queue: TimedInput[] = [];
  readonly #silence: number;
  /** No client that keeps to the protocol has more inputs than this waiting, or is further ahead. */
  readonly #window: number;

  constructor(visit: number, tick: number, tickRate: number) {
    this.visit = visit;
    this.#heardAt = tick;
    this.#silence = ticksIn(SILENCE_MS, tickRate);
    this.#window = ticksIn(MAX_AHEAD_MS + MAX_BACKLOG_MS, tickRate) + MAX_DELAY;
  }

  /** Queues an input that has come at the host's tick `now`, or throws a `FormatError`. */
  take(timed: TimedInput, now: number): void {
    const { tick } = timed;
    if (tick <= this.#taken) throw damaged("input", `expected one for a tick after ${this.#taken}, got ${tick}`);
    if (tick - now > this.#window) throw tooLarge("input's lead", "ticks", this.#window, tick - now);
    if (this.#queue.length >= this.#window) throw tooLarge("seat's queue", "inputs", this.#window, "more");
    this.#queue.push(timed);
    this.#taken = tick;
  }

  /** One input a tick, in order, and none before its time. */
  inputFor(tick: number, last: unknown, rules: InputRules): unknown {
    const [next] = this.#queue;
    if (!next || next.tick > tick) {
      if (tick - this.#heardAt > this.#silence) return rules.empty;
      return this.used < 0 ? rules.idle : rules.guess(last);
    }
    this.#queue.shift();
    this.used = next.tick;
    this.#heardAt = tick;
    return next.input;
  }

  /** The answer rides on the next ticks, so no flood of pings makes the host send more. */
  ping(id: number, tick: number): void {
    this.#pong = { id, tick, taken: this.#taken };
  }

  takePong(): Pong | undefined {
    const pong = this.#pong;
    this.#pong = undefined;
    return pong;
  }

  /** Whether to send the snapshot that it has asked for now. */
  resyncsAt(milliseconds: number): boolean {
    if (!this.wantsSnapshot || milliseconds - this.#resyncedAt < RESYNC_MS) return false;
    this.wantsSnapshot = false;
    this.#resyncedAt = milliseconds;
    return true;
  }
}
