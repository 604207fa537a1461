import type { EventType } from "carom";
import type { Ran } from "./timeline.ts";

type Listener = (data: unknown, tick: number) => void;

/** Listeners that hear only what the host has confirmed. */
export class ConfirmedEvents {
  readonly byType = new Map<EventType<unknown>, Set<Listener>>();

  add(type: EventType<unknown>, listener: Listener): () => void {
    const listeners = this.byType.get(type) ?? new Set();
    this.byType.set(type, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  tell({ events }: Ran, tick: number): void {
    for (const [type, all] of events) {
      const listeners = this.byType.get(type) as Set<Listener>;
      for (const data of all) for (const listener of [...listeners]) if (listeners.has(listener)) listener(data, tick);
    }
  }
}
