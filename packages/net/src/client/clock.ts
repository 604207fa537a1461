// A client must send each input so that it reaches the host just before its tick. So it pings, one ping at a time,
// and the host says at which tick each came. That gives "the host's tick when what I send now arrives" as an offset
// from the client's own time, with no feedback to swing. The client's clock then leans towards that, plus a margin.
import { MAX_AHEAD_MS, ticksIn } from "../limits.ts";
import type { Pong } from "../wire/ticks.ts";

const PING_MS = 100;
/** A ping with no answer for this long is given up. */
const LOST_MS = 5000;
const SAMPLES = 12;
/** The host tells of whole ticks, so one tick of margin is for that. */
const MARGIN_TICKS = 1;
const MARGIN_MS = 10;
/** Until it has measured one. */
const USUAL_FRAME_MS = 1000 / 60;
/** Frames longer than this are hitches, and no reason to run further ahead. */
const LONGEST_FRAME_MS = 250;
/** An error shrinks to 1/e in this time, within these bounds on the speed. */
const EASING_MS = 500;
const SLOWEST = 0.75;
const FASTEST = 1.5;
/** Further behind than this, it leaps. */
const LEAP_MS = 1000;
/** After a gap in the updates this long, what was measured is stale. */
const AWAY_MS = 2000;
/** How far it runs on while the host is silent, beyond the usual round trip. */
const PATIENCE_MS = 1000;

interface Sample {
  /** The host's tick at the ping's arrival, less the client's time at its sending, in ticks. */
  readonly offset: number;
  readonly roundTrip: number;
}

export class Clock {
  /** In ticks, with the fraction of the next. It never goes back. */
  position = 0;
  /** In ticks. */
  roundTrip = 0;
  readonly #tickRate: number;
  readonly #delay: number;
  #samples: Sample[] = [];
  #now: number | undefined;
  #frameMs = 0;
  #ping = { id: -1, at: Number.NEGATIVE_INFINITY, dueAt: 0, hostTick: 0, isOut: false };

  constructor(tickRate: number, delay: number) {
    this.#tickRate = tickRate;
    this.#delay = delay;
  }

  /** `hostTick` is the last that has been heard of. Returns the milliseconds since the last call. */
  advance(now: number, hostTick: number): number {
    const elapsed = Math.max(now - (this.#now ?? now), 0);
    const isAfresh = this.#now === undefined || elapsed > AWAY_MS;
    this.#now = now;
    this.#frameMs = Math.min(elapsed, LONGEST_FRAME_MS);
    if (isAfresh) this.#samples = [];

    const coasted = this.position + this.#ticks(elapsed);
    const goal = this.#goal(now);
    const isLost = isAfresh || coasted < hostTick || (goal ?? 0) - coasted > this.#ticks(LEAP_MS);
    const next = isLost
      ? Math.max(goal ?? hostTick + this.roundTrip + MARGIN_TICKS + this.#ticks(MARGIN_MS + USUAL_FRAME_MS), hostTick)
      : coasted + this.#lean((goal ?? coasted) - coasted, elapsed);
    const reach = Math.min(
      this.roundTrip + ticksIn(PATIENCE_MS, this.#tickRate),
      ticksIn(MAX_AHEAD_MS, this.#tickRate) - 1,
    );
    // Held, it rests at the very end of its last tick.
    this.position = Math.max(this.position, hostTick, Math.min(next, hostTick + reach + 0.999));
    return elapsed;
  }

  /** The id of a ping to send now, if one is due. */
  ping(now: number, hostTick: number): number | undefined {
    const { id, at, isOut } = this.#ping;
    if (now >= at && now - at < (isOut ? LOST_MS : PING_MS)) return undefined;
    // An input may have been due for a whole frame before it is sent, so slow frames call for a longer lead.
    this.#ping = { id: (id + 1) % 128, at: now, dueAt: now - this.#frameMs, hostTick, isOut: true };
    return this.#ping.id;
  }

  /** Returns whether it answers the last ping. */
  pong({ id, tick }: Pong): boolean {
    const ping = this.#ping;
    if (!ping.isOut || id !== ping.id) return false;
    ping.isOut = false;
    const sample = { offset: tick - this.#ticks(ping.dueAt), roundTrip: Math.max(tick - ping.hostTick, 0) };
    this.#samples = [...this.#samples.slice(1 - SAMPLES), sample];
    this.roundTrip = this.#sorted("roundTrip")[(this.#samples.length - 1) >> 1];
    return true;
  }

  #goal(now: number): number | undefined {
    // The second worst allows for jitter, and leaves out a stall, which spoils one sample only.
    const offsets = this.#sorted("offset");
    if (offsets.length === 0) return undefined;
    const arrival = this.#ticks(now) + offsets[Math.max(offsets.length - 2, 0)];
    return arrival + MARGIN_TICKS + this.#ticks(MARGIN_MS) - Math.min(this.#delay, this.roundTrip);
  }

  /** How many ticks to gain, or to lose, in this frame. */
  #lean(error: number, elapsed: number): number {
    const [wanted, frame] = [error * Math.min(elapsed / EASING_MS, 1), this.#ticks(elapsed)];
    return Math.min(Math.max(wanted, (SLOWEST - 1) * frame), (FASTEST - 1) * frame);
  }

  #sorted(key: keyof Sample): number[] {
    return this.#samples.map((sample) => sample[key]).sort((a, b) => a - b);
  }

  #ticks(milliseconds: number): number {
    return (milliseconds * this.#tickRate) / 1000;
  }
}
