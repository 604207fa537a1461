import { createPlayback, type Game, type Playback, type Recording, type Replay, type World } from "carom";
import { checkOptions, checkWhole } from "../../../core/src/internal.ts";
import { animationTime } from "../animation.ts";
import { WorldInspector } from "../inspector/inspector.ts";
import { type Loop, startLoop } from "../loop.ts";
import type { Sprites } from "../sprites/bind-sprites.ts";
import type { Stage } from "../stage.ts";
import { colliderView } from "./collider-view.ts";
import type { Commands } from "./commands.ts";
import { Controls } from "./controls.ts";
import { filmedView } from "./filmed-view.ts";
import { Lens } from "./lens.ts";
import { controlLens } from "./lens-controls.ts";
import { describePosition, type Measure } from "./position.ts";
import { listenToRemote } from "./remote.ts";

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
  /** It opens paused, at this tick. */
  readonly from?: number;
  /** Each tick is a player's move, so the controls count moves in place of time. */
  readonly turnBased?: boolean;
  /** Adds an inspector, on the I key and a button, "Inspect". Its Hold and Step work the replay. */
  readonly inspector?: boolean;
  /** Whoever watches can zoom, pan and follow an entity. On by default without a `view`. */
  readonly zoom?: boolean;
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
const SPEEDS = [0.05, 0.25, 0.5, 1, 2, 4, 16];
const SKIP_SECONDS = 5;
/** A view is drawn for this long after the world has stopped, so that its sparks can fade. */
const SETTLING_MS = 2000;

/** Plays a replay, with buttons, keys and a gamepad to work it. It throws a `FormatError` for another game's. */
export function showReplay<State, Input, Options>(options: ReplayViewerOptions<State, Input, Options>): ReplayViewer {
  checkOptions("showReplay", options, [
    "game",
    "replay",
    "stage",
    "controls",
    "view",
    "speed",
    "from",
    "turnBased",
    "inspector",
    "zoom",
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
  readonly #lens: Lens | undefined;
  readonly #measure: Measure;
  readonly #speeds: readonly number[];
  readonly #listeners = new AbortController();
  #loop: Loop | undefined;
  #speed: number;
  #playing = false;
  /** The controls and the clock only move this. Each frame then works towards it. */
  #wanted = 0;
  /** The controls have moved it, and the playback has yet to get there. */
  #isWinding = false;
  #drawn = "";
  #settlesAt = 0;

  constructor(options: ReplayViewerOptions<State, Input, Options>) {
    const { game, replay, stage, view, speed = 1, from, turnBased, zoom = !view } = options;
    if (!Number.isFinite(speed) || speed <= 0)
      throw new RangeError(`showReplay: speed: expected a number above 0, got ${speed}.`);
    if (from !== undefined) checkWhole("showReplay: from", from, 0, Number.MAX_SAFE_INTEGER);
    this.#options = options;
    this.#speed = speed;
    this.#speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    this.#measure = turnBased ? "moves" : view ? "time" : "ticks";
    this.#playback = createPlayback(game, replay);
    const { world } = this.#playback;
    const make = (): Sprites => (view ?? colliderView)(stage, world);
    const filmed = zoom ? filmedView(stage, make) : undefined;
    this.#view = filmed ?? make();
    if (!view) this.#frameTheAction();
    this.#inspector = options.inspector ? this.#createInspector() : undefined;
    this.#lens = filmed && new Lens(stage, world, filmed);
    const more = this.#lens ? controlLens(this.#lens, stage, this.#listeners.signal) : [];
    const commands = this.#createCommands();
    const seekLabel = this.#measure === "ticks" ? "Tick" : "Position";
    this.#controls = new Controls(commands, { speeds: this.#speeds, seekLabel, note: replay.note, more });
    listenToRemote(this.#controls.element, commands, this.#listeners.signal);
    options.controls.append(this.#controls.element);
    this.#play();
    if (from !== undefined) this.#stopAt(from);
    try {
      this.#frame(0);
    } catch (error) {
      this.destroy();
      throw error;
    }
    this.#controls.focus();
  }

  destroy(): void {
    this.#listeners.abort();
    this.#loop?.destroy();
    this.#inspector?.destroy();
    this.#view.destroy();
    this.#controls.element.remove();
  }

  #createCommands(): Commands {
    const [inspector, { onTakeOver }] = [this.#inspector, this.#options];
    return {
      togglePlay: () => (this.#playing ? this.#pause() : this.#play()),
      stepBy: (ticks) => this.#stopAt(this.#wanted + ticks),
      skip: (direction) => this.#skip(direction),
      seek: (tick) => this.#stopAt(tick),
      setSpeed: (speed) => this.#setSpeed(speed),
      shiftSpeed: (by) => this.#setSpeed(this.#speeds[this.#speeds.indexOf(this.#speed) + by] ?? this.#speed),
      inspect:
        inspector &&
        ((): void => {
          inspector.open = !inspector.open;
        }),
      takeOver: onTakeOver && ((): void => onTakeOver(this.#handOver())),
    };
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
        setPaused: (paused) => (paused ? this.#pause() : this.#play()),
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

  /** At what is on the screen, unless that is on its way to where the controls have sent it. */
  #pause(): void {
    this.#stopAt(this.#isWinding ? this.#wanted : this.#playback.tick);
  }

  /** By time it plays on from there. Moves and ticks are for looking at, one by one. */
  #skip(direction: number): void {
    const playsOn = this.#playing && this.#measure === "time";
    const ticks = this.#measure === "time" ? Math.ceil(SKIP_SECONDS * this.#playback.tickRate) : 1;
    this.#stopAt(this.#wanted + direction * ticks);
    this.#playing = playsOn;
  }

  #stopAt(tick: number): void {
    this.#playing = false;
    this.#isWinding = true;
    this.#wanted = Math.min(Math.max(tick, 0), this.#playback.length);
  }

  #setSpeed(speed: number): void {
    this.#speed = speed;
    this.#loop?.destroy();
    const tickRate = this.#playback.tickRate * speed;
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

    const { tick, length, fault, tickRate } = playback;
    const following = this.#lens?.followed === undefined ? "" : ` · Following ${this.#lens.followed}`;
    const position = describePosition(this.#measure, tick, length, tickRate) + following;
    const [playing, speed, wanted] = [this.#playing, this.#speed, this.#wanted];
    this.#controls.show({ playing, speed, wanted, length, position, fault: fault?.message });
    this.#draw(playing ? alpha : 1);
  }

  #draw(alpha: number): void {
    const { tick, world } = this.#playback;
    const { stage, view, onDraw } = this.#options;
    this.#lens?.aim(alpha);
    const picture = [tick, this.#playing, alpha, stage.width, stage.height, animationTime(), this.#lens?.state].join();
    const hasChanged = this.#drawn !== picture;
    if (!hasChanged && performance.now() >= this.#settlesAt) return;
    if (hasChanged && view) this.#settlesAt = performance.now() + SETTLING_MS;
    this.#drawn = picture;
    this.#view.draw(alpha);
    if (hasChanged) onDraw?.(world, tick);
    this.#inspector?.draw(alpha);
    stage.render();
  }

  #handOver(): ReturnType<Playback<State, Input>["takeOver"]> {
    if (!this.#playing) this.#playback.seek(this.#wanted);
    this.destroy();
    return this.#playback.takeOver();
  }
}
