import { MAX_BACKLOG_MS, ticksIn } from "../limits.ts";
import type { TimedInput } from "../wire/to-host.ts";

/**
 * The player's inputs that the host has yet to use, each in the tick that the host will give it: its own, or else
 * the next free one. After a stall they reach past the present. Only every other tick is then sampled, until that
 * backlog has been played, or the stall would stay as lag.
 */
export class OwnInputs {
  readonly #longestBacklog: number;
  #waiting: TimedInput[] = [];
  readonly #byTick = new Map<number, unknown>();
  /** The first tick that has none, and that the host has not run. */
  #nextFree = 0;

  constructor(tickRate: number) {
    this.#longestBacklog = ticksIn(MAX_BACKLOG_MS, tickRate);
  }

  /** The tick that the last was meant for, or −1. */
  get last(): number {
    return this.#waiting.at(-1)?.tick ?? -1;
  }

  /** Whether to sample one for this tick. */
  wants(tick: number): boolean {
    const backlog = this.#nextFree - tick;
    return backlog <= 0 || (backlog < this.#longestBacklog && tick > this.last + 1);
  }

  at(tick: number): unknown {
    return this.#byTick.get(tick);
  }

  add(timed: TimedInput): void {
    this.#waiting.push(timed);
    this.#place(timed);
  }

  /** Forgets those that were meant for the ticks after `from`, up to and with `to`. */
  drop(from: number, to: number): void {
    this.#waiting = this.#waiting.filter(({ tick }) => tick <= from || tick > to);
  }

  /** The host has reached `hostTick`, and has used all up to the one that was meant for `used`. */
  settle(hostTick: number, used: number): void {
    this.drop(-1, used);
    this.#byTick.clear();
    this.#nextFree = hostTick;
    for (const timed of this.#waiting) this.#place(timed);
  }

  #place({ tick, input }: TimedInput): void {
    const placed = Math.max(tick, this.#nextFree);
    this.#byTick.set(placed, input);
    this.#nextFree = placed + 1;
  }
}
