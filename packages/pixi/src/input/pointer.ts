import type { Stage } from "../stage.ts";
import type { PointerOptions } from "./pointer-space.ts";
import type { PointerSample } from "./pointer-track.ts";
import { followPointers } from "./pointers.ts";

/** Turns the events of the mouse, the pen or the first finger into one value for each tick. */
export interface Pointer {
  /** Call it once for each tick. Until the pointer is first seen, it is at the scene's centre. */
  sample(): PointerSample;
  /** Forgets the presses that have not been sampled. A loop's `resume` does this by itself. */
  reset(): void;
  destroy(): void;
}

/** Listens to the stage's canvas. A drag is followed past the canvas's edge. Places are rounded to about a pixel. */
export function createPointer(stage: Stage, options: PointerOptions = {}): Pointer {
  const pointers = followPointers("createPointer", stage, options, { asOne: true });
  return {
    ...pointers,
    sample(): PointerSample {
      const [{ id: _, ...sample }] = pointers.sample();
      return sample;
    },
  };
}
