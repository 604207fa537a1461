import { checkOptions } from "../../../core/src/internal.ts";
import type { Stage } from "../stage.ts";
import { MAX_WAITING } from "./actions.ts";
import { checkCamera, type PointerOptions, roundedInWorld } from "./pointer-space.ts";
import { POINTER_EVENTS, type PointerSample, PointerTrack } from "./pointer-track.ts";

/** Turns the events of every mouse, pen and finger into one list for each tick. */
export interface Pointers {
  /**
   * Call it once for each tick. The oldest comes first, and each keeps its `id`, the lowest that was free. A mouse is
   * listed from when it is first seen. A finger that has lifted is listed once more, where it lifted and not held.
   */
  sample(): (PointerSample & { readonly id: number })[];
  /** Forgets the presses that have not been sampled: those made during a pause, say. */
  reset(): void;
  destroy(): void;
}

interface Entry {
  readonly id: number;
  readonly track: PointerTrack;
  /** The browser's id, until the pointer has gone: the browser may then give it to the next finger. */
  pointerId: number | undefined;
  readonly isMouse: boolean;
}

/** Listens to the stage's canvas. A drag is followed past the canvas's edge. Places are rounded to about a pixel. */
export function createPointers(stage: Stage, options: PointerOptions = {}): Pointers {
  checkOptions("createPointers", options, ["camera"]);
  const { camera } = options;
  checkCamera("createPointers", camera);
  const listeners = new AbortController();
  const entries = new Set<Entry>();
  const entryOf = (event: PointerEvent): Entry | undefined =>
    [...entries].find(({ pointerId }) => pointerId === event.pointerId);

  function add({ type, pointerId, pointerType }: PointerEvent): Entry | undefined {
    if ((pointerType === "touch" && type !== "pointerdown") || entries.size >= MAX_WAITING) return undefined;
    const taken = new Set([...entries].map((entry) => entry.id));
    let id = 0;
    while (taken.has(id)) id++;
    const entry = { id, pointerId, track: new PointerTrack(stage), isMouse: pointerType === "mouse" };
    entries.add(entry);
    return entry;
  }

  function lose(entry: Entry | undefined): void {
    entry?.track.release();
    if (entry && !entry.isMouse) entry.pointerId = undefined;
  }

  function reset(): void {
    for (const entry of entries) {
      entry.track.forgetPresses();
      if (entry.pointerId === undefined) entries.delete(entry);
    }
  }

  const { signal } = listeners;
  for (const type of POINTER_EVENTS) {
    stage.canvas.addEventListener(type, (event) => (entryOf(event) ?? add(event))?.track.follow(event), { signal });
  }
  // A finger leaves as soon as it lifts, and a pen when it is out of range.
  for (const type of ["pointercancel", "pointerleave"] as const) {
    stage.canvas.addEventListener(type, (event) => lose(entryOf(event)), { signal });
  }
  window.addEventListener("blur", () => entries.forEach(lose), { signal });

  return {
    sample: () =>
      [...entries].map((entry) => {
        const sample = entry.track.sample();
        if (entry.pointerId === undefined && !sample.held) entries.delete(entry);
        return { id: entry.id, ...sample, ...roundedInWorld(stage, camera, sample) };
      }),
    reset,
    destroy(): void {
      listeners.abort();
      entries.clear();
    },
  };
}
