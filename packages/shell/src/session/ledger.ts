import type { Replay } from "carom";
import type { Mode } from "../mode.ts";
import { fragmentOf } from "../share.ts";
import { forgetGame, identityOf, savedGame, saveGame } from "../storage/saved-games.ts";
import type { Tries } from "../storage/tries.ts";

/** What storage knows of one turn-based game: its save, and whether it is the first try at its seed. */
export class Ledger {
  /** Its latest save did not reach storage. */
  hasFailed = false;
  isFirstTry: boolean;
  readonly #mode: Mode;
  readonly #tries: Tries;
  readonly #start: Replay;
  readonly #seed: string;
  /** What was in storage when this tab last looked. */
  #known: string | undefined;

  constructor(mode: Mode, tries: Tries, start: Replay) {
    this.#mode = mode;
    this.#tries = tries;
    this.#start = start;
    this.#seed = String(start.seed);
    this.#known = this.#stored();
    this.isFirstTry = this.#isUnseen();
  }

  /** Another tab has played on, or has ended it. */
  get isOutdated(): boolean {
    return this.#stored() !== this.#known;
  }

  save(replay: Replay, draft: string | undefined): void {
    this.isFirstTry &&= this.#isUnseen();
    this.hasFailed = !saveGame(replay, draft);
    this.#known = this.#stored();
    if (!this.#mode.secret || replay.inputs.length === 0) return;
    if (this.isFirstTry) this.#tries.begin(this.#seed, identityOf(replay));
    else this.#tries.close(this.#seed);
  }

  /** At its end, or when it is given up. */
  close(replay: Replay, hasEnded: boolean): void {
    this.isFirstTry &&= this.#isUnseen();
    forgetGame(replay);
    this.#known = undefined;
    if (!this.#mode.secret || replay.inputs.length === 0) return;
    this.#tries.close(this.#seed, hasEnded && this.isFirstTry && this.#mode.daily ? fragmentOf(replay) : undefined);
  }

  #isUnseen(): boolean {
    const tried = this.#mode.secret ? this.#tries.get(this.#seed) : undefined;
    return !tried || (tried.playing === identityOf(this.#start) && this.#known !== undefined);
  }

  #stored(): string | undefined {
    const saved = savedGame(this.#start);
    return saved && JSON.stringify([saved.replay.inputs, saved.draft]);
  }
}
