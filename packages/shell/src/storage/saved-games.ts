// Format 1: each game in progress is a replay, under its mode, seed and options, so that none is written over by another.
// A record may also be under its mode alone, and moves when it is next saved.
import { type Replay, replayFromLink, replayToLink } from "carom";
import { check, literal, number, object, optional, pipe, string } from "valibot";
import { RecordStore } from "./record-store.ts";

export interface SavedGame {
  readonly time: number;
  readonly replay: Replay;
  /** What the player has arranged and not yet played. */
  readonly draft?: string;
}

const store = new RecordStore(
  "games",
  object({ version: literal(1), time: number(), replay: pipe(string(), check(opens)), draft: optional(string()) }),
);

/** The same for every moment of one game. */
export function identityOf({ game, seed, options }: Replay): string {
  return `${game}/${JSON.stringify([String(seed), options])}`;
}

export function saveGame(replay: Replay, draft?: string): void {
  const isSaved = store.set(identityOf(replay), {
    version: 1,
    time: Date.now(),
    replay: replayToLink(replay, ""),
    draft,
  });
  if (isSaved && isUnderMode(replay)) store.remove(replay.game);
}

/** Its latest save is only in this page's memory. */
export function isUnsaved(replay: Replay): boolean {
  return store.isUnsaved(identityOf(replay));
}

/** A mode's, the latest first. */
export function savedGames(game: string): SavedGame[] {
  return store
    .entries(game)
    .map(([, saved]) => ({ ...saved, replay: replayFromLink(saved.replay) }))
    .filter(({ replay }) => replay.game === game)
    .sort((a, b) => b.time - a.time);
}

/** The save of the game that this replay is a moment of. */
export function savedGame(replay: Replay): SavedGame | undefined {
  return savedGames(replay.game).find((saved) => identityOf(saved.replay) === identityOf(replay));
}

export function forgetGame(replay: Replay): void {
  store.remove(identityOf(replay));
  if (isUnderMode(replay)) store.remove(replay.game);
}

function isUnderMode(replay: Replay): boolean {
  const saved = store.get(replay.game);
  return saved !== undefined && identityOf(replayFromLink(saved.replay)) === identityOf(replay);
}

function opens(link: string): boolean {
  try {
    return Boolean(replayFromLink(link));
  } catch {
    return false;
  }
}
