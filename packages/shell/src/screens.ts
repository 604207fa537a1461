import { createWorld, type Replay, record } from "carom";
import { createKeyboard, type Stage, showReplay } from "carom/pixi";
import type { Cabinet, Control, Ending } from "./cabinet.ts";
import { type Link, randomSeed } from "./link.ts";
import type { Page } from "./page.ts";
import type { Card } from "./panel.ts";
import { type RecordedWorld, type Rig, Run } from "./run.ts";
import { copyLink, forgetLinkedReplay } from "./share.ts";

const PAUSE_KEYS = ["KeyP", "Escape"];
const PAUSE_CONTROL: Control = { keys: ["P", "Esc"], does: "Pause" };

type Screen = "start" | "playing" | "paused" | "ended" | "watching";

/** Which screen is up, and the ways from each to the next. */
export class Screens<State, Input, Action extends string> {
  readonly #rig: Rig<State, Input, Action>;
  readonly #link: Link;
  #screen: Screen = "start";
  #run: Run<State, Input, Action> | undefined;
  /** Whatever has the stage: the run, or a replay. */
  #showing: { destroy(): void } | undefined;

  constructor(cabinet: Cabinet<State, Input, Action>, page: Page, stage: Stage, link: Link) {
    const keyboard = createKeyboard(cabinet.keys);
    const onEnd = (ending: Ending, replay: Replay): void => this.#end(ending, replay);
    this.#rig = { cabinet, page, stage, keyboard, onAway: () => this.#pause(), onEnd };
    this.#link = link;

    page.pauseButton.addEventListener("click", () => this.#pause());
    page.newGameButton.addEventListener("click", () => this.#start());
    window.addEventListener("keydown", (event) => {
      if (!PAUSE_KEYS.includes(event.code) || event.repeat || event.ctrlKey || event.metaKey) return;
      if (this.#screen === "paused") this.#play();
      else this.#pause();
    });
  }

  open(replay: Replay | undefined): void {
    if (replay) this.#watch(replay);
    else if (this.#link.mode === undefined) this.#start();
    else this.#restart();
  }

  get #controls(): Control[] {
    return [...this.#rig.cabinet.controls, PAUSE_CONTROL];
  }

  #start(): void {
    const { title, goal } = this.#rig.cabinet;
    this.#newRun();
    this.#show("start", { title, text: goal, controls: this.#controls, action: "Play", act: () => this.#play() });
  }

  #restart(): void {
    this.#newRun();
    this.#play();
  }

  #play(): void {
    this.#show("playing");
    this.#run?.play();
  }

  #pause(): void {
    if (this.#screen !== "playing") return;
    this.#run?.pause();
    this.#offerToPlayOn("Paused", "Resume");
  }

  #offerToPlayOn(title: string, action: string): void {
    const others = [{ action: "Restart", act: () => this.#restart() }];
    this.#show("paused", { title, controls: this.#controls, action, act: () => this.#play(), others });
  }

  #end({ title, detail }: Ending, replay: Replay): void {
    const others = [
      { action: "Watch", act: () => this.#watch(replay) },
      { action: "Copy link", act: async () => this.#rig.page.panel.report(await copyLink(replay)) },
    ];
    this.#show("ended", {
      title,
      text: detail,
      action: "Play again",
      act: () => this.#restart(),
      others,
      sudden: true,
    });
  }

  #watch(replay: Replay): void {
    const { cabinet, page, stage } = this.#rig;
    const modes = Object.entries(cabinet.modes);
    // With no mode of that name, the viewer says whose replay it is.
    const [mode, game] = modes.find(([, { name }]) => name === replay.game) ?? modes[0];
    this.#showing?.destroy();
    this.#showing = showReplay({
      game,
      replay,
      stage,
      controls: page.replayControls,
      view: cabinet.view,
      onDraw: (world) => page.showProgress(world.tick, cabinet.readouts(world)),
      onTakeOver: (run) => this.#takeOver(run),
    });
    page.showSeed(mode, String(replay.seed));
    this.#show("watching");
  }

  #takeOver(run: RecordedWorld<State, Input>): void {
    this.#begin(run);
    const ending = this.#rig.cabinet.ending(run.world);
    if (ending) this.#end(ending, run.recording.replay());
    else this.#offerToPlayOn("Your turn", "Play");
  }

  #newRun(): void {
    const { cabinet, page } = this.#rig;
    const { mode = Object.keys(cabinet.modes)[0], seed = randomSeed() } = this.#link;
    const world = createWorld(cabinet.modes[mode], { seed });
    page.showSeed(mode, seed);
    this.#begin({ world, recording: record(world) });
  }

  #begin(run: RecordedWorld<State, Input>): void {
    forgetLinkedReplay();
    this.#showing?.destroy();
    this.#run = new Run(this.#rig, run);
    this.#showing = this.#run;
  }

  #show(screen: Screen, card?: Card): void {
    const { panel, pauseButton, newGameButton } = this.#rig.page;
    this.#screen = screen;
    pauseButton.disabled = screen !== "playing";
    pauseButton.hidden = screen === "watching";
    newGameButton.hidden = screen !== "watching";
    if (card) panel.show(card);
    else panel.hide();
  }
}
