// One world that can be taken back to any moment that it has been at. A moment is only the inputs that led there. It
// gets a checkpoint when it is gone on from, and if that has since been dropped, it is played again from an earlier one.
import { type Checkpoint, checkpoint, gridOf, rewind, snapshot, step, type World } from "carom";
import type { Value } from "fast-check";
import { messageOf, storeOf } from "../../../core/src/internal.ts";
import { copyInput } from "../game/copy-input.ts";
import type { Finding } from "../game/trial.ts";
import type { Footing } from "./footing.ts";

/** A moment in a game: the one before it, and an input that was held from there until `tick`. */
export interface Trail {
  readonly parent?: Trail;
  readonly input?: Value<unknown>;
  readonly tick: number;
}

/** Why a walk goes no further. */
export type Verdict = "goal" | "lost" | Finding;

export interface Fault {
  readonly trail: Trail;
  readonly finding: Finding;
}

/** Sees each tick that is played for the first time. */
export interface Judge {
  /** The world has been taken to another moment. */
  afterJump(): void;
  afterTick(input: unknown): Verdict | undefined;
}

const MAX_CHECKPOINT_BYTES = 128e6;
/** What a checkpoint's copy of a column takes besides its values, and how many values it has to spare. */
const [COLUMN_BYTES, SPARE_VALUES] = [400, 32];

export class Walker {
  readonly world: World;
  readonly start: Trail = { tick: 0 };
  at: Trail = this.start;
  /** Of the last walk. */
  verdict: Verdict | undefined;
  /** The first that any walk has come upon, whatever that walk was for. */
  fault: Fault | undefined;
  /** All that it has simulated, and how many it may. */
  ticks = 0;
  limit = Number.POSITIVE_INFINITY;
  readonly footing: Footing;
  readonly #judge: Judge;
  readonly #first: Checkpoint;
  /** The least recently used comes first. */
  readonly #marks = new Map<Trail, { readonly mark: Checkpoint; readonly bytes: number }>();
  readonly #otherBytes: number;
  #bytes = 0;
  #held: Value<unknown> | undefined;

  constructor(world: World, judge: Judge, footing: Footing) {
    this.footing = footing;
    this.world = world;
    this.#judge = judge;
    this.#first = checkpoint(world);
    this.#otherBytes = 4 * snapshot(world).length;
  }

  get isSpent(): boolean {
    return this.ticks >= this.limit;
  }

  /** The moment before the tick that is being judged. */
  get before(): Trail {
    return { parent: this.at, input: this.#held, tick: this.world.tick - 1 };
  }

  /** False if the way there would take more ticks than are left. Then it is spent. Or if it is a fault. */
  goTo(trail: Trail): boolean {
    const unmarked: Trail[] = [];
    let base = trail;
    const isHere = trail === this.at && !this.verdict;
    for (; !isHere && base.parent && !this.#marks.has(base); base = base.parent) unmarked.push(base);
    if (this.ticks + trail.tick - base.tick >= this.limit) {
      this.limit = this.ticks;
      return false;
    }
    if (!isHere) rewind(this.world, this.#use(base) ?? this.#first);
    for (const { input, tick } of unmarked.reverse()) while (this.world.tick < tick) this.#step(input?.value_);
    this.at = trail;
    try {
      if (trail.parent && !this.#marks.has(trail)) this.#mark(trail);
    } catch (cause) {
      // Its state has come to hold what no checkpoint can, such as NaN.
      this.verdict = thrown(cause);
      this.fault ??= { trail, finding: this.verdict };
      return false;
    }
    this.verdict = undefined;
    this.#judge.afterJump();
    this.footing.afterJump();
    return true;
  }

  /** Holds an input for so many ticks, or until a verdict, or with `toLand` until the player lands. */
  walk(input: Value<unknown>, ticks: number, toLand = false): Trail {
    const most = Math.min(ticks, this.limit - this.ticks);
    let done = 0;
    this.#held = input;
    while (done < most && !this.verdict) {
      done++;
      try {
        this.#step(input.value_);
      } catch (cause) {
        this.verdict = thrown(cause);
      }
      this.verdict ??= this.#judge.afterTick(input.value_);
      this.footing.afterTick();
      if (toLand && this.footing.hasLanded) break;
    }
    if (done > 0) this.at = { parent: this.at, input, tick: this.at.tick + done };
    if (typeof this.verdict === "object") this.fault ??= { trail: this.at, finding: this.verdict };
    return this.at;
  }

  #step(input: unknown): void {
    this.ticks++;
    // A declared input reaches the systems as a copy.
    step(this.world, this.world.game.input ? input : copyInput(input));
  }

  #use(trail: Trail): Checkpoint | undefined {
    const kept = this.#marks.get(trail);
    if (kept && this.#marks.delete(trail)) this.#marks.set(trail, kept);
    return kept?.mark;
  }

  #mark(trail: Trail): void {
    const bytes = this.#sizeOfCheckpoint();
    let reuse: Checkpoint | undefined;
    for (const [old, kept] of this.#marks) {
      if (this.#bytes + bytes <= MAX_CHECKPOINT_BYTES) break;
      this.#marks.delete(old);
      this.#bytes -= kept.bytes;
      reuse = kept.mark;
    }
    this.#bytes += bytes;
    this.#marks.set(trail, { mark: checkpoint(this.world, reuse), bytes });
  }

  /** An estimate, on the high side. */
  #sizeOfCheckpoint(): number {
    const { world } = this;
    let bytes = this.#otherBytes + 4 * COLUMN_BYTES + 4 * (JSON.stringify(world.state)?.length ?? 0);
    for (const { everyColumn, members } of storeOf("explore", world).tables)
      bytes += COLUMN_BYTES + everyColumn.length * (COLUMN_BYTES + 9 * (members.end + SPARE_VALUES));
    for (const grid of Object.values(world.game.grids)) bytes += gridOf(world, grid).width * gridOf(world, grid).height;
    return bytes;
  }
}

function thrown(cause: unknown): Finding {
  return { what: "threw an error", details: [messageOf(cause)], cause };
}

/** An input for each tick, from the start. */
export function inputsOf(trail: Trail): Value<unknown>[] {
  const inputs = Array<Value<unknown>>(trail.tick);
  for (let at = trail; at.parent; at = at.parent) inputs.fill(at.input as Value<unknown>, at.parent.tick, at.tick);
  return inputs;
}
