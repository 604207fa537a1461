import { checkGameName, otherVersion } from "../format/other-game.ts";
import { type Edition, engineOf } from "../world/editions.ts";
import type { Game } from "../world/game.ts";
import { type Replay, revisionOf } from "./replay.ts";

/** The editions of the replay's version, with the nearest engine first. Most replays survive a change of engine. */
export function editionsOf(game: Game, replay: Replay): Edition[] {
  const distanceOf = (edition: Edition): number => Math.abs(engineOf(edition) - revisionOf(replay));
  return [game, ...game.earlier]
    .filter(({ version }) => version === replay.version)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** The one that plays it. A replay of another game, or of a version that is not listed, gets a `FormatError`. */
export function editionFor(game: Game, replay: Replay): Edition {
  checkGameName("replay", game.name, replay.game);
  const [edition] = editionsOf(game, replay);
  if (edition) return edition;
  const versions = new Set([game, ...game.earlier].map(({ version }) => version));
  throw otherVersion("replay", game.name, [...versions], replay.version);
}

/** What to tell of a replay that fails, if its edition's engine is not the one that recorded it. */
export function otherEngine(edition: Edition, replay: Replay): string | undefined {
  const [recorded, playing] = [revisionOf(replay), engineOf(edition)];
  if (recorded === playing) return undefined;
  const revisions = `(engine revision ${recorded}, and not ${playing})`;
  return recorded > playing
    ? `It is from a newer Carom ${revisions}.`
    : `It is from an older Carom ${revisions}. To play it, the game needs a build of that release from carom freeze.`;
}
