import type { SystemWatcher } from "carom";

interface Timing {
  readonly depth: number;
  /** Milliseconds, averaged over the last few dozen runs: browsers make the clock too coarse for one. */
  mean: number;
  runs: number;
  began: number;
}

const SMOOTHING = 40;

/** How long each system takes. */
export class Timings implements SystemWatcher {
  readonly #timings = new Map<{ readonly name: string }, Timing>();
  #depth = 0;

  before(system: { readonly name: string }): void {
    const timing = this.#timings.get(system) ?? { depth: this.#depth, mean: 0, runs: 0, began: 0 };
    this.#timings.set(system, timing);
    this.#depth = timing.depth + 1;
    timing.began = performance.now();
  }

  after(system: { readonly name: string }): void {
    const timing = this.#timings.get(system);
    if (!timing) return;
    timing.mean += (performance.now() - timing.began - timing.mean) / Math.min(++timing.runs, SMOOTHING);
    this.#depth = timing.depth;
  }

  /** Systems inside `when` are indented. */
  rows(): [string, string][] {
    return [...this.#timings].map(([{ name }, { depth, mean }]) => [
      "  ".repeat(depth) + (name || "(unnamed)"),
      `${mean.toFixed(3)} ms`,
    ]);
  }
}
