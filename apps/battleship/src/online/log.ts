import { defineGame, emit, type Game, type World } from "carom";
import {
  MOVES_A_SECOND,
  type Sea,
  ShipHit,
  ShipSunk,
  ShotMissed,
  type Side,
  type Sight,
  USUAL_SEA,
} from "../rules/index.ts";

export interface LogState {
  sea: Sea;
  /** How many shots at each fleet have been heard of. */
  heard: Record<Side, number>;
}

/**
 * A page has no true world, so it keeps this one for the view's effects and the sounds. It begins from a sight, a tick
 * takes the next, and each shot that is new in that one is emitted as the rules emitted it.
 */
export const log: Game<LogState, Sight, Sight> = defineGame<LogState, Sight, Sight>({
  name: "battleship/log",
  tickRate: MOVES_A_SECOND,
  components: [],
  state: { sea: USUAL_SEA, heard: { enemy: 0, player: 0 } },
  setup({ state }, { sea, enemy, player }) {
    state.sea = sea;
    state.heard = { enemy: enemy.reports.length, player: player.reports.length };
  },
  systems: [announce],
});

function announce(world: World<LogState>, sight: Sight): void {
  for (const side of ["enemy", "player"] as const) {
    const { reports } = sight[side];
    for (const report of reports.slice(world.state.heard[side])) {
      const { shot } = report;
      if (report.answer === "sunk") emit(world, ShipSunk, { side, shot, ship: report.ship });
      else emit(world, report.answer === "hit" ? ShipHit : ShotMissed, { side, shot });
    }
    world.state.heard[side] = reports.length;
  }
}
