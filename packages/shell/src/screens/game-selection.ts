import { createWorld, type Replay, record } from "carom";
import { type Link, randomSeed, today } from "../link.ts";
import type { GameConfig, Mode } from "../mode.ts";
import type { RecordedWorld } from "../session/live-session.ts";
import { ScoreTable } from "../storage/scores.ts";

/** Which game the player wants: the mode, the answer to its prompt, and the seed. */
export class GameSelection {
  name: string;
  /** A seed that the player asked for. It is used for every run until they ask for a new game. */
  seed: string | undefined;
  readonly #modes: GameConfig["modes"];
  /** The last good answer to each mode's prompt. */
  readonly #answers = new Map<Mode, string>();

  constructor({ modes }: GameConfig) {
    this.#modes = modes;
    this.name = Object.keys(modes)[0];
  }

  get mode(): Mode {
    return this.#modes[this.name];
  }

  get answer(): string | undefined {
    return this.#answers.get(this.mode);
  }

  get scores(): ScoreTable {
    const { game, prompt, best = "highest" } = this.mode;
    return new ScoreTable(game.name, this.answer ?? prompt?.usual ?? "", best);
  }

  /** Selects what a link asks for. Settings without a mode go to the first mode with a prompt. Throws on a bad link. */
  follow({ mode, seed, settings }: Link): void {
    this.name = mode ?? (settings && this.#nameWhere(({ prompt }) => prompt !== undefined)) ?? this.name;
    this.seed = seed;
    if (settings !== undefined && !this.mode.prompt) {
      throw new Error(`This link has the settings “${settings.slice(0, 40)}”, but the mode “${this.name}” takes none.`);
    }
  }

  /** Selects the replay's mode. If no mode matches, the selection is unchanged and playback reports the mismatch. */
  followReplay({ game, options }: Replay): void {
    const name = this.#nameWhere((mode) => mode.game.name === game);
    this.name = name ?? this.name;
    if (name) this.setOptions(options);
  }

  /** Whether a saved game matches a link's seed and settings. */
  allows(replay: Replay, { seed, settings }: Link): boolean {
    const { prompt } = this.mode;
    const sameSettings = settings === undefined || settings.toLowerCase() === prompt?.format(replay.options);
    const saved = this.#modes[this.#nameWhere((mode) => mode.game.name === replay.game) ?? this.name];
    return sameSettings && (seed ?? (saved.daily ? today() : String(replay.seed))) === String(replay.seed);
  }

  setOptions(options: unknown): void {
    if (this.mode.prompt) this.#answers.set(this.mode, this.mode.prompt.format(options));
  }

  nextSeed(): string {
    return this.seed ?? (this.mode.daily ? today() : randomSeed());
  }

  linkWith(seed: string): Link {
    return { mode: this.name, seed, settings: this.answer };
  }

  createRun(seed: string): RecordedWorld {
    const { game, prompt, capacity } = this.mode;
    const options = prompt?.parse(this.answer ?? "");
    const world = createWorld(game, { seed, options, capacity: capacity?.(options) });
    return { world, recording: record(world) };
  }

  #nameWhere(fits: (mode: Mode) => boolean): string | undefined {
    return Object.keys(this.#modes).find((name) => fits(this.#modes[name]));
  }
}
