import { createPlayback, type Game, type Playback, type Recording, type Replay, type World } from "carom";
import { animationTime } from "../animation.ts";
import { WorldInspector } from "../inspector/inspector.ts";
import { type Loop, startLoop } from "../loop.ts";
import { warnOfOptions } from "../options.ts";
import type { Sprites } from "../sprites/bind-sprites.ts";
import type { Stage } from "../stage.ts";
import { colliderView } from "./collider-view.ts";
import { Controls } from "./controls.ts";

/** What `showReplay` takes. */
export interface ReplayViewerOptions<State, Input, Options> {
  readonly game: Game<State, Input, Options>;
  readonly replay: Replay;
  readonly stage: Stage;
  /** The element that the buttons and the seek bar are added to. */
  readonly controls: HTMLElement;
  /** The game's own view. Without one, the colliders and contacts are drawn. */
  readonly view?: (stage: Stage, world: World<State>) => Sprites;
  /** How fast it plays at first: 1 by default. */
  readonly speed?: number;
  /** Adds an inspector, on the I key and a button, "Inspect". Its Hold and Step work the replay. */
  readonly inspector?: boolean;
  /** Called whenever the picture changes: to show the score, say. `tick` counts from the replay's start. */
  readonly onDraw?: (world: World<State>, tick: number) => void;
  /** Adds a button, "Take over from here". The viewer is destroyed, and this gets the world to play on. */
  readonly onTakeOver?: (run: { readonly world: World<State, Input>; readonly recording: Recording }) => void;
}

/** A replay on the screen. */
export interface ReplayViewer {
  /** Removes its controls and sprites. The stage is left for other uses. */
  destroy(): void;
}

/** Of each frame, this much may go on seeking and on scouting ahead. */
const WORK_MS = 8;
/** Ticks between two looks at the clock. */
const WORK_TICKS = 8;
/** With the picture further behind the clock than this, it seeks to catch up, which is silent. */
const MAX_TICKS_BEHIND = 128;
const FRAMING_TICKS = 600;
const FRAMING_MS = 200;

/** Plays a replay, with pause, single steps, speed and a seek bar. It throws a `FormatError` for another game's. */
export function showReplay<State, Input, Options>(options: ReplayViewerOptions<State, Input, Options>): ReplayViewer {
  warnOfOptions("showReplay", options, [
    "game",
    "replay",
    "stage",
    "controls",
    "view",
    "speed",
    "inspector",
    "onDraw",
    "onTakeOver",
  ]);
  const viewer = new Viewer(options);
  return { destroy: () => viewer.destroy() };
}

class Viewer<State, Input, Options> {
  readonly #options: ReplayViewerOptions<State, Input, Options>;
  readonly #playback: Playback<State, Input>;
  readonly #view: Sprites;
  readonly #controls: Controls;
  readonly #inspector: WorldInspector | undefined;
  #loop: Loop | undefined;
  #speed: number;
  #playing = false;
  /** The controls and the clock only move this. Each frame then works towards it. */
  #wanted = 0;
  /** The controls have moved it, and the playback has yet to get there. */
  #isWinding = false;
  #drawn = "";

