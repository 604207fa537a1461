import { createWorld, type Game, step, type World } from "carom";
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
  readonly onEnd: (ending: Ending) => void;
}

/** One world, from its first tick to its ending. It starts paused, with the opening drawn. */
export class Run<State, Input, Action extends string> {
  readonly #rig: Rig<State, Input, Action>;
  readonly #world: World<State, Input>;
  readonly #view: Sprites;
  readonly #loop: Loop;
  #over = false;

  constructor(rig: Rig<State, Input, Action>, game: Game<State, Input>, seed: string) {
    this.#rig = rig;
    this.#world = createWorld(game, { seed });
    this.#view = rig.cabinet.view(rig.stage, this.#world);
    this.#loop = startLoop({
      tickRate: game.tickRate,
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
    onEnd(ending);
  }

  #draw(alpha: number): void {
    const { cabinet, page, stage } = this.#rig;
    page.showReadouts(cabinet.readouts(this.#world));
    // For tests and tools, which should wait on ticks and not on seconds.
    page.scene.dataset.tick = String(this.#world.tick);
    this.#view.draw(alpha);
    stage.render();
  }
}
