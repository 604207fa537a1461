/** Timestamps are sums of floats, so one that is meant to fall on a tick may fall a hair short. */
const TOLERANCE_TICKS = 1e-6;
/** Of a longer pause, such as a machine's sleep, only this much is made up. */
const MAX_CATCH_UP_MS = 60_000;

/** Says how many ticks should have been run. It measures from one origin, so rounding cannot build up. */
export class Schedule {
  readonly #tickRate: number;
  #origin: number | undefined;
  /** Milliseconds since the origin. It never goes back. */
  elapsed = 0;

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
  }

  dueAt(now: number): number {
    this.#origin = Math.max(this.#origin ?? now, now - this.elapsed - MAX_CATCH_UP_MS);
    this.elapsed = Math.max(this.elapsed, now - this.#origin);
    return Math.floor((this.elapsed * this.#tickRate) / 1000 + TOLERANCE_TICKS);
  }
}
