import type { ReadonlyWorld } from "carom";
import type { DailyState, State, VersusState } from "./rules/index.ts";

export type AnyWorld = ReadonlyWorld<State & Partial<DailyState & VersusState>>;

/** Only the Daily's rules list them. Elsewhere a hint is a move in which nothing else happens. */
export function hintsIn({ state: { hints, shots, phase = "placing" }, tick }: AnyWorld): number {
  return hints?.length ?? tick - shots.enemy.length - shots.player.length - Number(phase !== "placing");
}

/** A hint counts as a shot. */
export function shotsIn(world: AnyWorld): number {
  return world.state.shots.enemy.length + hintsIn(world);
}
