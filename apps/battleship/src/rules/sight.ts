import type { ReadonlyWorld } from "carom";
import { type DuelState, SIDE_OF } from "./duel.ts";
import type { Sea } from "./sea.ts";
import { type Waters, watersOf } from "./waters.ts";

/** All that one seat of a duel may know. `player` is that seat's own board. */
export interface Sight {
  readonly seat: number;
  readonly sea: Sea;
  /** "waiting" is for the other's fleet, and "answering" for the other's shot. */
  readonly phase: "placing" | "waiting" | "aiming" | "answering" | "won" | "lost";
  readonly player: Waters;
  readonly enemy: Waters;
}

/** A fleet that is not placed yet lies where the seed put it, so nobody sees it. */
export function sightOf(world: ReadonlyWorld<DuelState>, seat: number): Sight {
  const { sea, placed, winner } = world.state;
  const other = 1 - seat;
  return {
    seat,
    sea,
    phase: phaseOf(world, seat),
    player: watersOf(world, SIDE_OF[seat], placed[seat]),
    enemy: watersOf(world, SIDE_OF[other], placed[other] && winner !== null),
  };
}

function phaseOf({ state: { placed, turn, winner } }: ReadonlyWorld<DuelState>, seat: number): Sight["phase"] {
  if (winner !== null) return winner === seat ? "won" : "lost";
  if (!placed[seat]) return "placing";
  if (!placed[1 - seat]) return "waiting";
  return turn === seat ? "aiming" : "answering";
}
