import type { Recording, World } from "carom";
import type { Speaker, Stage } from "carom/pixi";
import type { Page } from "../page/page.ts";
import type { SavedGame } from "../storage/saved-games.ts";

/** What is being played: a live run, one that was taken over, a replay, or matches with friends. The screens know no more of it than this. */
export interface Session {
  /** Why it does not count for a score, in the player's words. Nothing, if it counts. */
  readonly uncounted: string | undefined;
  /** The player has put something into it, which would be lost with it. */
  readonly isAtStake: boolean;
  /** It would be there again after a reload. */
  readonly isKept: boolean;
  /** Whether the inspector is open; nothing, where it may not be. */
  inspecting: boolean | undefined;
  setPace(pace: Pace): void;
  draw(): void;
  /** The player gives it up, so it is not kept. False if another tab has played on, whose game is shown instead. */
  abandon(): boolean;
  destroy(): void;
}

/** While "stepping", time passes only by the inspector's single steps. */
export type Pace = "running" | "stopped" | "stepping";

/** What all sessions share. */
export interface Venue {
  readonly page: Page;
  readonly stage: Stage;
  readonly speaker: Speaker;
}

export interface RecordedWorld {
  readonly world: World;
  readonly recording: Recording;
  /** It was taken over from a replay. */
  readonly borrowed?: boolean;
  /** The save that it was resumed from. */
  readonly from?: SavedGame;
}
