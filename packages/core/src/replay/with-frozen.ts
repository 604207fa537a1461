import { checkFunction } from "../checks/arguments.ts";
import { engineOf } from "../world/editions.ts";
import { type FrozenGame, isFrozen } from "../world/frozen-game.ts";
import { defineGame, type Game } from "../world/game.ts";
import { ENGINE_REVISION } from "../world/revision.ts";
import { editionsOf } from "./edition-for.ts";
import { type Replay, revisionOf } from "./replay.ts";
import { checkReplay } from "./replay-file.ts";

/**
 * The game, with the frozen build that this replay needs in its `earlier`. Each loader imports a module from
 * `carom freeze`. They are tried in turn, and none is called for a replay that the game can play already.
 *
 * ```ts
 * const game = await withFrozen(asteroids, replay, () => import("./frozen.js"));
 * ```
 */
export async function withFrozen<State, Input, Options>(
  game: Game<State, Input, Options>,
  replay: Replay,
  ...loaders: (() => Promise<unknown>)[]
): Promise<Game<State, Input, Options>> {
  checkReplay("withFrozen", replay);
  for (const load of loaders) checkFunction("withFrozen: a loader", load);
  let whole = defineGame(game);
  for (const load of loaders) {
    if (!lacksBuild(whole as Game, replay)) break;
    const builds = Object.values((await load()) as object).filter((value) => isEarlier(value, whole as Game));
    whole = defineGame({ ...whole, earlier: [...whole.earlier, ...builds] });
  }
  return whole;
}

function lacksBuild(game: Game, replay: Replay): boolean {
  if (replay.game !== game.name || replay.version > game.version || revisionOf(replay) > ENGINE_REVISION) return false;
  return !editionsOf(game, replay).some((edition) => engineOf(edition) === revisionOf(replay));
}

/** A module may hold other games, and this one as it still is. */
function isEarlier(value: unknown, { name, version }: Game): value is FrozenGame {
  if (typeof value !== "object" || value === null || !isFrozen(value) || value.name !== name) return false;
  return value.version < version || (value.version === version && value.revision < ENGINE_REVISION);
}
