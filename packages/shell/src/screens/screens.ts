import type { Replay } from "carom";
import { type Stage, showReplay } from "carom/pixi";
import { createMenuPad, type MenuPad, type MenuPress } from "../input/pad.ts";
import { type Link, linkTo, today } from "../link.ts";
import type { Ending, GameConfig } from "../mode.ts";
import { modePicker, PromptField } from "../page/fields.ts";
import { fitScene } from "../page/fit-scene.ts";
import type { Page } from "../page/page.ts";
import { type Card, controlList } from "../page/panel.ts";
import { scoreList } from "../page/score-list.ts";
import { audibleView } from "../session/audible-view.ts";
import { type RecordedWorld, Run, type RunContext } from "../session/live-session.ts";
import { latestResumable, type Resumable, resumable } from "../session/resume.ts";
import { copyLink, copyResult, forgetLink, forgetLinkedReplay, fragmentOf } from "../share.ts";
import { Speaker } from "../sound.ts";
import { GameSelection } from "./game-selection.ts";

type Screen = "start" | "playing" | "paused" | "ended" | "watching";

/** The state machine of screens: start, playing, paused, ended and watching. */
export class Screens {
  readonly #config: GameConfig;
  readonly #context: RunContext;
  readonly #selection: GameSelection;
  readonly #pad: MenuPad = createMenuPad((press) => this.#onPad(press));
  #screen: Screen = "start";
  /** Whatever has the stage: a run, or a replay. */
  #showing: Run | { destroy(): void } | undefined;

  constructor(config: GameConfig, page: Page, stage: Stage) {
    const speaker = new Speaker();
    this.#config = config;
    this.#selection = new GameSelection(config);
    this.#context = { page, stage, speaker, onAway: () => this.#pause(), onEnd: (...end) => this.#end(...end) };

    page.muteButton.ariaPressed = String(speaker.muted);
    page.muteButton.addEventListener("click", () => {
      speaker.toggle();
      page.muteButton.ariaPressed = String(speaker.muted);
    });
    page.pauseButton.addEventListener("click", () => this.#pause());
    page.newGameButton.addEventListener("click", () => this.#newGame());
    window.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => {
      fitScene(stage, this.#selection.mode.scene, page.scene);
      this.#run?.draw();
    }).observe(page.scene);
  }

  /** Resumes a game in progress if there is one. A link that leaves nothing to ask skips the start screen. */
  open(link: Link): void {
    const { mode, seed, settings } = link;
    const selection = this.#selection;
    selection.follow(link);
    const saved = (mode ?? settings) === undefined ? latestResumable(this.#config) : resumable(selection.mode);
    if (saved && selection.allows(saved.replay, link)) this.#resume(saved);
    else if (settings !== undefined) this.#start(settings)(settings);
    else if (mode !== undefined && (seed !== undefined || !selection.mode.prompt)) this.#restart();
    else this.#start();
  }

  watch(replay: Replay): void {
    const { page, stage, speaker } = this.#context;
    this.#selection.followReplay(replay);
    const { game, status } = this.#selection.mode;
    const view = audibleView(this.#selection.mode, speaker);
    this.#clearStage(String(replay.seed));
    this.#showing = showReplay({
      ...{ game, replay, stage, view },
      controls: page.replayControls,
      onDraw: (world) => {
        page.showTick(world.tick);
        page.hud.show(status(world));
      },
      onTakeOver: (run) => this.#playOn({ ...run, borrowed: true }, "Your turn", "Play"),
    });
    this.#show("watching");
  }

  get #run(): Run | undefined {
    return this.#showing instanceof Run ? this.#showing : undefined;
  }

  #onKey({ code, repeat, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
    if (
      repeat ||
      ctrlKey ||
      metaKey ||
      altKey ||
      (target instanceof Element && target.matches("input:not([type]), textarea"))
    )
      return;
    if (code === "KeyM") this.#context.page.muteButton.click();
    if (code === "KeyR") this.#quickRestart();
    if (code === "KeyP") this.#togglePause();
    if (code === "Escape") this.#escape();
  }

