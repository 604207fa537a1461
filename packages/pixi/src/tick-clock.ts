/** Timestamps are sums of floats, so one that is meant to fall on a tick may fall a hair short. */
const TOLERANCE_TICKS = 1e-6;
/** Of a slow frame, only this much is made up; a struggling machine slows the game and never spirals. */
const MAX_CATCH_UP_MS = 250;

/**
 * Turns frame times into ticks. It measures from one origin and never adds up frames, so rounding
 * cannot build up and every refresh rate gives the same ticks.
 */
export class TickClock {
  readonly #tickRate: number;
  #origin = 0;
  #lastFrame: number | undefined;
  /** Ticks since the origin, with the fraction of the next. */
  #elapsed = 0;

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
  }

  /** How far the present is from the last tick to the next, from 0 to 1. */
  get alpha(): number {
    return Math.max(this.#elapsed - wholeTicks(this.#elapsed), 0);
  }

  /** Milliseconds from the last frame to this one; 0 for the first after a stop. */
  gapTo(now: number): number {
    return now - (this.#lastFrame ?? now);
  }

  /** Returns how many ticks have come due. */
  advance(now: number): number {
    if (this.#lastFrame === undefined) this.#origin = now - (this.#elapsed * 1000) / this.#tickRate;
    this.#origin += Math.max(this.gapTo(now) - MAX_CATCH_UP_MS, 0);
    this.#lastFrame = now;
    const before = wholeTicks(this.#elapsed);
    this.#elapsed = Math.max(((now - this.#origin) * this.#tickRate) / 1000, this.#elapsed);
    return wholeTicks(this.#elapsed) - before;
  }

  /** The time until the next `advance` does not count. */
  stop(): void {
    this.#lastFrame = undefined;
  }
}

function wholeTicks(elapsed: number): number {
  return Math.floor(elapsed + TOLERANCE_TICKS);
}
