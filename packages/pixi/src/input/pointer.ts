import { checkOptions } from "../../../core/src/internal.ts";
import type { Stage } from "../stage.ts";
import { checkCamera, type PointerOptions, roundedInWorld } from "./pointer-space.ts";
import { POINTER_EVENTS, type PointerSample, PointerTrack } from "./pointer-track.ts";
import { isThumbDown } from "./thumbs.ts";

/** Turns the events of the mouse, the pen or the first finger into one value for each tick. */
export interface Pointer {
  /** Call it once for each tick. Until the pointer is first seen, it is at the scene's centre. */
  sample(): PointerSample;
  /** Forgets the presses that have not been sampled: those made during a pause, say. */
  reset(): void;
  destroy(): void;
}

/** Listens to the stage's canvas. A drag is followed past the canvas's edge. */
export function createPointer(stage: Stage, options?: PointerOptions): Pointer {
  checkOptions("createPointer", options ?? {}, ["camera"]);
  const camera = options?.camera;
  checkCamera("createPointer", camera);
  const { canvas } = stage;
  const listeners = new AbortController();
  const track = new PointerTrack(stage);
  /** While the browser's first finger is on the on-screen controls, this one stands in for it. */
  let standIn: number | undefined;

  function follow(event: PointerEvent): void {
    if (event.type === "pointerdown" && !track.isDown) standIn = isThumbDown() ? event.pointerId : undefined;
    if (event.isPrimary || event.pointerId === standIn) track.follow(event);
  }

  const { signal } = listeners;
  for (const type of POINTER_EVENTS) canvas.addEventListener(type, follow, { signal });
  canvas.addEventListener("pointercancel", () => track.release(), { signal });
  window.addEventListener("blur", () => track.release(), { signal });

  return {
    sample(): PointerSample {
      const sample = track.sample();
      return camera ? { ...sample, ...roundedInWorld(stage, camera, sample) } : sample;
    },
    reset: () => track.forgetPresses(),
    destroy(): void {
      listeners.abort();
      track.release();
      track.forgetPresses();
    },
  };
}