  constructor(options: ReplayViewerOptions<State, Input, Options>) {
    const { game, replay, stage, view, speed = 1, onTakeOver } = options;
    if (!Number.isFinite(speed) || speed <= 0)
      throw new RangeError(`showReplay: speed: expected a number above 0, got ${speed}.`);
    this.#options = options;
    this.#speed = speed;
    this.#playback = createPlayback(game, replay);
    this.#view = (view ?? colliderView)(stage, this.#playback.world);
    if (!view) this.#frameTheAction();
    const inspector = options.inspector ? this.#createInspector() : undefined;
    this.#inspector = inspector;
    const commands = {
      togglePlay: () => (this.#playing ? this.#stopAt(this.#playback.tick) : this.#play()),
      stepBy: (ticks: number) => this.#stopAt(this.#wanted + ticks),
      seek: (tick: number) => this.#stopAt(tick),
      setSpeed: (chosen: number) => this.#setSpeed(chosen),
      inspect:
        inspector &&
        ((): void => {
          inspector.open = !inspector.open;
        }),
      takeOver: onTakeOver && ((): void => onTakeOver(this.#handOver())),
    };
    this.#controls = new Controls(commands, speed, replay.note);
    options.controls.append(this.#controls.element);
    this.#play();
    this.#frame(0);
    this.#controls.focus();
  }

  destroy(): void {
    this.#loop?.destroy();
    this.#inspector?.destroy();
    this.#view.destroy();
    this.#controls.element.remove();
  }

  #createInspector(): WorldInspector {
    const isPaused = (): boolean => !this.#playing;
    const onChange = (): void => {
      this.#drawn = "";
    };
    return new WorldInspector(
      { stage: this.#options.stage, world: this.#playback.world, space: this.#view.space, onChange },
      {
        get paused(): boolean {
          return isPaused();
        },
        setPaused: (paused) => (paused ? this.#stopAt(this.#playback.tick) : this.#play()),
        step: () => this.#stopAt(this.#wanted + 1),
      },
    );
  }

  /** Shows the opening to the collider view unseen, so that its picture does not keep widening. */
  #frameTheAction(): void {
    const deadline = performance.now() + FRAMING_MS;
    for (let tick = 0; tick <= Math.min(this.#playback.length, FRAMING_TICKS) && performance.now() < deadline; tick++) {
      this.#playback.seek(tick);
      this.#view.draw();
    }
  }

  /** A tick is drawn on its way from the one before, so playing starts by stepping into the next. */
  #play(): void {
    this.#playing = true;
    if (this.#wanted >= this.#playback.length) this.#wanted = 0;
    this.#tick();
    this.#setSpeed(this.#speed);
  }

  #stopAt(tick: number): void {
    this.#playing = false;
    this.#isWinding = true;
    this.#wanted = Math.min(Math.max(tick, 0), this.#playback.length);
  }

  #setSpeed(speed: number): void {
    this.#speed = speed;
    this.#loop?.destroy();
    const tickRate = this.#playback.world.game.tickRate * speed;
    this.#loop = startLoop({ tickRate, tick: () => this.#tick(), draw: (alpha) => this.#frame(alpha) });
  }

  #tick(): void {
    if (this.#wanted >= this.#playback.length) this.#playing = false;
    if (this.#playing) this.#wanted++;
  }

  /** Goes some way towards the wanted tick, and returns whether it is there. Listeners hear only what is played. */
  #work(): boolean {
    const playback = this.#playback;
    const behind = this.#wanted - playback.tick;
    if (this.#isWinding || behind <= 0 || behind > MAX_TICKS_BEHIND) {
      this.#isWinding = !playback.seek(this.#wanted, WORK_TICKS);
      return !this.#isWinding;
    }
    return !playback.advance() || behind === 1;
  }

  #frame(alpha: number): void {
    const playback = this.#playback;
    const deadline = performance.now() + WORK_MS;
    while (!this.#work() && performance.now() < deadline);
    while (performance.now() < deadline && playback.scout(WORK_TICKS));
    this.#wanted = Math.min(this.#wanted, playback.length);

    const { tick, length, fault } = playback;
    this.#controls.show({ playing: this.#playing, wanted: this.#wanted, tick, length, fault: fault?.message });
    const shownAlpha = this.#playing ? alpha : 1;
    const { stage, onDraw } = this.#options;
    const picture = `${tick} ${this.#playing} ${shownAlpha} ${stage.width} ${stage.height} ${animationTime()}`;
    if (this.#drawn === picture) return;
    this.#drawn = picture;
    this.#view.draw(shownAlpha);
    onDraw?.(playback.world, tick);
    this.#inspector?.draw(shownAlpha);
    stage.render();
  }

  #handOver(): ReturnType<Playback<State, Input>["takeOver"]> {
    if (!this.#playing) this.#playback.seek(this.#wanted);
    this.destroy();
    return this.#playback.takeOver();
  }
}
