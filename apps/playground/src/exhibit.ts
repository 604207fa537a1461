import { counted, setText } from "@carom/shell";
import { count, Joint } from "carom";
import { createInspector, type Inspector, type Sprites, type Stage } from "carom/pixi";
import type { Page } from "./page.ts";
import { Hand, type Input, Loose, MAX_TICKS, SCENES, type Timeline } from "./rules/index.ts";
import { view } from "./view/index.ts";

/** Of a frame, for a long seek. */
const SEEK_MS = 25;
/** The cost is a mean over this many ticks, as a browser's clock is too coarse for one. */
const COST_TICKS = 30;
const REPLAYING = "Replaying what was done. Grab something to take over.";
const DIVERGED = "This link comes out differently here than where it was made. It may be from another release.";
const OVER = "A run lasts ten minutes at most. Scrub back, or restart.";

/** One run on the stage, with its readouts. */
export class Exhibit {
  readonly timeline: Timeline;
  readonly inspector: Inspector;
  paused = false;
  /** What has gone wrong, for the visitor to read. */
  problem = "";
  readonly #stage: Stage;
  readonly #page: Page;
  readonly #view: Sprites;
  /** Where the slider has been put, until the world gets there. */
  #target: number | undefined;
  /** The tick on the canvas, if that is a still picture. */
  #still: number | undefined;
  #spent = { ms: 0, ticks: 0 };
  #cost = "…";

  constructor(stage: Stage, page: Page, timeline: Timeline) {
    this.timeline = timeline;
    this.#stage = stage;
    this.#page = page;
    this.#view = view(stage, timeline.world);
    const onChange = (): void => {
      this.#still = undefined;
    };
    this.inspector = createInspector({ stage, world: timeline.world, onChange });
  }

  scrub(tick: number): void {
    this.paused = true;
    this.#target = tick;
  }

  tick(input: Input): void {
    if (input?.pressed) this.paused = false;
    if (this.#isHeld || !this.inspector.allowsTick()) return;
    const start = performance.now();
    this.timeline.advance(input);
    this.#spent.ms += performance.now() - start;
    this.timeline.check();
    if (++this.#spent.ticks < COST_TICKS) return;
    this.#cost = (this.#spent.ms / COST_TICKS).toFixed(2);
    this.#spent = { ms: 0, ticks: 0 };
  }

  draw(alpha: number): void {
    const { timeline, inspector } = this;
    const deadline = performance.now() + SEEK_MS;
    if (this.#target !== undefined && timeline.seek(this.#target, () => performance.now() < deadline))
      this.#target = undefined;
    this.#showReadouts();
    const still = this.#isHeld || inspector.paused ? timeline.world.tick : undefined;
    if (still !== undefined && still === this.#still) return;
    this.#still = still;
    for (const layer of [this.#view, inspector]) layer.draw(still === undefined ? alpha : 1);
    this.#stage.render();
  }

  destroy(): void {
    this.inspector.destroy();
    this.#view.destroy();
  }

  get #isHeld(): boolean {
    return this.paused || this.#target !== undefined || this.timeline.world.tick >= MAX_TICKS;
  }

  #showReadouts(): void {
    const { world, length, diverged } = this.timeline;
    const { slider, clock, play, hint, cost, notice } = this.#page;
    const seconds = (ticks: number): string => (ticks / world.game.tickRate).toFixed(1);
    slider.max = String(length);
    slider.valueAsNumber = this.#target ?? world.tick;
    slider.ariaValueText = `${seconds(slider.valueAsNumber)} seconds`;
    setText(clock, `${seconds(world.tick)} / ${seconds(length)} s`);
    setText(play, this.paused ? "Play" : "Pause");
    setText(hint, world.tick < length && !this.paused ? REPLAYING : SCENES[world.state.scene].hint);
    const joints = counted(count(world, Joint) - count(world, Hand), "joint");
    setText(cost, `${this.#cost} ms a tick · ${count(world, Loose)} bodies · ${joints}`);
    setText(notice, this.problem || (diverged ? DIVERGED : world.tick >= MAX_TICKS ? OVER : ""));
  }
}
