import type { EventType } from "carom";
import type { Happening } from "../../../core/src/internal.ts";
import type { PastEvent } from "../wire/welcome.ts";

type Listener = (data: unknown, tick: number) => void;

/** Listeners that hear only what the host has confirmed. */
export class ConfirmedEvents {
  /** They have been told of the ticks up to this one. */
  tick = 0;
  readonly #byType = new Map<EventType<unknown>, Set<Listener>>();

  add(type: EventType<unknown>, listener: Listener): () => void {
    const listeners = this.#byType.get(type) ?? new Set();
    this.#byType.set(type, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  tell(events: readonly Happening[], tick: number): void {
    this.tick = tick;
    for (const { type, data } of events) this.#tellOne(type, data, tick);
  }

  /** A snapshot has taken the world to `tick`. The host knows the events before that only by their names. */
  catchUp(events: readonly PastEvent[], tick: number): void {
    const news = events.filter((each) => each.tick > this.tick);
    this.tick = tick;
    for (const each of news) {
      for (const type of this.#byType.keys()) if (type.name === each.name) this.#tellOne(type, each.data, each.tick);
    }
  }

  #tellOne(type: EventType<unknown>, data: unknown, tick: number): void {
    const listeners = this.#byType.get(type);
    if (listeners) for (const listener of [...listeners]) if (listeners.has(listener)) listener(data, tick);
  }
}
