import type { EventType, ReadonlyWorld } from "carom";
import type { Client } from "carom/net";
import { allEmitted } from "../../../core/src/internal.ts";

interface Told {
  readonly tick: number;
  /** Its name, data and tick. */
  readonly words: string;
}

/** Compares what happens on the host with what each client's own listeners hear. */
export class Hearing {
  readonly #types = new Set<EventType<unknown>>();
  readonly #truth: Told[] = [];
  readonly #heard = new Map<Pick<Client, "listen">, { readonly fromTick: number; readonly events: Told[] }>();

  /** Call it after each of the host's ticks. No client can have confirmed that yet. */
  noteTick(world: ReadonlyWorld): void {
    for (const { type, data } of allEmitted(world)) {
      if (!this.#types.has(type)) for (const client of this.#heard.keys()) this.#listen(client, type);
      this.#types.add(type);
      this.#truth.push(told(type, data, world.tick));
    }
  }

  /** For a client that has just had its first snapshot, of that tick. */
  follow(client: Pick<Client, "listen">, fromTick: number): void {
    this.#heard.set(client, { fromTick, events: [] });
    for (const type of this.#types) this.#listen(client, type);
  }

  /** Once the client has come to the match's end. */
  faultOf(client: Pick<Client, "listen">): string | undefined {
    const { fromTick = 0, events = [] } = this.#heard.get(client) ?? {};
    const truth = this.#truth.filter(({ tick }) => tick > fromTick);
    for (let at = 0; at < Math.max(truth.length, events.length); at++) {
      const [expected, got] = [truth, events].map((list) => list[at]?.words ?? "no more");
      if (expected !== got) return `expected ${expected}, heard ${got}`;
    }
    return undefined;
  }

  #listen(client: Pick<Client, "listen">, type: EventType<unknown>): void {
    client.listen(type, (data, tick) => this.#heard.get(client)?.events.push(told(type, data, tick)));
  }
}

function told({ name }: EventType<unknown>, data: unknown, tick: number): Told {
  return { tick, words: `${name}(${JSON.stringify(data) ?? ""}) in tick ${tick}` };
}
