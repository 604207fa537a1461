import { type Recording, type Replay, step, type World } from "carom";
import { createInspector, type Inspector, type Loop, type Sprites, type Stage, startLoop } from "carom/pixi";
import type { Controller } from "./controller.ts";
import type { Ending, Mode } from "./mode.ts";
import type { Page } from "./page.ts";

/** What lasts from one run to the next. */
export interface Rig {
  readonly page: Page;
  readonly stage: Stage;
  readonly onAway: () => void;
  readonly onEnd: (ending: Ending, replay: Replay) => void;
}

export interface RecordedWorld {
  readonly world: World;
  readonly recording: Recording;
}

/** How often a turn-based game's controller is asked for a move. */
const POLLS_A_SECOND = 60;

/** One world, played to its ending. It starts paused, and drawn. */
export class Run {
  readonly #rig: Rig;
  readonly #mode: Mode;
  readonly #world: World;
  readonly #recording: Recording;
  readonly #view: Sprites;
  readonly #controller: Controller;
  readonly #loop: Loop;
  readonly #inspector: Inspector;
  #alpha = 1;
  #over = false;

  constructor(rig: Rig, mode: Mode, { world, recording }: RecordedWorld) {
    this.#rig = rig;
    this.#mode = mode;
    this.#world = world;
    this.#recording = recording;
    this.#view = mode.view(rig.stage, world);
    this.#controller = mode.controller(rig.stage, world);
    this.#loop = startLoop({
      tickRate: mode.turnBased ? POLLS_A_SECOND : world.game.tickRate,
      tick: () => this.#inspector.allowsTick() && this.#tick(),
      draw: (alpha) => {
        this.#alpha = this.#over || mode.turnBased || this.#inspector.paused ? 1 : alpha;
        this.draw();
      },
      onAway: mode.turnBased ? undefined : rig.onAway,
    });
    this.#loop.pause();
    this.#inspector = createInspector({ stage: rig.stage, world, space: this.#view.space });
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
    const { page, stage } = this.#rig;
    this.#view.draw(this.#alpha);
    page.showTick(this.#world.tick);
    page.hud.show(this.#mode.status(this.#world), this.#controller.draw?.());
    this.#inspector.draw(this.#alpha);
    stage.render();
  }

  destroy(): void {
    this.#loop.destroy();
    this.#inspector.destroy();
    this.#controller.destroy();
    this.#view.destroy();
    this.#rig.page.hud.forgetButtons();
  }

  #tick(): void {
    const input = this.#controller.sample();
    if (input === undefined) return;
    step(this.#world, input);
    const ending = this.#mode.ending(this.#world);
    if (!ending) return;
    this.#over = true;
    this.#loop.pause();
    this.#rig.onEnd(ending, this.#recording.replay());
  }
}
