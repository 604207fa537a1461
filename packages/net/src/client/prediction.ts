// A client's picture of a match, from one snapshot on: the host's ticks as far as they have come, and guesses
// from there to the present.
//
//   confirmedTick            hostTick                   timeline.tick
//   ──────┼──── heard of ───────┼──────── guessed ───────────┤
import type { World } from "carom";
import { type Row, sameInput } from "../inputs.ts";
import type { InputRules } from "../rules.ts";
import type { Frame } from "../wire/ticks.ts";
import type { OwnInputs } from "./own-inputs.ts";
import { type Ran, Timeline } from "./timeline.ts";

export interface PredictionOptions {
  readonly world: World<unknown, Row>;
  /** The inputs of the tick before the world's. */
  readonly row: Row;
  readonly seat: number;
  readonly rules: InputRules;
  readonly isOver: (world: World) => boolean;
  readonly own: OwnInputs;
}

export class Prediction {
  /** The world has been run up to here with the host's inputs. */
  confirmedTick: number;
  readonly #options: PredictionOptions;
  readonly #timeline: Timeline;
  /** From `confirmedTick` on. */
  readonly #frames: Frame[] = [];
  /** The inputs of the tick before `confirmedTick`. */
  #confirmedRow: Row;

  constructor(options: PredictionOptions) {
    this.#options = options;
    this.#timeline = new Timeline(options.world, options.rules);
    this.confirmedTick = options.world.tick;
    this.#confirmedRow = options.row;
  }

  get tick(): number {
    return this.#timeline.tick;
  }

  get hostTick(): number {
    return this.confirmedTick + this.#frames.length;
  }

  hear(frames: readonly Frame[]): void {
    for (const frame of frames) this.#frames.push(frame);
  }

  /** The first tick that was run with other inputs than it would be now, or that threw, or that is past `end`. */
  firstWrongTick(end: number): number | undefined {
    for (let tick = this.confirmedTick; tick < end; tick++) {
      if (!sameInput(this.#rowFor(tick), this.#timeline.ranAt(tick).row)) return tick;
    }
    return this.#timeline.isTorn || end < this.tick ? end : undefined;
  }

  backTo(tick: number): void {
    this.#timeline.backTo(tick);
  }

  /** False at what seems to be the match's end. A rule need not make sense after that. */
  get goesOn(): boolean {
    return this.tick < this.hostTick || !this.#options.isOver(this.#options.world);
  }

  runTick(): void {
    this.#timeline.run(this.#rowFor(this.tick), this.hostTick);
  }

  /** Confirms the next tick, if it has been heard of and run. Call it only when none is wrong. */
  confirm(): (Ran & { readonly agrees: boolean }) | undefined {
    if (this.confirmedTick >= Math.min(this.hostTick, this.tick)) return undefined;
    const ran = this.#timeline.ranAt(this.confirmedTick++);
    const { row, checksum } = this.#frames.shift() as Frame;
    this.#confirmedRow = row;
    this.#timeline.release(this.confirmedTick);
    return { ...ran, agrees: ran.checksum === checksum };
  }

  /** The ticks before it must have been run, and rightly. */
  #rowFor(tick: number): Row {
    if (tick < this.hostTick) return this.#frames[tick - this.confirmedTick].row;
    const { seat, own, rules } = this.#options;
    const before = tick === this.confirmedTick ? this.#confirmedRow : this.#timeline.ranAt(tick - 1).row;
    const mine = own.at(tick);
    // An empty seat stays idle, whatever would be guessed of a player.
    const guessed = (last: unknown): unknown => (sameInput(last, rules.empty) ? last : rules.guess(last));
    return before.map((last, index) => (index === seat && mine !== undefined ? mine : guessed(last)));
  }
}
