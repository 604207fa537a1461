import { createKeyboard, createPointer, type PointerSample, type Stage } from "carom/pixi";
import type { Posn } from "./rules/index.ts";

const KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  confirm: ["Enter", "NumpadEnter"],
  select: "Space",
  rotate: "KeyR",
  shuffle: "KeyS",
  hint: "KeyH",
};

export type Action = keyof typeof KEYS;

export const STEPS: Partial<Record<Action, Posn>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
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

/** The keyboard and the pointer together. */
export function createHands(stage: Stage): Hands {
  const devices = [createKeyboard(KEYS), createPointer(stage)] as const;
  let last = devices[1].sample();
  return {
    sample(): Gesture {
      const [before, pointer] = [last, devices[1].sample()];
      last = pointer;
      return {
        keys: devices[0].sample().pressed,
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
