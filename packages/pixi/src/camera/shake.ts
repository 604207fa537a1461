import type { Point } from "carom";
import { startAnimation } from "../animation.ts";

const SECONDS = 0.4;
/** Swings in a whole shake. They differ, so that it does not run along one line. */
const SWINGS = { x: 7, y: 9.3 };

/** An offset that swings and fades. */
export class Shake {
  #strength = 0;
  #progress = (): number => 1;

  /** A weaker one does not cut a stronger one short. */
  start(strength: number): void {
    if (strength <= this.#reachAt(this.#progress())) return;
    if (globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches) return;
    this.#strength = strength;
    this.#progress = startAnimation(SECONDS);
  }

  get offset(): Point {
    const reach = this.#reachAt(this.#progress());
    // By the clock and not by the progress, so that a shake which is started again in every frame still swings.
    const phase = (2 * Math.PI * performance.now()) / (1000 * SECONDS);
    return { x: reach * Math.cos(phase * SWINGS.x), y: reach * Math.sin(phase * SWINGS.y) };
  }

  #reachAt(progress: number): number {
    return this.#strength * (1 - progress) ** 2;
  }
}
