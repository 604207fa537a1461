import type { ReadonlyWorld } from "carom";
import { allEmitted } from "../../../core/src/internal.ts";
import type { PastEvent } from "../wire/welcome.ts";

/** For a client that stays away, at least this many are kept, and at least so many seconds of them. */
const KEPT_EVENTS = 10_000;
const KEPT_SECONDS = 30;

/** The events that some client has yet to hear. A snapshot skips their ticks, so they are sent with it. */
export class EventHistory {
  readonly #world: ReadonlyWorld;
  #events: PastEvent[] = [];
  /** By seat, the tick up to which its client has said that it has heard them. */
  readonly #heard = new Map<number, number>();

  constructor(world: ReadonlyWorld) {
    this.#world = world;
  }

  afterTick(): void {
    const { tick, game } = this.#world;
    for (const { type, data } of allEmitted(this.#world)) this.#events.push({ tick, name: type.name, data });
    if (tick % Math.ceil(game.tickRate) !== 0) return;
    const oldest = Math.min(this.#events.at(-KEPT_EVENTS)?.tick ?? 0, tick - KEPT_SECONDS * game.tickRate);
    const from = Math.max(oldest, Math.min(...this.#heard.values()) + 1);
    if (this.#events[0]?.tick < from) this.#events = this.#events.filter((each) => each.tick >= from);
  }

  noteHeard(seat: number, tick: number): void {
    this.#heard.set(seat, tick);
  }

  unheardBy(seat: number): PastEvent[] {
    const heard = this.#heard.get(seat) ?? this.#world.tick;
    this.noteHeard(seat, heard);
    return this.#events.filter(({ tick }) => tick > heard);
  }
}
