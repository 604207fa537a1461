// A client's stay in a seat, from one `join` of the host's to the next.
import type { World } from "carom";
import { type ByteReader, shortChecksum } from "../../../core/src/internal.ts";
import type { Row } from "../inputs.ts";
import { ticksIn } from "../limits.ts";
import type { InputRules } from "../rules.ts";
import { INPUT, PING, RESYNC } from "../wire/header.ts";
import { readTicks } from "../wire/ticks.ts";
import { type Request, writeRequest } from "../wire/to-host.ts";
import type { Welcome } from "../wire/welcome.ts";
import { Clock } from "./clock.ts";
import type { ConfirmedEvents } from "./confirmed-events.ts";
import { OwnInputs } from "./own-inputs.ts";
import { Prediction } from "./prediction.ts";
import type { Smoothing } from "./smoothing.ts";

/** What outlasts a visit. */
export interface Surroundings {
  readonly world: World<unknown, Row>;
  readonly smoothing: Smoothing | undefined;
  readonly events: ConfirmedEvents;
  readonly rules: InputRules;
  readonly isOver: (world: World) => boolean;
  readonly delay: number;
  readonly tally: { rewinds: number; rerunTicks: number; desyncs: number };
  readonly send: (bytes: Uint8Array) => void;
  readonly onDesync: ((tick: number) => void) | undefined;
}

/** After a gap in the updates that leaves it further behind than this, a snapshot is cheaper than the ticks. */
const FAR_BEHIND_MS = 5000;
const GAP_MS = 1000;
/** With no such gap the network held the ticks up, and a snapshot would be slower still. This much is kept to be run. */
const LONGEST_KEPT_MS = 120_000;
/** Inputs for more ticks than this at once would only be late, and would hold up those that follow. */
const LONGEST_SAMPLED_MS = 500;

export class Visit {
  readonly clock: Clock;
  welcome: Welcome;
  prediction: Prediction;
  readonly #around: Surroundings;
  readonly #own: OwnInputs;
  /** Where the host's last message left off. */
  #host: { readonly tick: number; readonly row: Row; readonly over: boolean };
  /** The checksum of the last world, until it has been compared. */
  #ending: number | undefined;
  #isFarBehind = false;
  #snapshot: "unneeded" | "needed" | "asked for" = "unneeded";
  /** The first tick that has never been run. */
  #newTick = 0;
  /** The last of the player's inputs to be sent before the last ping. */
  #sentBeforePing = -1;

  constructor(around: Surroundings, welcome: Welcome) {
    this.#around = around;
    this.clock = new Clock(around.world.game.tickRate, around.delay);
    this.#own = new OwnInputs(around.world.game.tickRate);
    this.welcome = welcome;
    this.#host = { tick: around.world.tick, row: welcome.row, over: welcome.over };
    this.prediction = this.#predict();
  }

  /** Whether the world has stopped at the match's last tick. */
  get isOver(): boolean {
    const { tick, over } = this.#host;
    return (
      over && this.#snapshot === "unneeded" && this.prediction.confirmedTick === tick && this.prediction.tick === tick
    );
  }

  get alpha(): number {
    return this.#host.over ? 1 : Math.min(Math.max(this.clock.position - this.prediction.tick, 0), 1);
  }

  /** The world has been restored from this. The clock and the player's inputs carry on. */
  resync(welcome: Welcome): void {
    this.welcome = welcome;
    this.#host = { tick: this.#around.world.tick, row: welcome.row, over: welcome.over };
    this.prediction = this.#predict();
    this.#isFarBehind = false;
    this.#snapshot = "unneeded";
    this.#ending = undefined;
  }

