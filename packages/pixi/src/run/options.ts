import type { Game, ReadonlyWorld, WorldOptions } from "carom";
import type { Client } from "carom/net";
import { badInput, checkChoice, checkFunction, checkOptions, isRecord, layoutFor } from "../../../core/src/internal.ts";
import type { GameControlsOptions, SeatInput } from "../input/game-controls.ts";
import type { Cue } from "../sound/cue.ts";
import { type Sound, sourceOf } from "../sound/sounds.ts";
import type { Sprites } from "../sprites/bind-sprites.ts";
import type { Stage, StageOptions } from "../stage.ts";

/** What a function that makes a game's controls is given. */
export interface Seat<State, View> {
  readonly stage: Stage;
  readonly world: ReadonlyWorld<State>;
  readonly view: View;
  /** Which player this is: 0, except online. */
  readonly seat: number;
}

/** Whose eyes a game is seen through. */
export interface Viewpoint {
  /** Theirs: 0, except online. Someone who only watches has none. */
  readonly seat?: number;
  /** Online, the players' names, by seat. They are the players' own text. */
  readonly names?: readonly string[];
}

/** Gives one tick's input. `isResumed` is true for the first tick after a pause: drop a half-made shot then. */
export type Sampler<Sample> = (isResumed: boolean) => Sample;

/** What `runGame` needs of `carom/online`. */
export interface OnlineModule {
  showLobby(
    game: { readonly name: string; readonly version: number },
    options: {
      readonly container: HTMLElement;
      onMatch(send: (bytes: Uint8Array) => void, party: OnlineParty): Client;
      onChange(party: OnlineParty): void;
      onClose(): void;
    },
  ): { leave(): void; destroy(): void };
}

/** What `runGame` needs of a party. */
export interface OnlineParty {
  readonly lobby: { readonly names: readonly (string | null)[]; readonly seat?: number | null };
}

/** What `runGame` takes. */
export interface RunOptions<State, Input, Options, View extends Sprites = Sprites>
  extends Omit<StageOptions, "container"> {
  readonly game: Game<State, Input, Options>;
  /** Made for each game and each replay. `seat` is whose view it is: 0, except online. */
  readonly view: (stage: Stage, world: ReadonlyWorld<State>, seat: number) => View;
  /** The element that it fills. Without one, it is the whole page, and opens the replays in the page's address. */
  readonly container?: HTMLElement;
  /** For the start card: the page's title by default, or in a container the game's name. */
  readonly title?: string;
  /** What to do, in a sentence. */
  readonly about?: string;
  /**
   * A game that declares its input needs none, or `controlsFor`'s bindings. Any game may give a function that makes
   * inputs and returns their sampler. What it makes hears only this game, is named on the cards, and is freed for you.
   */
  readonly controls?:
    | GameControlsOptions<SeatInput<NoInfer<Input>>>["bindings"]
    | ((seat: Seat<State, View>) => Sampler<NoInfer<Input | SeatInput<Input>>>);
  /** A sentence for what the list of controls cannot say, such as what the mouse does, for each kind of device. */
  readonly hints?: { readonly keys?: string; readonly pad?: string; readonly touch?: string };
  /** The line over the scene. */
  readonly status?: (world: ReadonlyWorld<State>, viewpoint: Viewpoint) => string;
  /** When it holds, the end card comes up. */
  readonly isOver?: (world: ReadonlyWorld<State>) => boolean;
  readonly sounds?: readonly Cue[];
  readonly music?: Sound;
  /** For each new world. Without a `seed`, it is the time. */
  readonly world?: WorldOptions<NoInfer<Options>>;
  /** Plays every seat but the first, in a game with `players`. Without it, they are empty. */
  readonly computer?: (world: ReadonlyWorld<State>, seat: number) => NoInfer<SeatInput<Input>>;
  /** `() => import("carom/online")`. On a page from `carom serve`, it adds a button, "Play with a friend". */
  readonly online?: () => Promise<OnlineModule>;
  /** Whether the I key opens the inspector, as it does by default. */
  readonly inspector?: boolean;
  /** Vite's `import.meta.hot`. With it, the world stays where it is when a file is edited. */
  readonly hot?: {
    on(event: "vite:beforeFullReload", listener: () => void): void;
    off(event: "vite:beforeFullReload", listener: () => void): void;
  };
}

export type AnyRunOptions = RunOptions<unknown, unknown, unknown>;

const FUNCTIONS = ["status", "isOver", "computer", "online"] as const;
const OTHERS = ["game", "view", "container", "title", "about", "controls", "hints", "sounds", "music", "world"];
const STAGE = ["width", "height", "background", "pixelArt"];

export function checkRunOptions(options: AnyRunOptions): void {
  checkOptions("runGame", options, [...OTHERS, ...STAGE, ...FUNCTIONS, "inspector", "hot"]);
  const { game, view, container, controls, hints = {}, music, inspector = true } = options;
  if (!Array.isArray(game?.systems)) throw badInput("runGame: game", "a game from defineGame", game);
  checkFunction("runGame: view", view);
  for (const name of FUNCTIONS) if (options[name] !== undefined) checkFunction(`runGame: ${name}`, options[name]);
  if (container !== undefined && !(container instanceof HTMLElement))
    throw badInput("runGame: container", "an element", container);
  checkOptions("runGame: hints", hints, ["keys", "pad", "touch"]);
  checkChoice("runGame: inspector", inspector, [true, false]);
  if (music !== undefined) sourceOf("runGame: music", music);
  const layout = layoutFor(game);
  if (controls !== undefined && typeof controls !== "function" && !(layout && isRecord(controls)))
    throw badInput(
      "runGame: controls",
      layout ? "bindings or a function" : "a function, as no input is declared",
      controls,
    );
  for (const name of ["computer", "online"] as const) {
    if (options[name] && layout?.players === undefined)
      throw badInput(`runGame: ${name}`, "none, as the game declares no players", options[name]);
  }
}
