import { checkOptions, checkWhole } from "../checks/arguments.ts";
import { tooLarge } from "../format/format-error.ts";
import { copyDeclaration } from "../input/declaration.ts";
import { snapshot } from "../snapshot/snapshot.ts";
import type { World } from "../world/game.ts";
import { ENGINE_REVISION } from "../world/revision.ts";
import { type StepRecorder, type Store, storeOf } from "../world/store.ts";
import { MAX_FILE_BYTES, MAX_TICKS, type Replay, shortChecksum } from "./replay.ts";
import { replayWith } from "./replay-file.ts";
import { Stamps } from "./stamps.ts";
import { Tape } from "./tape.ts";

/** Options for `record`. */
export interface RecordOptions {
  /** Ticks from one checksum to the next: 256 by default. Fewer pin a divergence closer, in a longer file. */
  readonly checksumEvery?: number;
}

/** A run that is being recorded. */
export interface Recording {
  /** It is as long as a replay may be. After any more ticks, it may not give one that can be stored. */
  readonly isFull: boolean;
  /** The run so far. If a system has thrown, it ends with that tick, so that the error happens again. */
  replay(): Replay;
}

/**
 * Records every `step` from now on. If the world has been stepped or restored, the replay begins with a
 * snapshot of it. Inputs must be JSON data, or `undefined`. Only `setup` and the systems may change the
 * world meanwhile, or its replay will diverge.
 */
export function record(world: World, options: RecordOptions = {}): Recording {
  const store = storeOf("record", world);
  checkOptions("record", options, ["checksumEvery"]);
  const { checksumEvery = 256 } = options;
  checkWhole("record: checksumEvery", checksumEvery, 1, MAX_TICKS);
  if (store.recorder) throw new Error("record: this world is being recorded already.");
  const start = store.stamp === 0 ? undefined : snapshot(world);
  return new Recorder(world, {
    snapshot: start,
    checksumEvery,
    inputs: [],
    ticks: 0,
    checksums: [shortChecksum(world)],
  });
}

/** Left for the heading, the checksums and the latest inputs. */
const SPARE_BYTES = 4_000_000;

/** The run up to now. The recorder takes over its checksums. */
interface RunSoFar extends Pick<Replay, "snapshot" | "checksumEvery"> {
  readonly inputs: readonly unknown[];
  /** How many of those have been played. */
  readonly ticks: number;
  readonly checksums: number[];
}

export class Recorder implements Recording, StepRecorder {
  readonly #world: World;
  readonly #store: Store;
  readonly #snapshot: Uint8Array | undefined;
  /** The world's tick at the replay's tick 0. */
  readonly #firstTick: number;
  readonly #checksumEvery: number;
  readonly #inputs: Tape;
  readonly #checksums: number[];
  /** To tell a checkpoint on this run from one on a run that was undone. */
  readonly #stamps: Stamps;
  /** The world's epoch when the recording last followed it. */
  #epoch: number;
  /** "in-tick" outlasts the tick if a system throws; a further step makes that "crashed". */
  #status: "between-ticks" | "in-tick" | "crashed" | "too-long" | "restored" = "between-ticks";

  constructor(world: World, { snapshot, checksumEvery, inputs, ticks, checksums }: RunSoFar) {
    this.#world = world;
    this.#store = storeOf("record", world);
    this.#snapshot = snapshot;
    this.#firstTick = world.tick - ticks;
    this.#checksumEvery = checksumEvery;
    this.#inputs = new Tape(this.#store.inputLayout);
    for (let tick = 0; tick < ticks; tick++) this.#inputs.push("replay: an input", inputs[tick]);
    this.#checksums = checksums;
    this.#stamps = new Stamps(ticks, this.#store.stamp);
    this.#epoch = this.#store.epoch;
    this.#store.recorder = this;
  }

  get isFull(): boolean {
    return this.#inputs.length === MAX_TICKS || this.#inputs.bytes > MAX_FILE_BYTES - SPARE_BYTES;
  }

  beforeTick(input: unknown): void {
    if (this.#status === "in-tick") this.#status = "crashed";
    if (this.#status === "between-ticks" && this.#inputs.length === MAX_TICKS) this.#status = "too-long";
    if (this.#status !== "between-ticks") return;
    this.#inputs.push("step: the recorded input", input);
    this.#status = "in-tick";
  }

  afterTick(): void {
    if (this.#status !== "in-tick") return;
    if (this.#inputs.length % this.#checksumEvery === 0) this.#checksums.push(shortChecksum(this.#world));
    this.#stamps.push(this.#store.stamp);
    this.#epoch = this.#store.epoch;
    this.#status = "between-ticks";
  }

  beforeRewind(worldTick: number, stamp: number): void {
    const tick = worldTick - this.#firstTick;
    if (this.#stamps.at(tick) !== stamp) {
      // After a tick that threw, or past its limit, the recording is over and the world may do as it likes.
      if (this.#status !== "between-ticks" && stamp > this.#epoch) return;
      throw new Error(
        `rewind: expected a checkpoint on the run that is being recorded, got one of tick ${worldTick} that is not: ` +
          "an earlier rewind undid it, or it is from before the recording began.",
      );
    }
    this.#inputs.truncate(tick);
    this.#stamps.backTo(tick);
    this.#checksums.length = Math.floor(tick / this.#checksumEvery) + 1;
    this.#epoch = this.#store.epoch;
    this.#status = "between-ticks";
  }

  beforeRestore(): void {
    this.#status = "restored";
    this.#store.recorder = undefined;
  }

  replay(): Replay {
    if (this.#status === "restored") {
      throw new Error(
        "replay: the world was restored from a snapshot, so its inputs no longer lead to it. Record it anew.",
      );
    }
    const { game, settings } = this.#store;
    const tick = this.#store.tick - this.#firstTick;
    if (this.#status === "too-long") throw tooLarge("replay", "ticks", MAX_TICKS, tick);
    const checksums = [...this.#checksums];
    if (this.#status === "between-ticks" && tick % this.#checksumEvery !== 0)
      checksums.push(shortChecksum(this.#world));
    const rest = {
      game: game.name,
      version: game.version,
      revision: ENGINE_REVISION,
      ...settings,
      ...(this.#snapshot && { snapshot: this.#snapshot }),
      ...(game.input && { declared: copyDeclaration("replay", game) }),
      checksumEvery: this.#checksumEvery,
      checksums,
    };
    return replayWith(rest, this.#inputs.cut());
  }
}
