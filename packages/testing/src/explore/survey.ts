// An exploration from start to report, for `explore`, for the command and for `checkGame`.
import { defineGame, type Game, type Replay } from "carom";
import { badInput, checkFunction, isEventType } from "../../../core/src/internal.ts";
import type { CheckFailure, Reporting } from "../check-failure.ts";
import { checkArbitrary, checkCount, checkSwitches } from "../check-options.ts";
import { Dealer } from "../draw.ts";
import { deepFailure } from "../game/failure.ts";
import { type Invariants, namedInvariants } from "../game/trial.ts";
import { type Coverage, counted, Witness } from "./coverage.ts";
import { Expedition } from "./expedition.ts";
import type { Exploration, ExploreOptions, SearchOptions } from "./explore.ts";

export interface Survey extends Partial<ExploreOptions<unknown, unknown, unknown>>, Reporting {
  readonly invariants?: Invariants<unknown, unknown>;
  /** Of the map. */
  readonly columns?: number;
}

export const USUAL_TICKS = 2_000_000;
export const SEARCH_KEYS: readonly string[] = ["inputs", "goal", "lost", "place", "events", "capacity"];

/** With no goal, it plays all its ticks. */
export function survey(caller: string, game: Game, settings: Survey): { outcome: Exploration; failure?: CheckFailure } {
  checkSearchOptions(caller, settings);
  checkSwitches(caller, settings, ["deadEnds"]);
  if (settings.onProgress !== undefined) checkFunction(`${caller}: onProgress`, settings.onProgress);
  const {
    ticks = USUAL_TICKS,
    deadEnds = false,
    options,
    capacity,
    events,
    inputs,
    goal,
    lost,
    place,
    onProgress,
  } = settings;
  checkCount(`${caller}: ticks`, ticks);
  const dealer = new Dealer(settings.seed);
  const plan = {
    ...{ game, dealer, inputs, goal, lost, place, onProgress, unmet: new Map() },
    world: { seed: dealer.seed, options, capacity },
    witness: new Witness(defineGame(game).components, events),
    invariants: namedInvariants(caller, settings.invariants ?? []),
  };
  const expedition = new Expedition(plan);
  seekGoal(expedition, ticks, deadEnds);
  const failure = deepFailure(expedition, settings);
  return { failure, outcome: outcomeOf(expedition, settings.columns) };
}

export function checkSearchOptions(caller: string, settings: SearchOptions<never, unknown> & { goal?: unknown }): void {
  const { inputs, events = [] } = settings;
  if (inputs !== undefined) checkArbitrary(`${caller}: inputs`, inputs);
  for (const name of ["goal", "lost", "place"] as const)
    if (settings[name] !== undefined) checkFunction(`${caller}: ${name}`, settings[name]);
  if (!Array.isArray(events) || !events.every(isEventType))
    throw badInput(`${caller}: events`, "a list of events", events);
}

export function seekGoal(expedition: Expedition, ticks: number, deadEnds: boolean): void {
  expedition.search(ticks, () => expedition.way !== undefined);
  // To record a way and to confirm it take its ticks again.
  const limit = ticks - 3 * (expedition.way?.trail.tick ?? 0);
  if (!expedition.fault) expedition.shortenWay(limit);
  if (!expedition.fault) expedition.confirmWay();
  if (!expedition.fault && deadEnds) expedition.findDeadEnd(limit);
}

/** How far it got, with what it found in the summary. */
export function coverageOf({ plan, way, deadEnd, fault, places, checked, ticks }: Expedition): Coverage {
  const coverage = plan.witness.coverage(plan.game.name, ticks);
  const found = way && `found a way to the goal of ${counted(way.trail.tick)} ticks, after ${counted(way.foundAfter)}.`;
  const clear = `found no dead end, from ${counted(checked ?? 0)} of ${counted(places)} places. That is a search, and no proof.`;
  const lines = [
    ...(plan.goal ? [found ?? "found no way to the goal. That is a search, and no proof that there is none."] : []),
    ...(deadEnd ? [deadEndNote(deadEnd)] : checked !== undefined && !fault ? [clear] : []),
  ];
  return { ...coverage, summary: [coverage.summary, ...lines].join("\n  ") };
}

export function deadEndOf(expedition: Expedition): Replay | undefined {
  const { deadEnd, plan } = expedition;
  return deadEnd && expedition.replayOf(deadEnd.trail, `${plan.game.name} ${deadEndNote(deadEnd)}`);
}

function outcomeOf(expedition: Expedition, columns = 100): Exploration {
  const [{ way, places, plan }, deadEnd] = [expedition, deadEndOf(expedition)];
  return {
    ...coverageOf(expedition),
    ...(way && {
      replay: expedition.replayOf(way.trail, `${plan.game.name}: a way to the goal.`),
      foundAfter: way.foundAfter,
    }),
    ...(deadEnd && { deadEnd }),
    ...{ places, seed: plan.dealer.seed, map: expedition.drawMap(columns) },
  };
}

function deadEndNote({ trail, searched }: NonNullable<Expedition["deadEnd"]>): string {
  return (
    `has a dead end at tick ${counted(trail.tick)}: the game goes on, but ${counted(searched)} ticks of searching ` +
    "from there found no way to the goal. That is a search, and no proof."
  );
}
