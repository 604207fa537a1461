// One player's eyes, ears and hands at one world. They are the same alone and online.
import type { Point, World } from "carom";
import type { Client } from "carom/net";
import { badInput, checkFunction, layoutFor } from "../../../core/src/internal.ts";
import { controlsFor } from "../input/game-controls.ts";
import { isKeyTaken } from "../input/keys.ts";
import { type InputScope, withinScope } from "../input/scope.ts";
import { createInspector, type Inspector } from "../inspector/inspector.ts";
import type { Speaker } from "../sound/speaker.ts";
import { withSounds } from "../sound/with-sounds.ts";
import type { Sprites } from "../sprites/bind-sprites.ts";
import type { Stage } from "../stage.ts";
import type { AnyRunOptions, Sampler } from "./options.ts";
import type { Page } from "./page.ts";

/** What outlasts each game. */
export interface Venue {
  readonly options: AnyRunOptions;
  readonly page: Page;
  readonly stage: Stage;
  readonly speaker: Speaker;
}

/** The game's own view, and the same with its sounds. Inputs that it makes are its own to free. */
export function viewOf({ options, stage, speaker }: Venue, world: World, seat: number): [own: Sprites, heard: Sprites] {
  const view = options.view(stage, world, seat);
  if (typeof view?.draw !== "function" || typeof view.destroy !== "function")
    throw badInput("runGame: view", "to return { draw, destroy }, as bindSprites does", view);
  return [view, withSounds(view, speaker, world, options.sounds ?? [])];
}

export function scopeIn(page: Page, signal: AbortSignal, isOn: () => boolean = () => true): InputScope {
  const hasFocus = (): boolean => page.hasFocus;
  return { container: page.scene, signal, hasFocus, isLive: () => hasFocus() && isOn(), bound: [] };
}

interface PlayerOptions {
  /** Whether the game is taking input. */
  readonly isOn?: () => boolean;
  /** The inspector has been worked. */
  readonly onInspect?: () => void;
  readonly client?: Client;
}

export class Player {
  readonly sample: Sampler<unknown>;
  readonly scope: InputScope;
  readonly inspector: Inspector | undefined;
  readonly #view: Sprites;
  readonly #stage: Stage;

  /** All that it makes is freed by `signal`, even if it throws halfway. */
  constructor(venue: Venue, world: World, signal: AbortSignal, more: PlayerOptions) {
    const { options, page, stage } = venue;
    const { client, isOn, onInspect } = more;
    const seat = client?.seat ?? 0;
    const [view, heard] = viewOf(venue, world, seat);
    this.#view = view;
    this.#stage = stage;
    signal.addEventListener("abort", () => {
      this.inspector?.destroy();
      heard.destroy();
    });
    this.scope = scopeIn(page, signal, isOn);
    const { controls } = options;
    this.sample = withinScope(this.scope, () =>
      typeof controls === "function" ? controls({ stage, world, view, seat }) : usualSampler(venue, view),
    );
    checkFunction("runGame: what controls returns", this.sample);
    if (options.inspector === false) return;
    const key = isKeyTaken("KeyI", page.scene) ? "F2" : "KeyI";
    this.inspector = withinScope(scopeIn(page, signal), () =>
      createInspector({ stage, world, client, key, space: view.space, onChange: onInspect }),
    );
  }

  draw(alpha: number): void {
    const shown = this.inspector?.paused ? 1 : alpha;
    this.#view.draw(shown);
    this.inspector?.draw(shown);
    this.#stage.render();
  }
}

/** A game that declares no input is given none. A point is in the view's space, wherever its camera is. */
function usualSampler({ options: { game, controls }, stage }: Venue, { space }: Sprites): Sampler<unknown> {
  const layout = layoutFor(game);
  if (!layout) return () => undefined;
  const hasPoint = Object.values(layout.input).some(({ kind }) => kind === "point");
  const camera = hasPoint && space ? { toWorld: (at: Point): Point => space.toLocal(at, stage.root) } : undefined;
  return controlsFor(game, { stage, camera, bindings: controls as object | undefined }).sample;
}
