/** What the inspector's Hold and Step work. */
export interface Transport {
  readonly paused: boolean;
  setPaused(paused: boolean): void;
  /** Pauses, and goes on by one tick. */
  step(): void;
}

/** Holds a live game, whose loop asks before each tick. */
export class TickGate implements Transport {
  paused = false;
  #steps = 0;

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.#steps = 0;
  }

  step(): void {
    this.paused = true;
    this.#steps++;
  }

  allowsTick(): boolean {
    if (!this.paused) return true;
    const allowed = this.#steps > 0;
    if (allowed) this.#steps--;
    return allowed;
  }
}
