import type { Run } from "./run.ts";

const FIRST_SPACING = 64;
const MAX_BYTES = 64_000_000;

/** Snapshots of a run at even spacing. When they outgrow their memory, every second one goes. */
export class Keyframes {
  #frames: Uint8Array[] = [];
  #spacing = FIRST_SPACING;
  #bytes = 0;

  /** Takes a snapshot if the run is at the next tick that needs one. */
  offer({ tick, simulation }: Run): void {
    if (tick !== this.#frames.length * this.#spacing) return;
    const frame = simulation.snapshot();
    this.#frames.push(frame);
    this.#bytes += frame.length;
    if (this.#bytes <= MAX_BYTES || this.#frames.length < 4) return;
    this.#frames = this.#frames.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
    this.#bytes = this.#frames.reduce((total, { length }) => total + length, 0);
  }

  /** The latest at or before this tick. */
  upTo(tick: number): { readonly tick: number; readonly bytes: Uint8Array } {
    const index = Math.min(Math.floor(tick / this.#spacing), this.#frames.length - 1);
    return { tick: index * this.#spacing, bytes: this.#frames[index] };
  }
}
