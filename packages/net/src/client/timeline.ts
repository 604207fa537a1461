import { type Checkpoint, checkpoint, rewind, step, type World } from "carom";
import { allEmitted, type Happening, shortChecksum } from "../../../core/src/internal.ts";
import type { Row } from "../inputs.ts";
import type { InputRules } from "../rules.ts";
import { type Frame, hasChecksum } from "../wire/ticks.ts";

/** One tick, as the client last ran it. */
export interface Ran extends Frame {
  readonly events: readonly Happening[];
}

/** A checkpoint costs a good part of a tick, and a rewind to an earlier one only a few ticks more. */
const CHECKPOINT_EVERY = 4;

/** A client's world, with as much of its past as it may have to go back into. */
export class Timeline {
  readonly #world: World<unknown, Row>;
  readonly #lend: InputRules["lend"];
  /** Oldest first, and never empty. */
  readonly #checkpoints: Checkpoint[];
  readonly #spare: Checkpoint[] = [];
  /** From the oldest checkpoint on. */
  readonly #ran: Ran[] = [];
  /** A tick threw, so the world is not as `#ran` has it. */
  isTorn = false;

  constructor(world: World<unknown, Row>, { lend }: InputRules) {
    this.#world = world;
    this.#lend = lend;
    this.#checkpoints = [checkpoint(world)];
  }

  get tick(): number {
    return this.#checkpoints[0].tick + this.#ran.length;
  }

  ranAt(tick: number): Ran {
    return this.#ran[tick - this.#checkpoints[0].tick];
  }

  /** Runs one tick. Those before `hostTick` will never be undone. */
  run(row: Row, hostTick: number): void {
    const [world, { tick }] = [this.#world, this];
    // When every guess is wrong, as with a mouse, each rewind is to where the last one's host had come.
    const isWorthKeeping = tick === hostTick || (tick > hostTick && tick % CHECKPOINT_EVERY === 0);
    if (isWorthKeeping && tick > this.#newest.tick) this.#checkpoints.push(checkpoint(world, this.#spare.pop()));
    this.isTorn = true;
    step(world, this.#lend(row));
    const events = allEmitted(world);
    this.#ran.push({ row, events, checksum: hasChecksum(tick + 1) ? shortChecksum(world) : undefined });
    this.isTorn = false;
  }

  /** Undoes `tick` and all after it. */
  backTo(tick: number): void {
    while (this.#newest.tick > tick) this.#spare.push(this.#checkpoints.pop() as Checkpoint);
    const [from, first] = [this.#newest, this.#checkpoints[0].tick];
    this.#ran.length = tick - first;
    this.isTorn = true;
    rewind(this.#world, from);
    for (const { row } of this.#ran.slice(from.tick - first)) step(this.#world, this.#lend(row));
    this.isTorn = false;
  }

  /** Lets go of what only a return to before `tick` would need. */
  release(tick: number): void {
    const checkpoints = this.#checkpoints;
    while (checkpoints.length > 1 && checkpoints[1].tick <= tick) {
      this.#ran.splice(0, checkpoints[1].tick - checkpoints[0].tick);
      this.#spare.push(checkpoints.shift() as Checkpoint);
    }
  }

  get #newest(): Checkpoint {
    return this.#checkpoints[this.#checkpoints.length - 1];
  }
}
