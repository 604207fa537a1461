import { type Recording, type Replay, step, type World } from "carom";
import { createInspector, type Inspector, type Loop, type Sprites, type Stage, startLoop } from "carom/pixi";
import type { Controller } from "../input/controller.ts";
import type { Ending, Mode } from "../mode.ts";
import type { Page } from "../page/page.ts";
import type { Speaker } from "../sound.ts";
import { forgetGame, saveGame } from "../storage/saved-games.ts";
import { audibleView } from "./audible-view.ts";

/** The page, stage, sound and callbacks that all runs share. */
export interface RunContext {
  readonly page: Page;
  readonly stage: Stage;
  readonly speaker: Speaker;
  readonly onAway: () => void;
  /** `counts` says whether the score may enter the high scores. */
  readonly onEnd: (ending: Ending, replay: Replay, counts: boolean) => void;
}

export interface RecordedWorld {
  readonly world: World;
  readonly recording: Recording;
  /** It was taken over from a replay. */
  readonly borrowed?: boolean;
}

/** How often a turn-based game's controller is asked for a move. */
const POLLS_A_SECOND = 60;
/** After the ending, the last sparks are given this many frames to fade. */
const AFTERGLOW = 120;

/** One world, played to its ending. It starts paused, and drawn. */
export class Run {
  readonly #context: RunContext;
  readonly #mode: Mode;
  readonly #run: RecordedWorld;
  readonly #view: Sprites;
  readonly #controller: Controller;
  readonly #loop: Loop;
  readonly #inspector: Inspector;
  #alpha = 1;
  #afterglow: number | undefined;

  constructor(context: RunContext, mode: Mode, run: RecordedWorld) {
    const { world } = run;
    this.#context = context;
    this.#mode = mode;
    this.#run = run;
    this.#view = audibleView(mode, context.speaker)(context.stage, world);
    this.#controller = mode.controller(context.stage, world);
    this.#inspector = createInspector({ stage: context.stage, world, space: this.#view.space });
    this.#loop = startLoop({
      tickRate: mode.turnBased ? POLLS_A_SECOND : world.game.tickRate,
      tick: () => this.#tick(),
      draw: (alpha) => this.#frame(alpha),
      onAway: mode.turnBased ? undefined : context.onAway,
    });
    this.#loop.pause();
    this.draw();
  }

  play(): void {
    this.#controller.reset();
    this.#loop.resume();
  }

  pause(): void {
    this.#loop.pause();
  }

  draw(): void {
    const { page, stage } = this.#context;
    const { world } = this.#run;
    this.#view.draw(this.#alpha);
    page.showTick(world.tick);
    page.hud.show(this.#mode.status(world), this.#controller.draw?.());
    this.#inspector.draw(this.#alpha);
    stage.render();
  }

  destroy(): void {
    for (const part of [this.#loop, this.#inspector, this.#controller, this.#view]) part.destroy();
    this.#context.page.hud.forgetButtons();
  }

  #frame(alpha: number): void {
    const isStill = this.#afterglow !== undefined || this.#mode.turnBased || this.#inspector.paused;
    this.#alpha = isStill ? 1 : alpha;
    if (this.#afterglow !== undefined && --this.#afterglow <= 0) this.#loop.pause();
    this.draw();
  }

  #tick(): void {
    const { world, recording, borrowed } = this.#run;
    const { turnBased, game } = this.#mode;
    const { speaker, onEnd } = this.#context;
    const input = this.#afterglow === undefined && this.#inspector.allowsTick() ? this.#controller.sample() : undefined;
    if (input === undefined) return;
    step(world, input);

    const ending = this.#mode.ending(world);
    if (turnBased && !borrowed && ending) forgetGame(game.name);
    else if (turnBased && !borrowed) saveGame(recording.replay());
    if (!ending) return;
    this.#afterglow = AFTERGLOW;
    speaker.play(ending.won ? "fanfare" : "knell");
    onEnd(ending, recording.replay(), !borrowed);
  }
}
