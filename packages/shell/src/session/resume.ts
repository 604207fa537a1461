import { createPlayback, type Replay } from "carom";
import type { Mode } from "../mode.ts";
import type { RecordedWorld } from "./session.ts";

/** The world at a stored replay's end. Nothing, if it is for rules that this page does not have. */
export function playedThrough({ game }: Mode, replay: Replay): RecordedWorld | undefined {
  try {
    const playback = createPlayback(game, replay);
    playback.seek(playback.length);
    return playback.fault ? undefined : playback.takeOver();
  } catch {
    return undefined;
  }
}
