import { type EventType, type Game, Position, type World } from "carom";
import { badInput, checkFunction, checkOptions, checkWhole, isEventType } from "../../../core/src/internal.ts";
import { checkTime } from "../checks.ts";
import { MAX_DELAY } from "../limits.ts";
import { checkRules, inputRules, type OnlineRules, RULE_KEYS } from "../rules.ts";
import { open, TICKS, WELCOME } from "../wire/header.ts";
import { readWelcome, type Welcome } from "../wire/welcome.ts";
import { ConfirmedEvents } from "./confirmed-events.ts";
import { openWorld } from "./open-world.ts";
import { Smoothing } from "./smoothing.ts";
import { type Surroundings, Visit } from "./visit.ts";

/**
 * What `createClient` takes besides the game. Give it the host's rules: it uses `guess` for the others' inputs until
 * they come, and `isOver` so as not to guess past the end. The others take effect on the host.
 */
export interface ClientOptions<State = unknown, Input = unknown> extends Partial<OnlineRules<State, Input>> {
  /** Ticks from sampling an input to its effect: 0 by default, and up to 30. Each makes every rewind a tick shorter. */
  readonly delay?: number;
  /** Called with the first tick at which the world was found to differ from the host's. A snapshot will set it right. */
  readonly onDesync?: (tick: number) => void;
  /** Sends to the host, reliably and in order. The bytes are yours to keep. */
  readonly send: (bytes: Uint8Array) => void;
}

/** How a client's connection is doing. */
export interface ClientStats {
  /** To the host and back, in milliseconds, as near as whole ticks can tell. */
  readonly roundTrip: number;
  /** The `delay` option. */
  readonly delay: number;
  /** These three count from the start. */
  readonly rewinds: number;
  readonly rerunTicks: number;
  readonly desyncs: number;
}

/** One player's side of a match. It runs ahead of the host on guesses, and goes back when one proves wrong. */
export interface Client<State = unknown, Input = unknown> {
  /** Once it has joined. It stays the same world through rewinds, snapshots and joining the same match again. */
  readonly world: World<State, Input[]> | undefined;
  /** Once it has joined, unless as a spectator. A spectator's `sample` is never called. */
  readonly seat: number | undefined;
  /** Up to this tick the world has been run with the host's inputs, and will not change. */
  readonly confirmedTick: number;
  /** How far the present is from the last tick to the next, from 0 to 1, for drawing. */
  readonly alpha: number;
  /** The match is over, and the world is as it ended. */
  readonly over: boolean;
  readonly stats: ClientStats;
  /** Takes what the host sent. What it refuses, another game's match too, gets a `FormatError` and changes nothing. */
  receive(bytes: Uint8Array): void;
  /** Call it once a frame, with the time in milliseconds. `sample` gives the player's input for each new tick. */
  update(now: number, sample: () => Input): void;
  /** As `listen`, but only for what has truly happened: once, a round trip later, and never for a wrong guess. */
  listen<Data>(type: EventType<Data>, listener: (data: Data, tick: number) => void): () => void;
}

/** Makes a client for a game whose input is an array, with one entry a seat. It joins when the host's `join` reaches it. */
export function createClient<State, Input, Options>(
  game: Game<State, Input[], Options>,
  options: ClientOptions<NoInfer<State>, NoInfer<Input>>,
): Client<State, Input> {
  if (!Array.isArray(game?.systems)) throw badInput("createClient", "a game, from defineGame", game);
  checkOptions("createClient", options, [...RULE_KEYS, "delay", "onDesync", "send"]);
  checkRules("createClient", options);
  const { delay = 0, onDesync, send } = options;
  checkWhole("createClient: delay", delay, 0, MAX_DELAY);
  checkFunction("createClient: send", send);
  if (onDesync !== undefined) checkFunction("createClient: onDesync", onDesync);
  const isOver = (options.isOver ?? ((): boolean => false)) as (world: World) => boolean;
  const { guess } = options;
  const events = new ConfirmedEvents();
  const tally = { rewinds: 0, rerunTicks: 0, desyncs: 0 };
  let around: Surroundings | undefined;
  let visit: Visit | undefined;

  function enter(welcome: Welcome): void {
    const world = openWorld(game as Game, welcome, around?.world, visit?.prediction.confirmedTick ?? 0);
    if (world !== around?.world) {
      const smoothing = game.components.includes(Position) ? new Smoothing(world) : undefined;
      const rules = inputRules("createClient", world.game, { guess }, welcome.empty);
      around = { world, smoothing, events, rules, isOver, delay, tally, send, onDesync };
      events.tick = world.tick;
      visit = undefined;
    }
    if (visit && welcome.isResync) visit.resync(welcome);
    else visit = new Visit(around, welcome);
    events.catchUp(welcome.events, world.tick);
  }

  return {
    get world(): World<State, Input[]> | undefined {
      return around?.world as World<State, Input[]> | undefined;
    },
    get seat(): number | undefined {
      return visit?.seat;
    },
    get confirmedTick(): number {
      return visit?.prediction.confirmedTick ?? 0;
    },
    get alpha(): number {
      return visit?.alpha ?? 1;
    },
    get over(): boolean {
      return visit?.isOver ?? false;
    },
    get stats(): ClientStats {
      const tickRate = around?.world.game.tickRate ?? game.tickRate;
      return { roundTrip: Math.round((1000 * (visit?.clock.roundTrip ?? 0)) / tickRate), delay, ...tally };
    },
    receive(bytes): void {
      const { kind, reader } = open("client.receive", bytes);
      if (kind === WELCOME) enter(readWelcome(reader));
      else if (kind !== TICKS) throw reader.damaged("it is of no kind that a host sends");
      else if (visit) visit.hear(reader);
      else throw reader.damaged("it has ticks of a match that this client has not joined");
    },
    update(now, sample): void {
      checkTime("client.update", now);
      checkFunction("client.update: sample", sample);
      visit?.update(now, sample);
    },
    listen<Data>(type: EventType<Data>, listener: (data: Data, tick: number) => void): () => void {
      if (!isEventType(type)) throw badInput("client.listen", "a type of event, from event(name)", type);
      checkFunction("client.listen: listener", listener);
      return events.add(type, (data, tick) => listener(data as Data, tick));
    },
  };
}
