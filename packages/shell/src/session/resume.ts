import { createPlayback, type Replay } from "carom";
import type { GameConfig, Mode } from "../mode.ts";
import { savedGame } from "../storage/saved-games.ts";
import type { RecordedWorld } from "./live-session.ts";

export interface Resumable extends RecordedWorld {
  readonly replay: Replay;
  readonly time: number;
}

/** A turn-based mode's game in progress, played up to where it was left. */
export function resumable({ game, turnBased }: Mode): Resumable | undefined {
  const saved = turnBased ? savedGame(game.name) : undefined;
  try {
    const playback = saved && createPlayback(game, saved.replay);
    playback?.seek(playback.length);
    return saved && playback && !playback.fault ? { ...saved, ...playback.takeOver() } : undefined;
  } catch {
    // The save is for rules that this page does not have. It is left in storage.
    return undefined;
  }
}

/** The most recently played game in progress, of any mode. */
export function latestResumable({ modes }: GameConfig): Resumable | undefined {
  return Object.values(modes)
    .flatMap((mode) => resumable(mode) ?? [])
    .sort((a, b) => b.time - a.time)[0];
}
