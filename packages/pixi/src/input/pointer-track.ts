import type { Point } from "carom";
import type { Stage } from "../stage.ts";
import { MAX_WAITING } from "./actions.ts";
import { scenePointOf } from "./scene-point.ts";

/** A mouse, pen or finger in one tick: plain data, in the scene's coordinates, or the world's if there is a camera. */
export interface PointerSample extends Point {
  /** It is down, or was tapped since the last sample. */
  readonly held: boolean;
  /** It went down since the last sample, at this x and y. A second press waits for the next sample. */
  readonly pressed: boolean;
  /** It was held, and did not lift: Escape, a lost focus or the browser took it away. Only that one sample has it. */
  readonly cancelled?: true;
}

export const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup"] as const;

/** Where one pointer is in the scene, and the presses that no sample has taken yet. */
export class PointerTrack {
  readonly #stage: Stage;
  readonly #waiting: Point[] = [];
  #at: Point;
  #down = false;
  #isCancelled = false;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#at = { x: stage.width / 2, y: stage.height / 2 };
  }

  get isDown(): boolean {
    return this.#down;
  }

  follow(event: PointerEvent): void {
    const at = scenePointOf(this.#stage, event);
    if (!at) return;
    this.#at = at;

    // With another button down already, the main one's press and release arrive as moves.
    const isDown = (event.buttons & 1) === 1;
    if (isDown && event.button === 0) this.#press(event);
    else if (!isDown) this.release();
  }

  release(): void {
    this.#down = false;
  }

  cancel(): void {
    if (!this.#down) return;
    this.#isCancelled = true;
    this.release();
  }

  sample(): PointerSample {
    const tap = this.#waiting.shift();
    if (this.#isCancelled && !tap) {
      this.#isCancelled = false;
      return { ...this.#at, held: false, pressed: false, cancelled: true };
    }
    return { ...(tap ?? this.#at), held: this.#down || tap !== undefined, pressed: tap !== undefined };
  }

  forgetPresses(): void {
    this.#waiting.length = 0;
  }

  #press(event: PointerEvent): void {
    this.#down = true;
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(this.#at);
    // The browser refuses to capture a pointer that a script made up.
    if (event.isTrusted) this.#stage.canvas.setPointerCapture(event.pointerId);
  }
}
