// Keys, the gamepad, the pointer and the page's buttons all go into one queue, so that they act in the order in which
// they came, however many come in one frame.
import { PAD } from "@carom/shell";
import type { Point } from "carom";
import { createControls, type Stage } from "carom/pixi";
import type { Posn } from "./rules/index.ts";

const STICKS = { step: { ...PAD.stick, keys: "arrows", ways: 4 } } as const;
const BUTTONS = {
  confirm: { keys: ["Enter", "NumpadEnter"], pad: "b" },
  select: { keys: "Space", pad: PAD.action },
  rotate: { keys: "KeyR", pad: "x" },
  shuffle: { keys: "KeyS", pad: "leftShoulder" },
  hint: { keys: "KeyH", pad: "y" },
} as const;

const STEPS = {
  "step.up": { x: 0, y: -1 },
  "step.down": { x: 0, y: 1 },
  "step.left": { x: -1, y: 0 },
  "step.right": { x: 1, y: 0 },
} as const;

/** A held direction repeats after this many polls, and then once in that many. There are 60 to a second. */
const [REPEAT_AFTER, REPEAT_EVERY] = [20, 5];
/** An Enter within this many polls of the one that meant "Ready" is the same one, run on. */
export const RUN_ON = 27;
/** Gestures beyond this were made while nobody was playing. */
const MAX_WAITING = 256;

/** One thing that the player has done. A `point` is in the scene. */
export type Gesture =
  | { readonly kind: keyof typeof BUTTONS | "cancel" }
  | { readonly kind: "step"; readonly by: Posn }
  | { readonly kind: "focus"; readonly posn: Posn }
  | { readonly kind: "press" | "move" | "release"; readonly point: Point };

export interface Hands {
  /** Reads the gamepad, and repeats a held direction. Call it once for each sample. */
  poll(): void;
  /** Hands over gestures, oldest first, until one makes a move. The rest wait. */
  until<Move>(follow: (gesture: Gesture) => Move | undefined): Move | undefined;
  add(gesture: Gesture): void;
  reset(): void;
  destroy(): void;
}

export function createHands(stage: Stage): Hands {
  let waiting: Gesture[] = [];
  let heldFor = 0;
  const listeners = new AbortController();

  function add(gesture: Gesture): void {
    if (gesture.kind === "move" && waiting.at(-1)?.kind === "move") waiting.pop();
    if (waiting.length < MAX_WAITING) waiting.push(gesture);
  }

  const controls = createControls({
    sticks: STICKS,
    buttons: BUTTONS,
    onPress: (press) => add(isStep(press) ? { kind: "step", by: STEPS[press] } : { kind: press }),
  });
  followPointer(stage, add, listeners.signal);

  return {
    poll(): void {
      const { x, y } = controls.sample().step;
      heldFor = (x === 0 && y === 0) || controls.presses().some(isStep) ? 0 : heldFor + 1;
      if (heldFor >= REPEAT_AFTER && heldFor % REPEAT_EVERY === 0) {
        add({ kind: "step", by: { x: Math.sign(x), y: Math.sign(y) } });
      }
    },
    until<Move>(follow: (gesture: Gesture) => Move | undefined): Move | undefined {
      for (let gesture = waiting.shift(); gesture; gesture = waiting.shift()) {
        const move = follow(gesture);
        if (move) return move;
      }
      return undefined;
    },
    add,
    reset(): void {
      controls.reset();
      waiting = [{ kind: "cancel" }];
    },
    destroy(): void {
      controls.destroy();
      listeners.abort();
    },
  };
}

export function clamp(value: number, max: number): number {
  return Math.max(Math.min(value, max), 0);
}

function isStep(press: string): press is keyof typeof STEPS {
  return press in STEPS;
}

/** `createPointer` will not do: its samples do not say where a press ended, nor whether it was cancelled. */
function followPointer(stage: Stage, add: (gesture: Gesture) => void, signal: AbortSignal): void {
  const { canvas } = stage;
  /** The latest pointer to go down, so that a thumb that rests on the board does not block a tap. */
  let pressing: number | undefined;

  function report(kind: "press" | "move" | "release", { clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    add({ kind, point: { x: ((clientX - left) * stage.width) / width, y: ((clientY - top) * stage.height) / height } });
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    pressing = event.pointerId;
    // The browser refuses to capture a pointer that a script made up.
    if (event.isTrusted) canvas.setPointerCapture(pressing);
    report("press", event);
  }

  function onMove(event: PointerEvent): void {
    if (pressing === undefined ? event.pointerType !== "touch" : event.pointerId === pressing) report("move", event);
  }

  function onEnd(event: PointerEvent): void {
    if (event.pointerId !== pressing) return;
    pressing = undefined;
    if (event.type === "pointerup") report("release", event);
    else add({ kind: "cancel" });
  }

  canvas.addEventListener("pointerdown", onDown, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onEnd, { signal });
  canvas.addEventListener("pointercancel", onEnd, { signal });
}
