import { checkFunction, checkName } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { copyData } from "../format/copy-data.ts";
import type { NamedEvent } from "./frozen-game.ts";
import type { ReadonlyWorld, World } from "./game.ts";
import { GrowingList } from "./growing-list.ts";
import { HeardEvents } from "./heard-events.ts";
import { type Observer, perWorld, type Store, storeOf } from "./store.ts";

declare const dataType: unique symbol;

/** A kind of thing that can happen in a tick. It holds nothing itself: each world has its own events. */
export interface EventType<Data = void> {
  readonly name: string;
  /** Only a type: it tells `emit` and `listen` what data the event carries. */
  readonly [dataType]?: { readonly data: Data };
}

/** For how long a world remembers what its listeners have heard. */
const REMEMBERED_SECONDS = 10;

/** In a predicted world, an event may come this much later than it first did, and still count as heard. */
const CARRIED_SECONDS = 0.25;

/** Every type that has been declared, so that a check can say which never happened. */
export const eventTypes: Set<EventType<unknown>> = /* @__PURE__ */ new Set();

/**
 * Declares a type of event. A game need not list it.
 *
 * ```ts
 * const Boom = event<{ x: number; y: number }>("Boom");
 * emit(world, Boom, { x: 10, y: 20 });
 * ```
 */
export function event<Data = void>(name: string): EventType<Data> {
  checkName("event", name);
  const type = Object.freeze({ name });
  eventTypes.add(type);
  return type;
}

export function isEventType(value: object): boolean {
  return eventTypes.has(value as EventType<unknown>);
}

/** Says that something has happened, to the tick's later systems and to listeners. `data` is JSON data, and is copied. */
export function emit<Data>(
  world: World,
  type: EventType<Data>,
  ...data: undefined extends Data ? [data?: NoInfer<Data>] : [data: NoInfer<Data>]
): void;
export function emit(world: World, type: EventType<unknown>, data?: unknown): void {
  const log = logOf(storeOf("emit", world));
  const channel = log.channelOf("emit", type);
  log.add(channel, data === undefined ? undefined : copyData(channel.where, data));
}

/**
 * The data of this tick's events of one type so far, in order; between ticks, the last tick's. The
 * array never changes, so a loop over it may emit more.
 */
export function emitted<Data>(world: ReadonlyWorld, type: EventType<Data>): readonly Data[] {
  const store = storeOf("emitted", world);
  const log = logOf(store);
  const channel = log.channelOf("emitted", type);
  log.dropOld();
  return channel.data.soFar(store.moment) as readonly Data[];
}

/**
 * Calls `listener` for each event of this type once its tick has ended, with the `world.tick` that it
 * ended on: for sound and effects. A tick that is run again after a `rewind` is not heard twice.
 * Returns a function that stops it.
 */
export function listen<Data>(
  world: ReadonlyWorld,
  type: EventType<Data>,
  listener: (data: Data, tick: number) => void,
): () => void {
  const { listeners } = logOf(storeOf("listen", world)).channelOf("listen", type);
  checkFunction("listen: listener", listener);
  // A function of its own, so that one listener can be added twice and stopped once.
  const entry: Listener = (data, tick) => listener(data as Data, tick);
  listeners.add(entry);
  return () => void listeners.delete(entry);
}

/** Makes these the last tick's events, each under every type that has its name, and tells their listeners. */
export function relayEvents(store: Store, events: readonly NamedEvent[]): void {
  logOf(store).relay(events);
}

/** An event of any type. */
export interface Happening {
  readonly type: EventType<unknown>;
  readonly data: unknown;
}

/** The last tick's events of every type, in order. */
export function allEmitted(world: ReadonlyWorld): readonly Happening[] {
  return logOf(storeOf("emitted", world)).all();
}

type Listener = (data: unknown, tick: number) => void;

