import type { ReadonlyWorld } from "carom";
import { reportsOf, type Side, type State, shipsOf, sunkIn } from "./fleets.ts";
import type { Report } from "./reports.ts";
import type { Ship } from "./ships.ts";

/** One board, as someone sees it. */
export interface Waters {
  /** The whole fleet, or none of it. A wreck is in the report of the shot that sank it. */
  readonly inSight: readonly Ship[];
  readonly reports: readonly Report[];
  /** For each ship of the fleet. */
  readonly sunk: readonly boolean[];
}

export function watersOf(world: ReadonlyWorld<State>, side: Side, isInSight = false): Waters {
  return { inSight: isInSight ? shipsOf(world, side) : [], reports: reportsOf(world, side), sunk: sunkIn(world, side) };
}
