import { step } from "carom";
import { createInspector, type Inspector, type Loop, type Sprites, startLoop } from "carom/pixi";
import type { Controller } from "../input/controller.ts";
import type { Ending, Mode } from "../mode.ts";
import type { Tries } from "../storage/tries.ts";
import { audibleView } from "./audible-view.ts";
import { Ledger } from "./ledger.ts";
import type { Pace, RecordedWorld, Session, Venue } from "./session.ts";

export interface LiveOptions {
  readonly mode: Mode;
  readonly run: RecordedWorld;
  readonly tries: Tries;
  /** It is only there to be seen behind the start screen. */
  readonly isBackdrop: boolean;
  /** Whether a press now may be an echo of the one that began play. */
  readonly isEcho: () => boolean;
  readonly onAway: () => void;
  readonly onInspect: (open: boolean) => void;
  /** The inspector's Run was pressed while the game was paused. */
  readonly onRun: () => void;
  /** Another tab has played on with this game, or has ended it. */
  readonly onOutdated: () => void;
  readonly onEnd: (ending: Ending) => void;
}

/** How often a turn-based game's controller is asked for a move. */
const POLLS_A_SECOND = 60;
/** After the ending, the last sparks are given this many frames to fade. */
const AFTERGLOW = 120;

/** One world, played to its ending. It starts stopped, and drawn. */
export class LiveSession implements Session {
  readonly #venue: Venue;
  readonly #options: LiveOptions;
  readonly #view: Sprites;
  readonly #controller: Controller;
  readonly #loop: Loop;
  readonly #ledger: Ledger | undefined;
  readonly #listeners = new AbortController();
  readonly #inspector: Inspector | undefined;
  #pace: Pace = "stopped";
  #alpha = 1;
  #afterglow: number | undefined;
  #draft: string | undefined;
  #wasStepped = false;
  #wasHeld = false;

  constructor(venue: Venue, options: LiveOptions) {
    const { stage, speaker } = venue;
    const { mode, run, tries } = options;
    const { world } = run;
    this.#venue = venue;
    this.#options = options;
    if (mode.ending(world)) this.#afterglow = 0;
    else if (mode.turnBased && !run.borrowed) this.#ledger = new Ledger(mode, tries, run.recording.replay(), run.from);
    this.#view = audibleView(mode, speaker)(stage, world);
    this.#controller = mode.controller(stage, world, run.from?.draft);
    this.#draft = this.#controller.draft?.();
    // It would show the secret, and a stray key must not spoil a try.
    if (!(mode.secret && this.#ledger?.isFirstTry)) {
      this.#inspector = createInspector({ stage, world, space: this.#view.space, onChange: () => this.#inspected() });
    }
    this.#loop = startLoop({
      tickRate: mode.turnBased ? POLLS_A_SECOND : world.game.tickRate,
      tick: () => this.#tick(),
      draw: (alpha) => this.#frame(alpha),
      // A slow device may take seconds over the first frame, and that is not the player leaving.
      onAway: mode.turnBased ? undefined : () => (world.tick > 0 || document.hidden) && options.onAway(),
    });
    this.#loop.pause();
    const { signal } = this.#listeners;
    if (!mode.turnBased) window.addEventListener("blur", options.onAway, { signal });
    window.addEventListener("storage", () => options.isBackdrop || this.#isCurrent(), { signal });
    this.draw();
  }

  get uncounted(): string | undefined {
    const { run, mode } = this.#options;
    if (run.borrowed) return "it was taken over from a replay";
    if (this.#wasStepped) return "it was stepped in the inspector";
    return this.#ledger?.isFirstTry === false ? `you have seen ${mode.secret} of this seed before` : undefined;
  }

  get isAtStake(): boolean {
    return this.#afterglow === undefined && (this.#options.run.world.tick > 0 || this.#ledger?.hasSave === true);
  }

  get isKept(): boolean {
    return this.#ledger?.hasFailed === false;
  }

  get inspecting(): boolean | undefined {
    return this.#inspector?.open;
  }

  set inspecting(open: boolean | undefined) {
    if (this.#inspector && this.#inspector.open !== open) this.#inspector.open = open === true;
  }

  setPace(pace: Pace): void {
    this.#pace = pace;
    if (pace === "stopped" && !this.#afterglow) this.#loop.pause();
    if (pace === "stopped" || !this.#isCurrent()) return;
    // An inspector that holds the game would keep it from resuming.
    if (pace === "running" && this.#inspector?.paused) this.inspecting = false;
    this.#controller.reset();
    this.#loop.resume();
    if (pace === "running") this.#controller.focus?.();
  }

  draw(): void {
    const { page, stage } = this.#venue;
    const { mode, run } = this.#options;
    const status = mode.status(run.world);
    this.#view.draw(this.#alpha);
    page.showTick(run.world.tick);
    page.hud.show(status, this.#controller.draw?.());
    page.standing.show({ score: status.score, uncounted: this.uncounted, isUnsaved: this.#ledger?.hasFailed });
    this.#inspector?.draw(this.#alpha);
    stage.render();
  }

  abandon(): boolean {
    if (this.#afterglow !== undefined) return true;
    if (!this.#isCurrent()) return false;
    this.#ledger?.close(this.#options.run.recording.replay(), false);
    return true;
  }

  destroy(): void {
    this.#listeners.abort();
    for (const part of [this.#loop, this.#inspector, this.#controller, this.#view]) part?.destroy();
    this.#venue.page.hud.forgetButtons();
  }

  #inspected(): void {
    if (this.#listeners.signal.aborted || !this.#inspector) return;
    const { open, paused } = this.#inspector;
    const isLetGo = open && this.#wasHeld && !paused;
    this.#wasHeld = paused;
    if (isLetGo && this.#pace === "stepping") this.#options.onRun();
    else this.#options.onInspect(open);
    if (this.#loop.paused) this.draw();
  }

  #frame(alpha: number): void {
    const isHeld = this.#pace !== "running" || this.#inspector?.paused;
    this.#alpha = isHeld || this.#afterglow !== undefined || this.#options.mode.turnBased ? 1 : alpha;
    if (this.#afterglow !== undefined) this.#afterglow = Math.max(this.#afterglow - 1, 0);
    if (this.#afterglow === 0) this.#loop.pause();
    this.draw();
  }

  #tick(): void {
    const { mode, run, isEcho } = this.#options;
    const isStep = this.#inspector?.paused === true;
    if (this.#afterglow !== undefined || (isStep ? !this.#inspector?.allowsTick() : this.#pace !== "running")) return;
    if (mode.turnBased && isEcho()) this.#controller.reset();
    const input = this.#controller.sample();
    if ((input === undefined && this.#controller.draft?.() === this.#draft) || !this.#isCurrent()) return;
    if (input !== undefined) step(run.world, input);
    this.#wasStepped ||= isStep;
    this.#draft = this.#controller.draft?.();
    const ending = mode.ending(run.world);
    if (ending) this.#end(ending);
    else this.#ledger?.save(run.recording.replay(), this.#draft);
  }

  #end(ending: Ending): void {
    this.#ledger?.close(this.#options.run.recording.replay(), true);
    this.#afterglow = AFTERGLOW;
    this.#options.onEnd(ending);
  }

  /** A tab that is behind must not write over the one that is ahead. */
  #isCurrent(): boolean {
    if (this.#afterglow !== undefined || !this.#ledger?.isOutdated) return true;
    this.#options.onOutdated();
    return false;
  }
}
