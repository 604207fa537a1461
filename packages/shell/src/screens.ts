import { createKeyboard, type Stage } from "carom/pixi";
import type { Cabinet, Control, Ending } from "./cabinet.ts";
import { type Link, randomSeed } from "./link.ts";
import type { Page } from "./page.ts";
import type { Card } from "./panel.ts";
import { type Rig, Run } from "./run.ts";

const PAUSE_KEYS = ["KeyP", "Escape"];
const PAUSE_CONTROL: Control = { keys: ["P", "Esc"], does: "Pause" };

/** Which screen is up, and the ways from each to the next. */
export class Screens<State, Input, Action extends string> {
  readonly #rig: Rig<State, Input, Action>;
  readonly #link: Link;
  #run: Run<State, Input, Action>;
  #screen: "start" | "playing" | "paused" | "ended" = "start";

  constructor(cabinet: Cabinet<State, Input, Action>, page: Page, stage: Stage, link: Link) {
    const keyboard = createKeyboard(cabinet.keys);
    this.#rig = { cabinet, page, stage, keyboard, onAway: () => this.#pause(), onEnd: (ending) => this.#end(ending) };
    this.#link = link;
    this.#run = this.#newRun();

    page.pauseButton.addEventListener("click", () => this.#pause());
    window.addEventListener("keydown", (event) => {
      if (!PAUSE_KEYS.includes(event.code) || event.repeat || event.ctrlKey || event.metaKey) return;
      if (this.#screen === "paused") this.#play();
      else this.#pause();
    });
  }

  open(): void {
    const { title, goal } = this.#rig.cabinet;
    if (this.#link.mode !== undefined) this.#play();
    else this.#show("start", { title, text: goal, controls: this.#controls, action: "Play", act: () => this.#play() });
  }

  get #controls(): Control[] {
    return [...this.#rig.cabinet.controls, PAUSE_CONTROL];
  }

  #newRun(): Run<State, Input, Action> {
    const { cabinet, page } = this.#rig;
    const { mode = Object.keys(cabinet.modes)[0], seed = randomSeed() } = this.#link;
    page.showSeed(mode, seed);
    return new Run(this.#rig, cabinet.modes[mode], seed);
  }

  #play(): void {
    this.#screen = "playing";
    this.#rig.page.pauseButton.disabled = false;
    this.#rig.page.panel.hide();
    this.#run.play();
  }

  #pause(): void {
    if (this.#screen !== "playing") return;
    this.#run.pause();
    this.#show("paused", {
      title: "Paused",
      controls: this.#controls,
      action: "Resume",
      act: () => this.#play(),
      other: { action: "Restart", act: () => this.#restart() },
    });
  }

  #end({ title, detail }: Ending): void {
    this.#show("ended", { title, text: detail, action: "Play again", act: () => this.#restart(), sudden: true });
  }

  #restart(): void {
    this.#run.destroy();
    this.#run = this.#newRun();
    this.#play();
  }

  #show(screen: "start" | "paused" | "ended", card: Card): void {
    this.#screen = screen;
    this.#rig.page.pauseButton.disabled = true;
    this.#rig.page.panel.show(card);
  }
}
