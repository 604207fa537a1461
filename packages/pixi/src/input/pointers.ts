import { checkOptions } from "../../../core/src/internal.ts";
import type { Stage } from "../stage.ts";
import { MAX_WAITING } from "./actions.ts";
import { isOnWidget } from "./page-widgets.ts";
import { resetAfterPauses } from "./pauses.ts";
import { checkCamera, type PointerOptions, roundedInWorld } from "./pointer-space.ts";
import { POINTER_EVENTS, type PointerSample, PointerTrack } from "./pointer-track.ts";
import { currentScope, scopedListeners } from "./scope.ts";

/** Turns the events of every mouse, pen and finger into one list for each tick. */
export interface Pointers {
  /**
   * Call it once for each tick. The oldest comes first, and each keeps its `id`, the lowest that was free. A mouse is
   * listed from when it is first seen. A finger that has lifted is listed once more, where it lifted and not held.
   */
  sample(): (PointerSample & { readonly id: number })[];
  /** Forgets the presses that have not been sampled. A loop's `resume` does this by itself. */
  reset(): void;
  destroy(): void;
}

interface Entry {
  readonly id: number;
  readonly track: PointerTrack;
  /** The browser's id, until the pointer has gone: the browser may then give it to the next finger. */
  pointerId: number | undefined;
  /** It is listed for good, as a mouse is. */
  readonly stays: boolean;
}

/** Listens to the stage's canvas. A drag is followed past the canvas's edge. Places are rounded to about a pixel. */
export function createPointers(stage: Stage, options: PointerOptions = {}): Pointers {
  return followPointers("createPointers", stage, options, { asOne: false });
}

/** With `asOne` there is always just one entry. Whichever pointer is down has it, or else the last to move. */
export function followPointers(
  caller: string,
  stage: Stage,
  options: PointerOptions,
  { asOne }: { readonly asOne: boolean },
): Pointers {
  checkOptions(caller, options, ["camera"]);
  const { camera } = options;
  checkCamera(caller, camera);
  const [scope, listeners] = [currentScope(), scopedListeners()];
  const area = scope?.container ?? stage.canvas;
  if (scope) scope.hasPointer = true;
  const shared: Entry | undefined = asOne
    ? { id: 0, pointerId: undefined, track: new PointerTrack(stage), stays: true }
    : undefined;
  const entries = new Set(shared ? [shared] : []);
  const entryOf = (event: PointerEvent): Entry | undefined =>
    [...entries].find(({ pointerId }) => pointerId === event.pointerId);

  function add({ type, pointerId, pointerType }: PointerEvent): Entry | undefined {
    if ((pointerType === "touch" && type !== "pointerdown") || entries.size >= MAX_WAITING) return undefined;
    if (shared) return shared.track.isDown ? undefined : Object.assign(shared, { pointerId });
    const taken = new Set([...entries].map((entry) => entry.id));
    let id = 0;
    while (taken.has(id)) id++;
    const entry = { id, pointerId, track: new PointerTrack(stage), stays: pointerType === "mouse" };
    entries.add(entry);
    return entry;
  }

  function follow(event: PointerEvent): void {
    if (event.type !== "pointerdown" || !isOnWidget(event)) (entryOf(event) ?? add(event))?.track.follow(event);
  }

  function lose(entry: Entry | undefined): void {
    entry?.track.cancel();
    if (entry && !entry.stays) entry.pointerId = undefined;
  }

  function reset(): void {
    for (const entry of entries) {
      entry.track.forgetPresses();
      if (hasGone(entry)) entries.delete(entry);
    }
  }

  const { signal } = listeners;
  for (const type of POINTER_EVENTS) {
    area.addEventListener(type, follow, { signal });
  }
  // A finger leaves as soon as it lifts, and a pen when it is out of range.
  for (const type of ["pointercancel", "pointerleave"] as const) {
    area.addEventListener(type, (event) => lose(entryOf(event)), { signal });
  }
  window.addEventListener("blur", () => entries.forEach(lose), { signal });
  // Captured, since a game's pause may keep the key to itself.
  const onKeyDown = ({ key }: KeyboardEvent): unknown =>
    key === "Escape" && [...entries].map(({ track }) => track.cancel());
  window.addEventListener("keydown", onKeyDown, { signal, capture: true });
  const noteSample = resetAfterPauses(reset, signal);

  return {
    sample(): ReturnType<Pointers["sample"]> {
      noteSample();
      return [...entries].map((entry) => {
        const sample = entry.track.sample();
        if (hasGone(entry) && !sample.held) entries.delete(entry);
        return { id: entry.id, ...sample, ...roundedInWorld(stage, camera, sample) };
      });
    },
    reset,
    destroy(): void {
      listeners.abort();
      entries.forEach(lose);
      reset();
      if (!shared) entries.clear();
    },
  };
}

function hasGone({ stays, pointerId }: Entry): boolean {
  return !stays && pointerId === undefined;
}