/** One type of event in one world. */
interface Channel {
  readonly type: EventType<unknown>;
  /** What errors call its data. */
  readonly where: string;
  data: GrowingList<unknown>;
  readonly listeners: Set<Listener>;
  readonly heard: HeardEvents;
  /** For each of `data`, once the tick has ended. */
  wasHeard: readonly boolean[];
}

interface Emitted {
  readonly channel: Channel;
  readonly data: unknown;
  /** How many of its type came before it in the tick. */
  readonly rank: number;
}

/** One world's events. They are not state: no system can read an earlier tick's. */
class EventLog implements Observer {
  readonly #store: Store;
  readonly #channels = new Map<EventType<unknown>, Channel>();
  /** Those of every type, in order. */
  #events: Emitted[] = [];
  /** From a frozen game's tick. They are kept for the types that have no channel yet. */
  #relayed: readonly NamedEvent[] = [];
  #epoch = -1;

  constructor(store: Store) {
    this.#store = store;
    // Last of the observers, as a listener may throw, or step the world.
    store.observers = [...store.observers, this];
  }

  channelOf(caller: string, type: EventType<unknown>): Channel {
    const known = this.#channels.get(type);
    if (known) return known;
    if (!eventTypes.has(type)) throw badInput(caller, "a type of event, from event(name)", type);
    const heard = new HeardEvents(Math.ceil(REMEMBERED_SECONDS * this.#store.game.tickRate));
    this.dropOld();
    const data = new GrowingList();
    for (const relayed of this.#relayed) if (relayed.name === type.name) data.items.push(relayed.data);
    const [where, listeners] = [`emit: ${type.name}`, new Set<Listener>()];
    const channel = { type, where, data, listeners, heard, wasHeard: [] };
    this.#channels.set(type, channel);
    return channel;
  }

  /** Forgets the events of before this tick, or of before a jump. */
  dropOld(): void {
    if (this.#epoch === this.#store.epoch) return;
    this.#epoch = this.#store.epoch;
    if (this.#events.length + this.#relayed.length === 0) return;
    this.#events = [];
    this.#relayed = [];
    for (const channel of this.#channels.values()) if (channel.data.items.length > 0) channel.data = new GrowingList();
  }

  all(): Happening[] {
    this.dropOld();
    return this.#events.map(({ channel, data }) => ({ type: channel.type, data }));
  }

  add(channel: Channel, data: unknown): void {
    this.dropOld();
    this.#push(channel, data);
    // Between ticks there is no end of a tick to wait for.
    if (!this.#store.stepping) tell(channel, data, this.#store.tick);
  }

  relay(events: readonly NamedEvent[]): void {
    this.dropOld();
    this.#relayed = events;
    for (const { name, data } of events) {
      for (const [type, channel] of this.#channels) if (type.name === name) this.#push(channel, data);
    }
    this.afterTick();
  }

  afterTick(): void {
    this.dropOld();
    const { tick, muted, predicted, game } = this.#store;
    const reach = predicted ? Math.ceil(CARRIED_SECONDS * game.tickRate) : 0;
    for (const channel of this.#channels.values()) {
      channel.wasHeard = channel.heard.sift(tick, channel.data.items, reach, channel.listeners.size > 0 && !muted);
    }
    const news = this.#events.filter(({ channel, rank }) => !channel.wasHeard[rank]);
    if (!muted) for (const { channel, data } of news) tell(channel, data, tick);
  }

  afterJump(forget: boolean): void {
    for (const { heard } of this.#channels.values()) heard.jump(this.#store.tick, forget && !this.#store.predicted);
  }

  #push(channel: Channel, data: unknown): void {
    this.#events.push({ channel, data, rank: channel.data.items.length });
    channel.data.items.push(data);
  }
}

/** A listener that is added meanwhile waits for the next event, and one that is stopped meanwhile hears no more. */
function tell({ listeners }: Channel, data: unknown, tick: number): void {
  if (listeners.size === 0) return;
  for (const listener of [...listeners]) if (listeners.has(listener)) listener(data, tick);
}

const logOf = /* @__PURE__ */ perWorld((store) => new EventLog(store));
