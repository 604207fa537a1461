import type { Game, World } from "../world/game.ts";
import type { DivergenceError } from "./divergence-error.ts";
import type { Replay } from "./replay.ts";
import { Run } from "./run.ts";

/**
 * Plays a replay from start to end, and returns the world as it ended. It throws a `DivergenceError`
 * if it plays out otherwise, and a `FormatError` if the game cannot begin it. A recorded error is thrown again.
 */
export function playReplay<State, Input, Options>(
  game: Game<State, Input, Options>,
  replay: Replay,
): World<State, Input> {
  const run = new Run("playReplay", game as Game, replay);
  for (let tick = 0; tick <= replay.inputs.length; tick++) {
    let divergence: DivergenceError | undefined;
    try {
      if (tick > 0) run.step();
      divergence = run.verify();
    } catch (error) {
      throw run.faultOf(tick, error);
    }
    if (divergence) throw divergence;
  }
  run.mirror?.reflect();
  run.mirror?.tell();
  return run.world as World<State, Input>;
}