  #onPad(press: MenuPress): void {
    if (press === "mute") this.#context.page.muteButton.click();
    else if (press === "restart") this.#quickRestart();
    else if (press === "pause") this.#escape();
    else this.#context.page.panel.followPad(press);
  }

  #quickRestart(): void {
    const isRunning = this.#screen !== "start" && this.#screen !== "watching";
    if (isRunning && !this.#selection.mode.turnBased) this.#restart();
  }

  #togglePause(): void {
    if (this.#screen === "paused") this.#play();
    else this.#pause();
  }

  #escape(): void {
    if (this.#screen === "watching") this.#newGame();
    else this.#togglePause();
  }

  #newGame(): void {
    this.#selection.seed = undefined;
    forgetLink();
    this.#start();
  }

  /** Shows the start screen. Returns the action of its Play button, which takes an optional answer to the prompt. */
  #start(typed: string = this.#selection.answer ?? "", modePicked = false): (answer?: string) => void {
    const selection = this.#selection;
    const { mode } = selection;
    const seed = selection.nextSeed();
    const field = mode.prompt && new PromptField(mode.prompt, typed);
    const begin = (answer?: string, daily = false): void => {
      const given = field?.read(answer);
      if (field && !given) return;
      selection.setOptions(given?.options);
      if (daily) selection.seed = today();
      this.#restart(selection.seed ?? seed);
    };
    const modes = modePicker(Object.keys(this.#config.modes), selection.name, modePicked, (name) => {
      selection.name = name;
      this.#start(undefined, true);
    });
    const saved = resumable(mode);
    this.#begin(selection.createRun(seed));
    this.#show("start", {
      title: this.#config.title,
      content: [
        modes,
        mode.goal,
        ...controlList(mode),
        ...(field ? [field.element] : scoreList(selection.scores.list())),
      ],
      action: "Play",
      act: () => begin(),
      others: [
        ...(saved ? [{ action: "Continue", act: () => this.#resume(saved) }] : []),
        ...(mode.daily ? [] : [{ action: "Today's seed", act: () => begin(undefined, true) }]),
      ],
    });
    return begin;
  }

  #restart(seed: string = this.#selection.nextSeed()): void {
    this.#begin(this.#selection.createRun(seed));
    this.#play();
  }

  #resume(saved: Resumable): void {
    this.#selection.followReplay(saved.replay);
    this.#playOn(saved, "Game in progress", "Resume");
  }

  #play(): void {
    this.#show("playing");
    this.#run?.play();
  }

  #pause(): void {
    if (this.#screen !== "playing") return;
    this.#run?.pause();
    this.#offerToPlay("Paused", "Resume");
  }

  #playOn(run: RecordedWorld, title: string, action: string): void {
    this.#begin(run);
    const ending = this.#selection.mode.ending(run.world);
    if (ending) this.#end(ending, run.recording.replay(), false);
    else this.#offerToPlay(title, action);
  }

  #offerToPlay(title: string, action: string): void {
    const others = [
      { action: "Restart", act: () => this.#restart() },
      { action: "New game", act: () => this.#newGame() },
    ];
    this.#show("paused", {
      title,
      content: controlList(this.#selection.mode),
      action,
      act: () => this.#play(),
      others,
    });
  }

  #end({ title, detail, score, exhibit, result }: Ending, replay: Replay, counts: boolean): void {
    const { panel } = this.#context.page;
    const { scores } = this.#selection;
    const place = counts && score !== undefined ? scores.add(score, fragmentOf(replay)) : -1;
    const seed = String(replay.seed);
    const page = new URL(linkTo(this.#selection.linkWith(seed)), location.href).href;
    // The game may have seen its last press before the menu has, and that must not choose "Play again".
    this.#pad.reset();
    this.#show("ended", {
      title,
      content: [detail, ...(exhibit ? [exhibit] : []), ...scoreList(scores.list(), place)],
      action: "Play again",
      act: () => this.#restart(),
      others: [
        ...(result
          ? [{ action: "Copy result", act: async () => panel.report(await copyResult(`${result(seed)}\n${page}`)) }]
          : []),
        { action: "Watch", act: () => this.watch(replay) },
        { action: "Copy link", act: async () => panel.report(await copyLink(replay)) },
        { action: "New game", act: () => this.#newGame() },
      ],
      sudden: true,
    });
  }

  #begin(run: RecordedWorld): void {
    forgetLinkedReplay();
    this.#clearStage(String(run.recording.replay().seed));
    this.#showing = new Run(this.#context, this.#selection.mode, run);
  }

  #clearStage(seed: string): void {
    const { stage, page } = this.#context;
    this.#showing?.destroy();
    this.#showing = undefined;
    fitScene(stage, this.#selection.mode.scene, page.scene);
    page.showSeed(this.#selection.linkWith(seed));
  }

  #show(screen: Screen, card?: Card): void {
    const { panel, hud, scene, pauseButton, newGameButton } = this.#context.page;
    this.#screen = screen;
    document.body.dataset.screen = screen;
    pauseButton.disabled = screen !== "playing";
    pauseButton.hidden = screen === "watching";
    newGameButton.hidden = screen !== "watching";
    for (const part of [scene, hud.below]) part.inert = card !== undefined;
    if (card) panel.show(card);
    else panel.hide();
  }
}
