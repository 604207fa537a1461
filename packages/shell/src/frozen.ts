import { type Game, type Replay, withFrozen } from "carom";

/** The game, able to play a replay from any release of this site. A frozen build is fetched only if it is needed. */
export function withReleases(game: Game, replay: Replay): Promise<Game> {
  const newestFirst = Object.values(import.meta.glob("../../../frozen/*.js")).reverse();
  return withFrozen(game, replay, ...newestFirst).catch((cause) => {
    throw new Error(
      "This replay is from an earlier release, which could not be loaded. Check your connection and reload.",
      { cause },
    );
  });
}
