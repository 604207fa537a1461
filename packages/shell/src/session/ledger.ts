import type { Replay } from "carom";
import type { Mode } from "../mode.ts";
import { fragmentOf } from "../share.ts";
import { forgetGame, identityOf, isUnsaved, type SavedGame, savedGame, saveGame } from "../storage/saved-games.ts";
import type { Tries } from "../storage/tries.ts";

/** What storage knows of one turn-based game: its save, and whether it is the first try at its seed. */
export class Ledger {
  isFirstTry: boolean;
  readonly #mode: Mode;
  readonly #tries: Tries;
  readonly #start: Replay;
  readonly #seed: string;
  /** The other game that had the first try at this seed when this one was opened, and that the player was asked about. */
  readonly #rival: string | undefined;
  /** The save that this tab's game is at. */
  #known: string | undefined;

  /** `from` is the save that it was resumed from. */
  constructor(mode: Mode, tries: Tries, start: Replay, from: SavedGame | undefined) {
    this.#mode = mode;
    this.#tries = tries;
    this.#start = start;
    this.#seed = String(start.seed);
    this.#known = markOf(from);
    this.#rival = this.#otherTry();
    this.isFirstTry = this.#isUnseen();
  }

  get hasSave(): boolean {
    return this.#known !== undefined;
  }

  /** Its latest save did not reach storage. */
  get hasFailed(): boolean {
    return isUnsaved(this.#start);
  }

  /** Another tab has played on, or has ended it, or has begun a try that a move here would spoil. */
  get isOutdated(): boolean {
    return markOf(savedGame(this.#start)) !== this.#known || (this.#otherTry() ?? this.#rival) !== this.#rival;
  }

  save(replay: Replay, draft: string | undefined): void {
    this.isFirstTry &&= this.#isUnseen();
    saveGame(replay, draft);
    this.#known = markOf(savedGame(replay));
    if (!this.#mode.secret || replay.inputs.length === 0) return;
    if (this.isFirstTry) this.#tries.begin(this.#seed, identityOf(replay));
    else this.#tries.close(this.#seed);
  }

  /** At its end, or when it is given up. */
  close(replay: Replay, hasEnded: boolean): void {
    this.isFirstTry &&= this.#isUnseen();
    forgetGame(replay);
    this.#known = undefined;
    if (!this.#mode.secret || replay.inputs.length === 0 || (!hasEnded && this.#otherTry())) return;
    this.#tries.close(this.#seed, hasEnded && this.isFirstTry && this.#mode.daily ? fragmentOf(replay) : undefined);
  }

  #isUnseen(): boolean {
    const tried = this.#mode.secret ? this.#tries.get(this.#seed) : undefined;
    return !tried || (tried.playing === identityOf(this.#start) && this.hasSave);
  }

  #otherTry(): string | undefined {
    const playing = this.#mode.secret ? this.#tries.get(this.#seed)?.playing : undefined;
    return playing === identityOf(this.#start) ? undefined : playing;
  }
}

function markOf(saved: SavedGame | undefined): string | undefined {
  return saved && JSON.stringify([saved.replay.inputs, saved.draft]);
}
