import type { Point } from "carom";
import type { Stage } from "../stage.ts";

/** The mouse, pen or first finger in one tick: plain data, in the scene's coordinates. */
export interface PointerSample extends Point {
  /** It is down, or was tapped since the last sample. */
  readonly held: boolean;
  /** It went down since the last sample, at this x and y. A second press waits for the next sample. */
  readonly pressed: boolean;
}

/** Turns pointer events into one value for each tick. */
export interface Pointer {
  /** Call it once for each tick. Until the pointer is first seen, it is at the scene's centre. */
  sample(): PointerSample;
  /** Forgets the presses that have not been sampled: those made during a pause, say. */
  reset(): void;
  destroy(): void;
}

/** Presses beyond this were made while nobody was sampling. */
const MAX_WAITING = 32;

/** Listens to the stage's canvas. A drag is followed past the canvas's edge. */
export function createPointer(stage: Stage): Pointer {
  const { canvas } = stage;
  const listeners = new AbortController();
  const waiting: Point[] = [];
  let at: Point = { x: stage.width / 2, y: stage.height / 2 };
  let down = false;

  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    // The box on the screen takes in every scaling, and is in the event's own units at any pixel ratio.
    const box = canvas.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    const { width, height } = stage;
    at = { x: ((event.clientX - box.left) * width) / box.width, y: ((event.clientY - box.top) * height) / box.height };

    // With another button down already, the main one's press and release arrive as moves.
    const isDown = (event.buttons & 1) === 1;
    if (isDown && event.button === 0) press(event);
    else if (!isDown) down = false;
  }

  function press(event: PointerEvent): void {
    down = true;
    if (waiting.length < MAX_WAITING) waiting.push(at);
    // The browser refuses to capture a pointer that a script made up.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  }

  function release(): void {
    down = false;
  }

  const { signal } = listeners;
  for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
    canvas.addEventListener(type, follow, { signal });
  }
  canvas.addEventListener("pointercancel", release, { signal });
  window.addEventListener("blur", release, { signal });

  return {
    sample(): PointerSample {
      const tap = waiting.shift();
      return { ...(tap ?? at), held: down || tap !== undefined, pressed: tap !== undefined };
    },
    reset(): void {
      waiting.length = 0;
    },
    destroy(): void {
      listeners.abort();
      release();
      waiting.length = 0;
    },
  };
}
