import { defineGame, type Game, type ReadonlyWorld, randomInt, type World } from "carom";
import { type Berth, isLegalFleet } from "./berths.ts";
import type { Posn } from "./board.ts";
import { MOVES_A_SECOND } from "./classic.ts";
import { COMPONENTS, canShoot, isFleetSunk, launchFleet, moveFleet, type Side, type State, shoot } from "./fleets.ts";
import { completeSea, type Sea, USUAL_SEA } from "./sea.ts";

export interface DuelState extends State {
  /** By seat, whether its fleet is ready. */
  placed: boolean[];
  /** The seat that fires next, once both fleets are ready. */
  turn: number;
  winner: number | null;
}

export type DuelMove = { readonly fleet: readonly Berth[] } | { readonly shot: Posn } | { readonly forfeit: true };

/** By seat. */
type DuelInput = (DuelMove | null)[];

/** By seat, its fleet: the sides are named as the first seat sees them. */
export const SIDE_OF: readonly Side[] = ["player", "enemy"];

/** Two people place their fleets, in any order, and then fire by turns. The seed says who begins. */
export const duel: Game<DuelState, DuelInput, Partial<Sea>> = defineGame<DuelState, DuelInput, Partial<Sea>>({
  name: "battleship/duel",
  tickRate: MOVES_A_SECOND,
  components: COMPONENTS,
  state: { sea: USUAL_SEA, shots: { enemy: [], player: [] }, placed: [false, false], turn: 0, winner: null },
  setup(world, options) {
    world.state.sea = completeSea(options);
    world.state.turn = randomInt(world, 0, 1);
    for (const side of SIDE_OF) launchFleet(world, side);
  },
  systems: [
    (world, moves) => {
      // Both are judged as the tick began, so that neither seat can answer a shot in the tick that fires it.
      const allowed = SIDE_OF.map((_, seat) => moves[seat] && isAllowed(world, seat, moves[seat]) && moves[seat]);
      for (const [seat, move] of allowed.entries()) if (move && world.state.winner === null) play(world, seat, move);
    },
  ],
});

/** A move that is not allowed changes nothing. */
export function isAllowed(world: ReadonlyWorld<DuelState>, seat: number, move: DuelMove): boolean {
  const { sea, placed, turn, winner } = world.state;
  if (winner !== null) return false;
  if ("fleet" in move) return !placed[seat] && isLegalFleet(move.fleet, sea);
  if ("shot" in move) return placed.every(Boolean) && turn === seat && canShoot(world, SIDE_OF[1 - seat], move.shot);
  return move.forfeit === true;
}

function play(world: World<DuelState>, seat: number, move: DuelMove): void {
  const [{ state }, other] = [world, 1 - seat];
  if ("fleet" in move) {
    moveFleet(world, SIDE_OF[seat], move.fleet);
    state.placed[seat] = true;
  } else if ("shot" in move) {
    shoot(world, SIDE_OF[other], move.shot);
    state.turn = other;
    if (isFleetSunk(world, SIDE_OF[other])) state.winner = seat;
  } else state.winner = other;
}
