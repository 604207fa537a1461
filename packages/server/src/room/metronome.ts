// One timer beats all of a process's rooms, each in its turn, so that their work is spread evenly over time.
//
// Most of a room's cost is in its sockets, and in bringing its world back into the processor's cache. So a busy process
// beats less often: each beat then runs up to four ticks, and their messages travel together, both ways.

import { performance } from "node:perf_hooks";

export const BEAT_MS = 1000 / 60;
/** The most that one beat stands for. */
const MAX_STRIDE = 4;
/** Between turns, the process reads its sockets. */
const [SHORTEST_WAIT_MS, LONGEST_TURN_MS] = [2, 6];
const REVIEW_MS = 1000;
/** Of the event loop's time. Above the first it slows, and it speeds up again if that would keep it below the second. */
const [BUSY, AT_EASE] = [0.85, 0.75];

/** `stride` is how many sixtieths of a second there are from one beat to the next. */
type Beat = (stride: number) => void;

/** `load` is the share of the time that the process was at work. */
export function nextStride(stride: number, load: number): number {
  if (load > BUSY) return Math.min(stride + 1, MAX_STRIDE);
  return stride > 1 && (load * stride) / (stride - 1) < AT_EASE ? stride - 1 : stride;
}

class Metronome {
  /** Whose turn is next comes first. */
  readonly #beats = new Set<Beat>();
  #stride = 1;
  /** How many turns are due, with the fraction of the next. */
  #due = 0;
  #lastAt = 0;
  #review = { at: 0, use: performance.eventLoopUtilization() };
  #timer: NodeJS.Timeout | undefined;

  /** Returns what stops it. */
  add(beat: Beat): () => void {
    this.#beats.add(beat);
    if (!this.#timer) {
      [this.#stride, this.#lastAt] = [1, performance.now()];
      this.#review = { at: this.#lastAt, use: performance.eventLoopUtilization() };
      this.#timer = setTimeout(() => this.#turn());
    }
    return () => void this.#beats.delete(beat);
  }

  #turn(): void {
    const [beats, now] = [this.#beats, performance.now()];
    if (now - this.#review.at >= REVIEW_MS) {
      this.#stride = nextStride(this.#stride, performance.eventLoopUtilization(this.#review.use).utilization);
      this.#review = { at: now, use: performance.eventLoopUtilization() };
    }
    const turnMs = (this.#stride * BEAT_MS) / beats.size;
    this.#due = Math.min(this.#due + (now - this.#lastAt) / turnMs, beats.size + 0.5);
    this.#lastAt = now;
    for (; this.#due >= 1 && beats.size > 0 && performance.now() - now < LONGEST_TURN_MS; this.#due--) {
      const [beat] = beats;
      beats.delete(beat);
      beats.add(beat);
      beat(this.#stride);
    }
    const wait = Math.max((1 - this.#due) * turnMs, SHORTEST_WAIT_MS) - (performance.now() - now);
    this.#timer = beats.size > 0 ? setTimeout(() => this.#turn(), Math.max(Math.ceil(wait), 0)) : undefined;
  }
}

export const metronome: Metronome = new Metronome();