  hear(reader: ByteReader): void {
    const { frames, used, ending, pong } = readTicks(reader, this.#around.rules.codec, this.#host.tick, this.#host.row);
    this.#host = {
      tick: this.#host.tick + frames.length,
      row: frames.at(-1)?.row ?? this.#host.row,
      over: ending !== undefined,
    };
    this.#ending = ending;
    if (pong && this.clock.pong(pong)) this.#own.drop(pong.taken, this.#sentBeforePing);
    this.#own.settle(this.#host.tick, used);
    this.#giveUpBeyond(LONGEST_KEPT_MS);
    if (!this.#isFarBehind) this.prediction.hear(frames);
  }

  update(now: number, sample: () => unknown): void {
    const elapsed = this.clock.advance(now, this.#host.tick);
    if (elapsed > GAP_MS) this.#giveUpBeyond(FAR_BEHIND_MS);
    if (!this.#isFarBehind) {
      const present = this.#host.over ? this.#host.tick : Math.floor(this.clock.position);
      this.#correct(present);
      this.#runTo(present, sample);
      this.#around.smoothing?.fade(elapsed);
      this.#confirm();
    }
    if (this.#snapshot === "needed") {
      this.#snapshot = "asked for";
      this.#send({ kind: RESYNC });
    }
    const id = this.#host.over ? undefined : this.clock.ping(now, this.#host.tick);
    if (id === undefined) return;
    this.#sentBeforePing = this.#own.last;
    this.#send({ kind: PING, id, heardTick: this.#around.events.tick });
  }

  /** `undefined` for a spectator. */
  get seat(): number | undefined {
    const { seat, row } = this.welcome;
    return seat < row.length ? seat : undefined;
  }

  #giveUpBeyond(milliseconds: number): void {
    this.#isFarBehind ||= this.#host.tick - this.prediction.tick > this.#ticksIn(milliseconds);
    if (this.#isFarBehind) this.#needSnapshot();
  }

  #predict(): Prediction {
    const [{ world, rules, isOver, smoothing }, { row, seat, used }] = [this.#around, this.welcome];
    smoothing?.clear();
    this.#own.settle(world.tick, used);
    return new Prediction({ world, row, seat, rules, isOver, own: this.#own });
  }

  /** Goes back to the first wrong guess, and comes forward again. At a match's end, `present` may be in the past. */
  #correct(present: number): void {
    const [{ prediction }, { smoothing, tally }] = [this, this.#around];
    const end = Math.min(prediction.tick, present);
    const wrong = prediction.firstWrongTick(end);
    if (wrong === undefined) return;
    tally.rewinds++;
    tally.rerunTicks += end - wrong;
    smoothing?.note();
    prediction.backTo(wrong);
    while (prediction.tick < end && prediction.goesOn) prediction.runTick();
    smoothing?.absorb(wrong);
  }

  #runTo(present: number, sample: () => unknown): void {
    const { prediction } = this;
    if (present - this.#newTick > this.#ticksIn(LONGEST_SAMPLED_MS)) this.#newTick = present - 1;
    while (prediction.tick < present && prediction.goesOn) {
      const tick = prediction.tick + this.#around.delay;
      const isNew = prediction.tick >= Math.max(this.#newTick, this.#host.tick);
      if (isNew && this.seat !== undefined && this.#own.wants(tick)) this.#play(tick, sample());
      this.#newTick = Math.max(this.#newTick, prediction.tick + 1);
      prediction.runTick();
    }
  }

  #play(tick: number, sampled: unknown): void {
    const timed = { tick, input: this.#around.rules.take(sampled) };
    this.#send({ kind: INPUT, ...timed });
    this.#own.add(timed);
  }

  #confirm(): void {
    const [{ prediction }, { events, world }] = [this, this.#around];
    for (let ran = prediction.confirm(); ran; ran = prediction.confirm()) {
      if (!ran.agrees) this.#differ();
      // A world that is known to be wrong confirms nothing.
      if (this.#snapshot === "unneeded") events.tell(ran.events, prediction.confirmedTick);
    }
    if (this.#ending !== undefined && this.#ending !== shortChecksum(world)) this.#differ();
    this.#ending = undefined;
  }

  #differ(): void {
    if (this.#snapshot !== "unneeded") return;
    this.#needSnapshot();
    this.#around.tally.desyncs++;
    this.#around.onDesync?.(this.prediction.confirmedTick);
  }

  #needSnapshot(): void {
    if (this.#snapshot === "unneeded") this.#snapshot = "needed";
  }

  #send(request: Request): void {
    this.#around.send(writeRequest(this.welcome, request, this.#around.rules));
  }

  #ticksIn(milliseconds: number): number {
    return ticksIn(milliseconds, this.#around.world.game.tickRate);
  }
}
