import { createPlayback, ENGINE_REVISION, type Game, type Replay } from "carom";
import { withReleases } from "../frozen.ts";
import type { Mode } from "../mode.ts";
import type { RecordedWorld } from "./session.ts";

/** The world at a stored replay's end. Nothing, if it is for rules that this page does not have. */
export function playedThrough({ game }: Mode, replay: Replay): RecordedWorld | undefined {
  // Today's rules come first: if they lead to the same world, the recording keeps its beginning.
  return playedBy({ ...game, earlier: [] }, replay) ?? playedBy(game, replay);
}

/** The mode, with the frozen builds for a replay that is to be watched, and for the stored ones that need them. */
export async function readyFor(mode: Mode, watched: Replay | undefined, stored: readonly Replay[]): Promise<Mode> {
  let game = watched ? await withReleases(mode.game, watched) : mode.game;
  for (const replay of stored) {
    const isOld = replay.revision !== ENGINE_REVISION || replay.version !== game.version;
    // Without its build a saved game stays in storage, and the page is still of use.
    if (isOld && !playedBy(game, replay)) game = await withReleases(game, replay).catch(() => game);
  }
  return { ...mode, game };
}

function playedBy(game: Game, replay: Replay): RecordedWorld | undefined {
  try {
    const playback = createPlayback(game, replay);
    playback.seek(playback.length);
    return playback.fault ? undefined : playback.takeOver();
  } catch {
    return undefined;
  }
}
