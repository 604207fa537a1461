import { type Controls, type ControlsOptions, type ControlsSample, createControls } from "carom/pixi";
import type { Choice } from "../../../pixi/src/internal.ts";

/** Turns what the player does into a game's inputs, for one run. */
export interface Controller<Input = unknown> {
  /** The next tick's input; or nothing, and then there is no tick. */
  sample(): Input | undefined;
  /** Forgets what was pressed during a pause. */
  reset(): void;
  destroy(): void;
  /** Shows what is not yet part of the game, such as a cursor, and says what the page should add. */
  draw?(): Extras;
  /** Takes the keyboard's focus, as play begins or resumes. */
  focus?(): void;
  /** What the player has arranged and not yet played. A turn-based game is saved whenever this changes. */
  draft?(): string | undefined;
}

export interface Extras {
  /** Shown instead of the game's own message. */
  readonly message?: string;
  readonly buttons?: readonly Choice[];
}

/** For a game whose input depends on nothing but its sticks and buttons. `presses` are the tick's, in order. */
export function controllerFor<Input, Stick extends string = never, Button extends string = never>(
  bindings: ControlsOptions<Stick, Button>,
  inputFor: (sample: ControlsSample<Stick, Button>, presses: ReturnType<Controls<Stick, Button>["presses"]>) => Input,
): () => Controller<Input> {
  return () => {
    const { sample, presses, reset, destroy } = createControls(bindings);
    return { sample: () => inputFor(sample(), presses()), reset, destroy };
  };
}
