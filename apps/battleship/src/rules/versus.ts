import { defineGame, type Game, random, type World } from "carom";
import { type Berth, isLegalFleet } from "./berths.ts";
import { type Input, MOVES_A_SECOND } from "./classic.ts";
import { chooseShot, LEVELS, type Level } from "./computer.ts";
import { COMPONENTS, canShoot, isFleetSunk, launchFleet, moveFleet, reportsOf, type State, shoot } from "./fleets.ts";
import { completeSea, type Sea, USUAL_SEA } from "./sea.ts";

export interface VersusState extends State {
  level: Level;
  phase: "placing" | "aiming" | "answering" | "won" | "lost";
}

export interface VersusInput extends Input {
  /** The player's fleet, once it is ready: a berth for each ship. */
  readonly fleet?: readonly Berth[];
}

export interface VersusOptions extends Partial<Sea> {
  readonly level?: Level;
}

export const USUAL_LEVEL: Level = "normal";

/** A tick is one move: the player's fleet, then a shot of the player's and one of the computer's by turns. */
export const versus: Game<VersusState, VersusInput, VersusOptions> = defineGame<
  VersusState,
  VersusInput,
  VersusOptions
>({
  name: "battleship/versus",
  tickRate: MOVES_A_SECOND,
  components: COMPONENTS,
  state: { sea: USUAL_SEA, shots: { enemy: [], player: [] }, level: USUAL_LEVEL, phase: "placing" },
  setup(world, { level = USUAL_LEVEL, ...sea }) {
    world.state.sea = completeSea(sea);
    world.state.level = parseLevel(level);
    launchFleet(world, "enemy");
    launchFleet(world, "player");
  },
  systems: [
    (world, { fleet, shot }) => {
      const { phase } = world.state;
      if (phase === "placing" && fleet) place(world, fleet);
      else if (phase === "aiming" && shot) fire(world, shot);
      else if (phase === "answering") answer(world);
    },
  ],
});

/** Its error is meant for the player. */
export function parseLevel(text: string): Level {
  const name = String(text).normalize("NFKC").trim().toLowerCase() || USUAL_LEVEL;
  const level = LEVELS.find((known) => known === name);
  if (level) return level;
  throw new RangeError(`There is no level “${String(text).slice(0, 30)}”. The levels are ${LEVELS.join(", ")}.`);
}

function place(world: World<VersusState>, berths: readonly Berth[]): void {
  if (!isLegalFleet(berths, world.state.sea)) return;
  moveFleet(world, "player", berths);
  world.state.phase = "aiming";
}

function fire(world: World<VersusState>, shot: NonNullable<Input["shot"]>): void {
  if (!canShoot(world, "enemy", shot)) return;
  shoot(world, "enemy", shot);
  world.state.phase = isFleetSunk(world, "enemy") ? "won" : "answering";
}

function answer(world: World<VersusState>): void {
  const { level, sea } = world.state;
  const shot = chooseShot(level, sea, reportsOf(world, "player"), () => random(world));
  shoot(world, "player", shot);
  world.state.phase = isFleetSunk(world, "player") ? "lost" : "aiming";
}
