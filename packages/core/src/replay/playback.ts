import { checkWhole } from "../checks/arguments.ts";
import type { Game, World } from "../world/game.ts";
import { storeOf } from "../world/store.ts";
import { Keyframes } from "./keyframes.ts";
import { Recorder, type Recording, record } from "./record.ts";
import type { Replay } from "./replay.ts";
import { Run } from "./run.ts";

/** A replay that can be wound back and forth. */
export interface Playback<State = unknown, Input = unknown> {
  readonly replay: Replay;
  /** Always the same object. Read it; do not change it. */
  readonly world: World<State, Input>;
  /** Where it is, from 0 to `length`, whatever the world's own tick was at the start. A tick in which a system threw counts, and is the last. */
  readonly tick: number;
  readonly length: number;
  /** The pace that it was recorded at. */
  readonly tickRate: number;
  /** The first thing that has gone wrong: a `DivergenceError`, or a recorded error. It plays on, unless a system threw. */
  readonly fault: Error | undefined;
  /** Goes to a tick, or as near as `maxSteps` ticks of work allow. Listeners hear nothing. Returns whether it is there. */
  seek(tick: number, maxSteps?: number): boolean;
  /** Plays the next tick, for listeners to hear. False if there is none. */
  advance(): boolean;
  /** Plays up to this many ticks ahead, out of sight, so that seeking there is quick. False once none are left. */
  scout(maxSteps: number): boolean;
  /**
   * Ends the playback and hands over its world, to be played on. The recording has the run so far; after a frozen
   * game it begins here, with a snapshot, as play goes on under today's rules.
   */
  takeOver(): { readonly world: World<State, Input>; readonly recording: Recording };
}

/** Opens a replay for a viewer. It throws a `FormatError` if the game cannot begin it. */
export function createPlayback<State, Input, Options>(
  game: Game<State, Input, Options>,
  replay: Replay,
): Playback<State, Input> {
  return new SeekablePlayback(replay, () => new Run("createPlayback", game as Game, replay));
}

class SeekablePlayback<State, Input> implements Playback<State, Input> {
  readonly replay: Replay;
  readonly world: World<State, Input>;
  readonly tickRate: number;
  tick = 0;
  length: number;
  fault: Error | undefined;
  readonly #open: () => Run;
  readonly #run: Run;
  readonly #keyframes = new Keyframes();
  /** As they came out here, for a recording that takes over. */
  readonly #checksums: number[] = [];
  /** The furthest tick that either run has reached. */
  #known = -1;
  /** The tick that a mirror has. */
  #shown = 0;
  #scout: Run | undefined;
  #takenOver = false;

  constructor(replay: Replay, open: () => Run) {
    this.#run = open();
    this.#open = open;
    this.replay = replay;
    this.world = this.#run.world as World<State, Input>;
    this.tickRate = this.#run.simulation.tickRate;
    this.length = replay.inputs.length;
    this.#learnFrom(this.#run);
  }

  seek(tick: number, maxSteps = Number.POSITIVE_INFINITY): boolean {
    this.#beginMove("seek");
    checkWhole("seek: tick", tick, 0, this.replay.inputs.length);
    const target = Math.min(tick, this.length);
    // From before the target, so that its contacts and paths are there to be drawn.
    const frame = this.#keyframes.upTo(Math.max(target - 1, 0));
    if (target < this.tick || frame.tick > this.tick) {
      this.#run.simulation.restore(frame.bytes);
      this.tick = frame.tick;
    }
    const store = storeOf("seek", this.world);
    store.muted = true;
    for (let left = maxSteps; left > 0 && this.tick < target && this.#advance(); left--);
    if (this.tick !== this.#shown) this.#show();
    store.muted = false;
    return this.tick === Math.min(target, this.length);
  }

  advance(): boolean {
    this.#beginMove("advance");
    if (!this.#advance()) return false;
    this.#show();
    return true;
  }

  scout(maxSteps: number): boolean {
    if (this.#known >= this.length) return false;
    this.#scout ??= this.#open();
    const frame = this.#keyframes.upTo(this.#known);
    if (frame.tick > this.#scout.tick) this.#scout.simulation.restore(frame.bytes);
    for (let left = maxSteps; left > 0 && this.#known < this.length; left--) this.#step(this.#scout);
    if (this.#known < this.length) return true;
    this.#scout = undefined;
    return false;
  }

  takeOver(): { readonly world: World<State, Input>; readonly recording: Recording } {
    // A tick that threw is half done, so play resumes from before it.
    this.seek(Math.min(this.#run.tick, this.length));
    this.#takenOver = true;
    const { world } = this;
    const { snapshot, inputs, checksumEvery } = this.replay;
    if (this.#run.mirror) return { world, recording: record(world, { checksumEvery }) };
    const checksums = this.#checksums.slice(0, Math.floor(this.tick / checksumEvery) + 1);
    return {
      world,
      recording: new Recorder(world, { snapshot, checksumEvery, inputs, ticks: this.tick, checksums }),
    };
  }

  #beginMove(caller: string): void {
    if (this.#takenOver) throw new Error(`${caller}: this playback has been taken over.`);
    // A listener calls from inside a step, before that tick's checksum and keyframe have been taken.
    this.#learnFrom(this.#run);
  }

  #advance(): boolean {
    if (this.tick >= this.length) return false;
    this.tick++;
    this.#step(this.#run);
    return true;
  }

  /** Brings a frozen game's mirror up to date. */
  #show(): void {
    const { mirror } = this.#run;
    try {
      mirror?.reflect();
      this.#shown = this.tick;
    } catch (error) {
      // Today's game has no place for something in this tick, so it ends with what it last showed.
      this.#endAt(this.#shown, error);
      this.seek(this.#shown);
    }
    mirror?.tell();
  }

  #step(run: Run): void {
    const tick = run.tick + 1;
    try {
      run.step();
    } catch (error) {
      // A listener's error comes after the tick is counted, and is no fault of the replay's.
      if (run.tick === tick) throw error;
      this.#endAt(tick, run.faultOf(tick, error));
    } finally {
      this.#learnFrom(run);
    }
  }

  #learnFrom(run: Run): void {
    const { tick } = run;
    if (tick <= this.#known) return;
    this.#known = tick;
    try {
      const sum = tick % this.replay.checksumEvery === 0 ? run.checksum() : undefined;
      if (sum !== undefined) this.#checksums.push(sum);
      this.fault ??= run.verify(sum);
      this.#keyframes.offer(run);
    } catch (error) {
      // Its state is no longer JSON data.
      if (tick === 0) throw run.faultOf(0, error);
      this.#endAt(tick, run.faultOf(tick, error));
    }
  }

  #endAt(tick: number, fault: unknown): void {
    this.fault ??= fault instanceof Error ? fault : new Error(String(fault));
    this.length = tick;
    this.#known = tick;
  }
}
