import { type Recording, type Replay, step, type World } from "carom";
import { type Keyboard, type Loop, type Sprites, type Stage, startLoop } from "carom/pixi";
import type { Cabinet, Ending } from "./cabinet.ts";
import type { Page } from "./page.ts";

/** What lasts from one run to the next. */
export interface Rig<State, Input, Action extends string> {
  readonly cabinet: Cabinet<State, Input, Action>;
  readonly page: Page;
  readonly stage: Stage;
  readonly keyboard: Keyboard<Action>;
  readonly onAway: () => void;
  readonly onEnd: (ending: Ending, replay: Replay) => void;
}

export interface RecordedWorld<State, Input> {
  readonly world: World<State, Input>;
  readonly recording: Recording;
}

/** One world, played to its ending. It starts paused, and drawn. */
export class Run<State, Input, Action extends string> {
  readonly #rig: Rig<State, Input, Action>;
  readonly #world: World<State, Input>;
  readonly #recording: Recording;
  readonly #view: Sprites;
  readonly #loop: Loop;
  #over = false;

  constructor(rig: Rig<State, Input, Action>, { world, recording }: RecordedWorld<State, Input>) {
    this.#rig = rig;
    this.#world = world;
    this.#recording = recording;
    this.#view = rig.cabinet.view(rig.stage, this.#world);
    this.#loop = startLoop({
      tickRate: world.game.tickRate,
      tick: () => this.#tick(),
      draw: (alpha) => this.#draw(this.#over ? 1 : alpha),
      onAway: rig.onAway,
    });
    this.#loop.pause();
    this.#draw(1);
  }

  play(): void {
    this.#rig.keyboard.reset();
    this.#loop.resume();
  }

  pause(): void {
    this.#loop.pause();
  }

  destroy(): void {
    this.#loop.destroy();
    this.#view.destroy();
  }

  #tick(): void {
    const { cabinet, keyboard, onEnd } = this.#rig;
    step(this.#world, cabinet.input(keyboard.sample()));
    const ending = cabinet.ending(this.#world);
    if (!ending) return;
    this.#over = true;
    this.#loop.pause();
    onEnd(ending, this.#recording.replay());
  }

  #draw(alpha: number): void {
    const { cabinet, page, stage } = this.#rig;
    page.showProgress(this.#world.tick, cabinet.readouts(this.#world));
    this.#view.draw(alpha);
    stage.render();
  }
}
