// A run that can be wound back. It keeps a checkpoint every two seconds, and gets to any other tick by playing the
// recorded inputs from the checkpoint before it.
import {
  type Checkpoint,
  checkpoint,
  createPlayback,
  createWorld,
  type Playback,
  type Recording,
  type Replay,
  record,
  rewind,
  step,
  type World,
} from "carom";
import { playground, type Setting } from "./game.ts";
import type { Input } from "./hand.ts";

/** Ten minutes. A run ends there, which bounds its memory. */
export const MAX_TICKS = 36_000;
const SPACING = 120;
const CAPACITY = 512;
/** A link is checked this many times as fast as it plays. */
const CHECKING_PACE = 2;

export class Timeline {
  readonly world: World<Setting, Input>;
  readonly #recording: Recording;
  readonly #checkpoints: Checkpoint[];
  /** The whole run, while the world is short of its end. */
  #ahead: Replay | undefined;
  /** Plays a link out of sight, against its checksums. */
  #checker: Playback | undefined;

  /** A new run of a scene, or the start of a replay. It throws, in words for the visitor, if either is bad. */
  constructor(source: string | Replay) {
    if (typeof source === "string") {
      this.world = createWorld(playground, { capacity: CAPACITY, options: { scene: source } });
      this.#recording = record(this.world);
    } else {
      ({ world: this.world, recording: this.#recording } = createPlayback(playground, source).takeOver());
      if (source.snapshot || source.inputs.length > MAX_TICKS)
        throw new Error("This replay was not made on this page.");
      this.#checker = createPlayback(playground, source);
      this.#ahead = source;
    }
    this.#checkpoints = [checkpoint(this.world)];
  }

  /** The last tick that is known. */
  get length(): number {
    return Math.max(this.#ahead?.inputs.length ?? 0, this.world.tick);
  }

  /** Whether a link has come out otherwise than it was recorded. */
  get diverged(): boolean {
    return this.#checker?.fault !== undefined;
  }

  /** Plays a tick. With no input it repeats what was done before; an input takes over, and drops the rest of that. */
  advance(input?: Input): void {
    const { world } = this;
    if (world.tick >= MAX_TICKS) return;
    if (input || world.tick === this.length) this.#ahead = undefined;
    if (input) this.#checker = undefined;
    step(world, input ?? (this.#ahead?.inputs[world.tick] as Input));
    if (world.tick % SPACING === 0) this.#checkpoints.push(checkpoint(world));
  }

  /** Does a tick's share of checking a link. */
  check(): void {
    this.#checker?.scout(CHECKING_PACE);
  }

  /** Goes to a known tick, or towards it for as long as `hasTime` allows. Returns whether it is there. */
  seek(tick: number, hasTime: () => boolean = () => true): boolean {
    const { world } = this;
    const target = Math.min(tick, this.length);
    if (target < world.tick) {
      this.#ahead = this.replay();
      // The recording forgets the ticks that are undone, so their checkpoints must be made again.
      this.#checkpoints.length = Math.floor(target / SPACING) + 1;
      rewind(world, this.#checkpoints[this.#checkpoints.length - 1]);
    }
    // The last stretch is done at once, or a scrub would flicker back to each checkpoint.
    while (world.tick < target && (target - world.tick < SPACING || hasTime())) this.advance();
    return world.tick === target;
  }

  replay(): Replay {
    return this.#ahead ?? this.#recording.replay();
  }
}
