import { createWorld, type Game, step, type World } from "carom";
import * as gunners from "../../../apps/missile-defence/src/rules/fixtures/gunner.ts";
import { citiesOf, siege } from "../../../apps/missile-defence/src/rules/index.ts";
import * as herders from "../../../apps/survivor/src/rules/fixtures/herder.ts";
import { horde } from "../../../apps/survivor/src/rules/index.ts";

export type Player = "idle" | "clumsy" | "casual" | "careful";

export interface Outcome {
  readonly seconds: number;
  /** How long each level took that was cleared. */
  readonly cleared: readonly number[];
}

/** Plays one seed until the game is lost, or this many levels are cleared. */
export type Trial = (player: Player, seed: number, levels?: number) => Outcome;

const MAX_SECONDS = 1800;

function trialOf<State, Input, Options>(
  game: Game<State, Input, Options>,
  bots: Record<Exclude<Player, "idle">, () => (world: World<State>) => Input>,
  levelIn: (world: World<State>) => number,
  isLost: (world: World<State>) => boolean,
): Trial {
  return (player, seed, levels = Number.POSITIVE_INFINITY) => {
    const world = createWorld(game, { seed });
    const bot = player === "idle" ? () => ({}) as Input : bots[player]();
    const cleared: number[] = [];
    for (let began = 0; !isLost(world) && cleared.length < levels && world.tick < MAX_SECONDS * game.tickRate; ) {
      step(world, bot(world));
      if (levelIn(world) === cleared.length + 1) continue;
      cleared.push((world.tick - began) / game.tickRate);
      began = world.tick;
    }
    return { seconds: world.tick / game.tickRate, cleared };
  };
}

export const TRIALS: Record<string, Trial> = {
  Siege: trialOf(
    siege,
    {
      clumsy: () => gunners.gunner(gunners.CLUMSY),
      casual: () => gunners.gunner(gunners.CASUAL),
      careful: () => gunners.gunner(gunners.CAREFUL),
    },
    (world) => world.state.wave,
    (world) => citiesOf(world).length === 0,
  ),
  Horde: trialOf(
    horde,
    {
      clumsy: () => herders.herder(herders.CLUMSY),
      casual: () => herders.herder(herders.CASUAL),
      careful: () => herders.herder(herders.CAREFUL),
    },
    (world) => world.state.level,
    (world) => world.state.lost,
  ),
};
