import type { World } from "carom";
import type { Speaker } from "../sound/speaker.ts";
import type { Sprites } from "../sprites/bind-sprites.ts";
import { type AnyRunOptions, checkRunOptions, type RunOptions } from "./options.ts";
import { Run } from "./run.ts";

/** A game on a page. */
export interface RunningGame<State = unknown> {
  /** It settles once the start card is up, or the game has been destroyed. It rejects with what the card then says. */
  readonly ready: Promise<void>;
  /** The world that is being played or watched. Each game has a new one. */
  readonly world: World<State> | undefined;
  /** For a volume control of your own, or other music. */
  readonly speaker: Speaker;
  pause(): void;
  /** Leaves the start card or a pause, and takes the focus. */
  resume(): void;
  /** Begins a new game at once. */
  restart(): void;
  /** Removes it from the page, and frees all that it made. It may be called before `ready`. */
  destroy(): void;
}

/** Puts a whole game on a page: its controls, cards, pause, sound, replay and inspector. Several can share a page. */
export function runGame<State, Input, Options, View extends Sprites>(
  options: RunOptions<State, Input, Options, View>,
): RunningGame<State> {
  const untyped = options as unknown as AnyRunOptions;
  checkRunOptions(untyped);
  const run = new Run(untyped);
  return {
    ready: run.start().catch((error) => {
      // Where there is no WebGL, the stage has said so.
      if (error?.name !== "NotSupportedError") run.fail("The game could not start", error);
      throw error;
    }),
    get world(): World<State> | undefined {
      return run.session.world as World<State> | undefined;
    },
    speaker: run.speaker,
    pause: () => run.session.pause?.(),
    resume: () => run.session.resume?.(),
    restart: () => run.restart(),
    destroy: () => run.destroy(),
  };
}
