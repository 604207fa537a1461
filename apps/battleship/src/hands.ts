import { PAD } from "@carom/shell";
import { createControls, createPointer, type PointerSample, type Stage } from "carom/pixi";
import type { Posn } from "./rules/index.ts";

const STICKS = { step: { ...PAD.stick, keys: "arrows", ways: 4 } } as const;
const BUTTONS = {
  confirm: { keys: ["Enter", "NumpadEnter"], pad: "b" },
  select: { keys: "Space", pad: PAD.action },
  rotate: { keys: "KeyR", pad: "x" },
  shuffle: { keys: "KeyS", pad: "leftShoulder" },
  hint: { keys: "KeyH", pad: "y" },
} as const;

export type Action = keyof typeof BUTTONS | `step.${"up" | "down" | "left" | "right"}`;

export const STEPS: Partial<Record<Action, Posn>> = {
  "step.up": { x: 0, y: -1 },
  "step.down": { x: 0, y: 1 },
  "step.left": { x: -1, y: 0 },
  "step.right": { x: 1, y: 0 },
};

/** What the player has done since the last look. */
export interface Gesture {
  readonly keys: readonly Action[];
  readonly pointer: PointerSample;
  readonly pointerMoved: boolean;
}

export interface Hands {
  sample(): Gesture;
  reset(): void;
  destroy(): void;
}

/** The keys, the gamepad and the pointer together. */
export function createHands(stage: Stage): Hands {
  const devices = [createControls({ sticks: STICKS, buttons: BUTTONS }), createPointer(stage)] as const;
  let last = devices[1].sample();
  return {
    sample(): Gesture {
      const [before, pointer] = [last, devices[1].sample()];
      last = pointer;
      devices[0].sample();
      return {
        keys: devices[0].presses(),
        pointer,
        pointerMoved: pointer.x !== before.x || pointer.y !== before.y,
      };
    },
    reset(): void {
      for (const device of devices) device.reset();
    },
    destroy(): void {
      for (const device of devices) device.destroy();
    },
  };
}

export function clamp(value: number, max: number): number {
  return Math.max(Math.min(value, max), 0);
}
