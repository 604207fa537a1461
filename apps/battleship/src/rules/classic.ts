import { defineGame, type Game, type World } from "carom";
import type { Posn } from "./board.ts";
import { COMPONENTS, canShoot, isFleetSunk, launchFleet, type State, shoot } from "./fleets.ts";
import { completeSea, type Sea, USUAL_SEA } from "./sea.ts";

export interface Input {
  readonly shot?: Posn;
}

/** A tick is a move, so this is only the pace at which a replay is shown. */
export const MOVES_A_SECOND = 3;

export const classic: Game<State, Input, Partial<Sea>> = defineGame<State, Input, Partial<Sea>>({
  name: "battleship/classic",
  tickRate: MOVES_A_SECOND,
  components: COMPONENTS,
  state: { sea: USUAL_SEA, shots: { enemy: [], player: [] } },
  setup(world, options) {
    world.state.sea = completeSea(options);
    launchFleet(world, "enemy");
  },
  systems: [fire],
});

function fire(world: World<State>, { shot }: Input): void {
  if (shot && canShoot(world, "enemy", shot) && !isFleetSunk(world, "enemy")) shoot(world, "enemy", shot);
}
