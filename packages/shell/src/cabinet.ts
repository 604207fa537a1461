import type { Game, World } from "carom";
import type { KeyBindings, KeyboardSample, Sprites, Stage, StageOptions } from "carom/pixi";

/** All that the shell needs to know to put a game on a page. */
export interface Cabinet<State, Input, Action extends string> {
  readonly title: string;
  /** What to do, in a sentence, for the start screen. */
  readonly goal: string;
  /** By their names in links. The first is the default. */
  readonly modes: Readonly<Record<string, Game<State, Input>>>;
  readonly scene: Omit<StageOptions, "container">;
  readonly keys: KeyBindings<Action>;
  /** The controls as the player reads them. */
  readonly controls: readonly Control[];
  readonly input: (keys: KeyboardSample<Action>) => Input;
  readonly view: (stage: Stage, world: World<State>) => Sprites;
  /** Figures that are always shown, by label. */
  readonly readouts: (world: World<State>) => Readonly<Record<string, number | string>>;
  /** How the game ended, once it has. */
  readonly ending: (world: World<State>) => Ending | undefined;
}

export interface Control {
  readonly keys: readonly string[];
  readonly does: string;
}

export interface Ending {
  readonly title: string;
  readonly detail: string;
}
