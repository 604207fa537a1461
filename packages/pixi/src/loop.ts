import { badInput, checkFunction, checkOptions } from "../../core/src/internal.ts";
import { resetInputsOf, tickAs } from "./input/pauses.ts";
import { TickClock } from "./tick-clock.ts";

/** What `startLoop` takes. */
export interface LoopOptions {
  /** Ticks a second: usually `world.game.tickRate`. */
  readonly tickRate: number;
  /** Called once for each tick. Sample the input and `step` here. */
  readonly tick: () => void;
  /** Called once for each frame, after its ticks. `alpha` is how far, from 0 to 1, the next tick has come. */
  readonly draw: (alpha: number) => void;
  /**
   * Called when the tab is hidden or the machine has slept. No time passes for the game meanwhile, and
   * it carries on when the player is back; call `pause` here to wait for them to say so.
   */
  readonly onAway?: () => void;
}

/** A running fixed-step loop. Each method may be called from `tick`, and takes effect before the next. */
export interface Loop {
  readonly paused: boolean;
  /** Stops ticking and drawing. */
  pause(): void;
  /** Carries on from where it paused, making up nothing. What was pressed meanwhile is forgotten. */
  resume(): void;
  /** Stops for good. */
  destroy(): void;
}

/** With no frame for this long, nobody was watching. */
const AWAY_MS = 5000;
/** Once a frame's ticks have taken this long the rest are dropped, so that the page goes on answering. */
const MAX_WORK_MS = 50;

/** Runs the same ticks at any refresh rate, and draws between them. A callback that throws pauses it. */
export function startLoop(options: LoopOptions): Loop {
  checkOptions("startLoop", options, ["tickRate", "tick", "draw", "onAway"]);
  const { tickRate, tick, draw, onAway } = options;
  if (!Number.isFinite(tickRate) || tickRate <= 0)
    throw badInput("startLoop: tickRate", "a finite number above 0", tickRate);
  checkFunction("startLoop: tick", tick);
  checkFunction("startLoop: draw", draw);
  if (onAway !== undefined) checkFunction("startLoop: onAway", onAway);
  const clock = new TickClock(tickRate);
  const listeners = new AbortController();
  let paused = false;
  let request: number | undefined;

  /** Makes sure that a frame is on its way exactly when one is wanted. */
  function schedule(): void {
    if (!paused && !document.hidden) {
      request ??= requestAnimationFrame(frame);
      return;
    }
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
    clock.stop();
  }

  function frame(now: number): void {
    request = undefined;
    try {
      runFrame(now);
    } catch (error) {
      paused = true;
      throw error;
    } finally {
      schedule();
    }
  }

  function runFrame(now: number): void {
    if (clock.gapTo(now) >= AWAY_MS) {
      clock.stop();
      onAway?.();
    }
    const deadline = performance.now() + MAX_WORK_MS;
    for (let due = clock.advance(now); due > 0 && !paused; due--) {
      tickAs(loop, tick);
      if (performance.now() > deadline) break;
    }
    if (!listeners.signal.aborted) draw(clock.alpha);
  }

  function setPaused(value: boolean): void {
    const wasPaused = paused;
    paused = value || listeners.signal.aborted;
    if (wasPaused && !paused) resetInputsOf(loop);
    schedule();
  }

  function onVisibilityChange(): void {
    schedule();
    if (document.hidden && !paused) onAway?.();
  }

  const loop: Loop = {
    get paused(): boolean {
      return paused;
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    destroy(): void {
      listeners.abort();
      setPaused(true);
    },
  };
  document.addEventListener("visibilitychange", onVisibilityChange, { signal: listeners.signal });
  schedule();
  return loop;
}
