import { checksum, diffWorlds, FormatError, type Game, type Replay } from "carom";
import type { OnlineRules } from "carom/net";
import { messageOf } from "../../../core/src/internal.ts";
import { Hearing } from "./hearing.ts";
import { PressAudit } from "./presses.ts";
import type { Mishap, Scenario } from "./scenario.ts";
import { Simulation } from "./simulation.ts";

export interface Match<State, Input, Options> {
  readonly game: Game<State, Input[], Options>;
  readonly rules: Partial<OnlineRules<State, Input>>;
  /** Of a player who does nothing. */
  readonly idle: Input;
  readonly capacity: number | undefined;
}

export interface OnlineFault {
  /** What went wrong, after the game's name. A smaller scenario must go wrong in the same words. */
  readonly what: string;
  readonly details: readonly string[];
  /** The host's side, to the moment when this was found. */
  readonly replay: Replay;
  readonly cause?: unknown;
}

/** After the last tick, this is ample for every mishap to end and every message to come. */
const SETTLING_MS = 30_000;
const DIFFERS = "differed between a client and the host";
const MISHEARD = "told a client of other events than the host had";
const ADVICE = "look for Math.random, a clock, or something kept outside the components and world.state";

/** Plays the match to its end, and until every client has heard so. */
export function playScenario<State, Input, Options>(
  { game, rules, idle, capacity }: Match<State, Input, Options>,
  { seed, options, ticks, players }: Scenario<Input, Options>,
): OnlineFault | undefined {
  const hearing = new Hearing();
  const audits = new Map(players.map(({ seat }) => [seat, new PressAudit()]));
  // The host asks this after each tick.
  const isOver: typeof rules.isOver = (world) => {
    hearing.noteTick(world);
    return world.tick >= ticks || (rules.isOver?.(world) ?? false);
  };
  const simulation = new Simulation(game, { ...rules, seed, options, capacity, isOver }, rules.isOver);
  const { host } = simulation;
  let finding: Omit<OnlineFault, "replay"> | undefined;

  simulation.onSeatChange = (seat) => audits.get(seat)?.dropFrom(host.world.tick);

  function differs(seat: number, tick: number): void {
    const world = simulation.players.get(seat)?.client.world;
    const place = world?.tick === host.world.tick ? diffWorlds(host.world, world)?.message : undefined;
    const detail = `by tick ${tick}, the host's world and seat ${seat}'s differ${place ? ` at ${place}` : ""}`;
    finding ??= { what: DIFFERS, details: [detail, ADVICE] };
  }

  const scripts = players.map(({ seat, joinTick, conditions, mishaps, inputs }) => {
    let played = 0;
    const sample = (): Input => (played < inputs.length ? inputs[played++] : idle);
    const open = (): void => {
      const player = simulation.open(seat, conditions, sample);
      player.onDesync = (tick) => differs(seat, tick);
      player.onJoined = () => hearing.follow(player.client, player.client.confirmedTick);
      player.onInput = (input, tick) => audits.get(seat)?.arrived(input, tick, host.world.tick);
    };
    return new Script(simulation, seat, joinTick, mishaps, open);
  });
  const hasSettled = (): boolean =>
    scripts.every(({ isIdle }) => isIdle) && [...simulation.players.values()].every(({ client }) => client.over);

  try {
    let deadline = Number.POSITIVE_INFINITY;
    while (!finding && !(host.over && hasSettled())) {
      if (host.over) deadline = Math.min(deadline, simulation.now + SETTLING_MS);
      if (simulation.now > deadline) finding = { what: "did not end for every client", details: [] };
      for (const script of scripts) script.step();
      simulation.step();
    }
    for (const [seat, { client }] of finding ? [] : simulation.players) {
      if (!client.world || checksum(client.world) !== checksum(host.world)) differs(seat, host.world.tick);
      const misheard = hearing.faultOf(client);
      if (misheard) finding ??= { what: MISHEARD, details: [`seat ${seat}: ${misheard}`] };
    }
    finding ??= miscounted(host.replay(), audits);
  } catch (cause) {
    const what = cause instanceof FormatError ? "refused one of its own inputs" : "threw an error";
    finding = { what, details: [messageOf(cause)], cause };
  }
  return finding && { ...finding, replay: host.replay() };
}

function miscounted({ inputs }: Replay, audits: Map<number, PressAudit>): Omit<OnlineFault, "replay"> | undefined {
  for (const [tick, row] of (inputs as unknown[][]).entries()) {
    for (const [seat, audit] of audits) {
      const fault = audit.faultIn(tick, row[seat]);
      if (!fault) continue;
      const detail = `seat ${seat}'s ${fault.press}, in tick ${tick + 1}`;
      return { what: fault.what, details: [detail, "a guess must leave out the presses of the last input"] };
    }
  }
  return undefined;
}

/** Brings one player's join and mishaps about, each when its tick has come and the last has passed. */
class Script<State, Input, Options> {
  readonly #simulation: Simulation<State, Input, Options>;
  readonly #seat: number;
  readonly #joinTick: number;
  readonly #mishaps: Mishap[];
  readonly #open: () => void;
  /** What brings the player in, or back, and when. */
  #comeback: { readonly at: number; readonly run: () => void } | undefined;

  constructor(
    simulation: Simulation<State, Input, Options>,
    seat: number,
    joinTick: number,
    mishaps: readonly Mishap[],
    open: () => void,
  ) {
    this.#simulation = simulation;
    this.#seat = seat;
    this.#joinTick = joinTick;
    this.#mishaps = mishaps.toSorted((a, b) => a.tick - b.tick);
    this.#open = open;
    this.#comeback = { at: 0, run: open };
  }

  get isIdle(): boolean {
    return this.#comeback === undefined;
  }

  step(): void {
    const { host, now } = this.#simulation;
    if (host.world.tick < this.#joinTick && !host.over) return;
    const comeback = this.#comeback;
    if (comeback && now >= comeback.at) {
      this.#comeback = undefined;
      comeback.run();
    } else if (!comeback && !host.over && this.#mishaps[0]?.tick <= host.world.tick) {
      this.#begin(this.#mishaps.shift() as Mishap);
    }
  }

  #begin({ kind, milliseconds }: Mishap): void {
    const [simulation, seat] = [this.#simulation, this.#seat];
    const [player, at] = [simulation.players.get(seat), simulation.now + milliseconds];
    if (kind === "stall") player?.stall(milliseconds);
    else if (kind === "hidden tab" && player) player.hiddenUntil = at;
    else {
      simulation.disconnect(seat);
      this.#comeback = { at, run: kind === "reload" ? this.#open : () => simulation.connect(seat) };
    }
  }
}
