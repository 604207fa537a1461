import { createWorld, type Replay, record } from "carom";
import { type Stage, showReplay } from "carom/pixi";
import { PromptField, picker } from "./fields.ts";
import { fitScene } from "./fit-scene.ts";
import { type Link, randomSeed } from "./link.ts";
import type { Cabinet, Control, Ending, Mode } from "./mode.ts";
import type { Page } from "./page.ts";
import { type Card, controlList } from "./panel.ts";
import { type RecordedWorld, type Rig, Run } from "./run.ts";
import { copyLink, forgetLink, forgetLinkedReplay } from "./share.ts";

const PAUSE_KEYS = ["KeyP", "Escape"];
const PAUSE_CONTROL: Control = { keys: ["P", "Esc"], does: "Pause" };

type Screen = "start" | "playing" | "paused" | "ended" | "watching";

/** Which screen is up, and the ways from each to the next. */
export class Screens {
  readonly #cabinet: Cabinet;
  readonly #rig: Rig;
  #screen: Screen = "start";
  #modeName: string;
  /** A link's seed holds for every run, until the player asks for a new game. */
  #seed: string | undefined;
  /** The last good answer to each mode's prompt. */
  readonly #answers = new Map<Mode, string>();
  /** Whatever has the stage: a run, or a replay. */
  #showing: Run | { destroy(): void } | undefined;

  constructor(cabinet: Cabinet, page: Page, stage: Stage) {
    this.#cabinet = cabinet;
    this.#modeName = Object.keys(cabinet.modes)[0];
    this.#rig = { page, stage, onAway: () => this.#pause(), onEnd: (ending, replay) => this.#end(ending, replay) };

    page.pauseButton.addEventListener("click", () => this.#pause());
    page.newGameButton.addEventListener("click", () => this.#newGame());
    window.addEventListener("keydown", (event) => {
      if (!PAUSE_KEYS.includes(event.code) || event.repeat || event.ctrlKey || event.metaKey) return;
      if (this.#screen === "paused") this.#play();
      else this.#pause();
    });
    new ResizeObserver(() => {
      fitScene(stage, this.#mode.scene, page.scene);
      this.#run?.draw();
    }).observe(page.scene);
  }

  /** A link that leaves nothing to ask starts its game with no menu. */
  open({ mode, seed, settings }: Link): void {
    const asking = Object.keys(this.#cabinet.modes).find((name) => this.#cabinet.modes[name].prompt);
    this.#modeName = mode ?? (settings && asking) ?? this.#modeName;
    this.#seed = seed;
    if (settings !== undefined) {
      if (!this.#mode.prompt) throw new Error(`This link has settings, but the mode “${this.#modeName}” takes none.`);
      this.#start(settings)(settings);
    } else if (mode !== undefined && (seed !== undefined || !this.#mode.prompt)) this.#restart();
    else this.#start();
  }

  watch(replay: Replay): void {
    const { page, stage } = this.#rig;
    const { modes } = this.#cabinet;
    // With no mode of that name, the viewer says whose replay it is.
    this.#modeName = Object.keys(modes).find((name) => modes[name].game.name === replay.game) ?? this.#modeName;
    const mode = this.#mode;
    this.#clearStage();
    this.#showing = showReplay({
      game: mode.game,
      replay,
      stage,
      controls: page.replayControls,
      view: mode.view,
      onDraw: (world) => {
        page.showTick(world.tick);
        page.hud.show(mode.status(world));
      },
      onTakeOver: (run) => this.#takeOver(run),
    });
    if (mode.prompt) this.#answers.set(mode, mode.prompt.format(replay.options));
    this.#showSeed(String(replay.seed));
    this.#show("watching");
  }

  get #mode(): Mode {
    return this.#cabinet.modes[this.#modeName];
  }

  get #run(): Run | undefined {
    return this.#showing instanceof Run ? this.#showing : undefined;
  }

  get #controls(): HTMLElement {
    return controlList([...this.#mode.controls, PAUSE_CONTROL]);
  }

  #newGame(): void {
    this.#seed = undefined;
    forgetLink();
    this.#start();
  }

  /** Returns what its button does, which can also be given an answer. */
  #start(typed: string = this.#answers.get(this.#mode) ?? "", modePicked = false): (answer?: string) => void {
    const mode = this.#mode;
    const seed = this.#newRun();
    const field = mode.prompt && new PromptField(mode.prompt, typed);
    const begin = (answer?: string): void => {
      if (mode.prompt && field) {
        const given = field.read(answer);
        if (!given) return;
        this.#answers.set(mode, mode.prompt.format(given.options));
        this.#newRun(seed);
      }
      this.#play();
    };
    const content = [...this.#modePicker(modePicked), mode.goal, this.#controls, ...(field ? [field.element] : [])];
    this.#show("start", { title: this.#cabinet.title, content, action: "Play", act: () => begin() });
    return begin;
  }

  #modePicker(focused: boolean): HTMLElement[] {
    const names = Object.keys(this.#cabinet.modes);
    if (names.length === 1) return [];
    const radios = picker("mode", "Mode", names, this.#modeName);
    if (focused) radios.querySelector(":checked")?.setAttribute("data-focus", "");
    radios.addEventListener("input", ({ target }) => {
      this.#modeName = (target as HTMLInputElement).value;
      this.#start(undefined, true);
    });
    return [radios];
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
    const others = [
      { action: "Restart", act: () => this.#restart() },
      { action: "New game", act: () => this.#newGame() },
    ];
    this.#show("paused", { title, content: [this.#controls], action, act: () => this.#play(), others });
  }

  #end({ title, detail }: Ending, replay: Replay): void {
    const others = [
      { action: "Watch", act: () => this.watch(replay) },
      { action: "Copy link", act: async () => this.#rig.page.panel.report(await copyLink(replay)) },
      { action: "New game", act: () => this.#newGame() },
    ];
    const act = (): void => this.#restart();
    this.#show("ended", { title, content: [detail], action: "Play again", act, others, sudden: true });
  }

  #takeOver(run: RecordedWorld): void {
    this.#begin(run);
    const ending = this.#mode.ending(run.world);
    if (ending) this.#end(ending, run.recording.replay());
    else this.#offerToPlayOn("Your turn", "Play");
  }

  /** Returns its seed. */
  #newRun(seed: string = this.#seed ?? randomSeed()): string {
    const mode = this.#mode;
    const options = mode.prompt?.parse(this.#answers.get(mode) ?? "");
    const world = createWorld(mode.game, { seed, options, capacity: mode.capacity?.(options) });
    this.#showSeed(seed);
    this.#begin({ world, recording: record(world) });
    return seed;
  }

  #begin(run: RecordedWorld): void {
    forgetLinkedReplay();
    this.#clearStage();
    this.#showing = new Run(this.#rig, this.#mode, run);
  }

  #clearStage(): void {
    this.#showing?.destroy();
    this.#showing = undefined;
    fitScene(this.#rig.stage, this.#mode.scene, this.#rig.page.scene);
  }

  #showSeed(seed: string): void {
    this.#rig.page.showSeed({ mode: this.#modeName, seed, settings: this.#answers.get(this.#mode) });
  }

  #show(screen: Screen, card?: Card): void {
    const { panel, hud, pauseButton, newGameButton } = this.#rig.page;
    this.#screen = screen;
    pauseButton.disabled = screen !== "playing";
    pauseButton.hidden = screen === "watching";
    newGameButton.hidden = screen !== "watching";
    hud.below.inert = card !== undefined;
    if (card) panel.show(card);
    else panel.hide();
  }
}
