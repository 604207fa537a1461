import type { EventType, Game, ReadonlyWorld } from "carom";
import type { SoundName, Sprites, Stage } from "carom/pixi";
import type { Controller } from "./input/controller.ts";
import type { OnlineOffer } from "./online/online-mode.ts";

/** What `play` needs to put a game on a page: its title and its modes. */
export interface GameConfig {
  readonly title: string;
  /** By their names in links. The first is the default. */
  readonly modes: Readonly<Record<string, Mode>>;
  readonly online?: OnlineOffer;
}

/** One way to play a game: its rules, controls, view and texts. */
export interface Mode<State = unknown, Input = unknown, Options = unknown> {
  readonly game: Game<State, Input, Options>;
  /** What to do, in a sentence, for the start screen. */
  readonly goal: string;
  /** The controls as the player reads them. */
  readonly controls: readonly Control[];
  /** Shown in their place on a touch screen. */
  readonly touchHint: string;
  readonly prompt?: Prompt<Options>;
  /** For a mode with no prompt: the options that suit a scene of this many pixels. */
  readonly optionsFor?: (room: Size) => Options;
  /** Its seed is the date, unless a link says otherwise. */
  readonly daily?: boolean;
  /** Whether the highest or the lowest score is the best. The highest, by default. */
  readonly best?: "highest" | "lowest";
  /** What a score counts, in the singular: "point" by default. */
  readonly unit?: string;
  /** How often its scores have changed their meaning under the same rules. Each time begins a new table. */
  readonly rescored?: number;
  /** What a seed hides, such as "the fleet". Then only the first try at a seed counts, in any of the game's modes. */
  readonly secret?: string;
  readonly capacity?: (options: Options) => number;
  /** It waits for the player, and survives a reload. Its `tickRate` is only the pace of its replays. */
  readonly turnBased?: boolean;
  /** How far a turn-based game has come, in its `unit`: at its end, that is its score. By default it is its ticks. */
  readonly progress?: (world: ReadonlyWorld<State>) => number;
  readonly scene: Scene;
  /** `draft` is what the controller of a saved game last gave. */
  readonly controller: (stage: Stage, world: ReadonlyWorld<State>, draft?: string) => Controller<Input>;
  readonly view: (stage: Stage, world: ReadonlyWorld<State>) => Sprites;
  readonly status: (world: ReadonlyWorld<State>) => Status;
  readonly sounds: Sounds;
  /** How the game ended, once it has. */
  readonly ending: (world: ReadonlyWorld<State>) => Ending | undefined;
}

/** Checks that a mode's parts fit each other. The shell only passes its values from one part to the next. */
export function defineMode<State, Input, Options>(mode: Mode<State, Input, Options>): Mode {
  return mode as Mode;
}

export function progressOf({ progress }: Mode, world: ReadonlyWorld): number {
  return progress ? progress(world) : world.tick;
}

/** For each sound, the event that plays it. */
export type Sounds = Readonly<Partial<Record<SoundName, EventType<unknown>>>>;

export interface Control {
  readonly keys: readonly string[];
  readonly does: string;
}

/** A question on the start screen. Its answer is also a link's `settings`. */
export interface Prompt<Options = unknown> {
  readonly question: string;
  /** The answer that an empty one stands for. */
  readonly usual: string;
  /** With these, the player picks an answer instead of typing one. */
  readonly choices?: readonly string[];
  /** Answers to offer beside a prompt that is typed. */
  readonly presets?: readonly { readonly name: string; readonly answer: string }[];
  /** A bad answer throws an error that is meant for the player. */
  readonly parse: (answer: string) => Options;
  /** The answer that gives these options. */
  readonly format: (options: Options) => string;
}

/** Nothing, if the answer is bad. */
export function optionsFrom(prompt: Prompt | undefined, answer: string): { readonly options: unknown } | undefined {
  try {
    return prompt && { options: prompt.parse(answer) };
  } catch {
    return undefined;
  }
}

export interface Scene {
  /** The shapes that the view can lay itself out in. The first is for a roomy screen. */
  readonly sizes: readonly Size[];
  /** In their place, where the options decide the shape. */
  readonly sizeOf?: (options: never) => Size;
  readonly background: string;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the page says beside the scene, in HTML. */
export interface Status {
  /** Figures that are always shown, by label. */
  readonly readouts: Readonly<Record<string, number | string>>;
  /** So far, where the highest is the best. With it, the player is told on passing their best. */
  readonly score?: number;
  /** What has just happened, or what to do next. */
  readonly message?: string;
  /** Large words over the scene. */
  readonly banner?: string;
  /** Against a friend. The scene is lit on the player's turn, and the tab's title says so. */
  readonly turn?: "mine" | "theirs";
  readonly checklists?: readonly Checklist[];
}

export interface Checklist {
  readonly title: string;
  /** An item with a `mark` is struck out, and the mark says why. */
  readonly items: readonly { readonly text: string; readonly mark?: string }[];
}

export interface Ending {
  readonly title: string;
  readonly detail: string;
  /** Left out where a game has no winning, only a score. */
  readonly won?: boolean;
  /** Without a score, the run is not entered in the high scores. */
  readonly score?: number;
  /** Extra content for the end screen. */
  readonly exhibit?: HTMLElement;
  /** Lines to paste into a chat. A link to the same seed is added. */
  readonly result?: (seed: string) => string;
  /** That link carries `code`, which gives nothing away. A friend who opens it gets `beside(code)`, unless it is damaged. */
  readonly match?: { readonly code: string; readonly beside: (code: string) => HTMLElement | undefined };
}
