import { createWorld, type Replay, record } from "carom";
import { isFromToday, type Link, randomSeed, today } from "../link.ts";
import { type GameConfig, type Mode, optionsFrom, type Size } from "../mode.ts";
import type { RecordedWorld } from "../session/session.ts";
import { type SavedGame, savedGames } from "../storage/saved-games.ts";
import { lastChosen, rememberChosen } from "../storage/settings.ts";

/** Which game the player wants: the mode, the answer to its prompt, and the seed. It begins as they last left it. */
export class GameSelection {
  name: string;
  /** A seed that the player asked for. It is used for every run until they ask for a new game. */
  seed: string | undefined;
  /** The result that came with a link. */
  friend: { readonly seed: string; readonly code: string } | undefined;
  readonly #room: () => Size;
  readonly #config: GameConfig;
  /** By mode, the last good answer to its prompt. */
  readonly #answers = new Map<string, string>();

  constructor(config: GameConfig, room: () => Size) {
    this.#room = room;
    const last = lastChosen(config.title);
    this.#config = config;
    for (const [name, { prompt }] of Object.entries(config.modes)) {
      const answer = last?.answers[name];
      if (answer !== undefined && optionsFrom(prompt, answer)) this.#answers.set(name, answer);
    }
    this.name = this.#nameWhere((_, name) => name === last?.mode) ?? Object.keys(config.modes)[0];
  }

  get mode(): Mode {
    return this.#config.modes[this.name];
  }

  get answer(): string | undefined {
    return this.#answers.get(this.name);
  }

  /** Selects what a link asks for. Settings without a mode go to the first mode with a prompt. Throws on a bad link. */
  follow({ mode, seed, settings, friend }: Link): void {
    const prompted = settings && this.#nameWhere(({ prompt }) => prompt !== undefined);
    // A link to a seed is the same game for everyone, whatever they chose last.
    this.name = mode ?? prompted ?? ((seed ?? settings) === undefined ? this.name : Object.keys(this.#config.modes)[0]);
    if (seed !== undefined) this.#answers.delete(this.name);
    this.seed = seed;
    this.friend = friend === undefined || seed === undefined ? undefined : { seed, code: friend };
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

  /** The games in progress that a link may stand for, the latest first. Only its seed makes it an earlier day's. */
  savedFor({ mode: name, seed, settings }: Link): SavedGame[] {
    const modes = (name ?? settings) === undefined ? Object.values(this.#config.modes) : [this.mode];
    const fits = (mode: Mode, { seed: own, options }: Replay): boolean =>
      (settings === undefined || settings.toLowerCase() === mode.prompt?.format(options)) &&
      String(own) === (seed === undefined ? (mode.daily ? today() : String(own)) : this.#ownSeed(mode, seed));
    return modes
      .flatMap((mode) => (mode.turnBased ? savedGames(mode.game.name) : []).filter(({ replay }) => fits(mode, replay)))
      .sort((a, b) => b.time - a.time);
  }

  setOptions(options: unknown): void {
    if (this.mode.prompt) this.#answers.set(this.name, this.mode.prompt.format(options));
  }

  /** Takes an answer to the prompt, and returns whether it was good. */
  tryAnswer(answer: string): boolean {
    const given = optionsFrom(this.mode.prompt, answer);
    if (given) this.setOptions(given.options);
    return given !== undefined;
  }

  remember(): void {
    rememberChosen(this.#config.title, { mode: this.name, answers: Object.fromEntries(this.#answers) });
  }

  nextSeed(): string {
    return this.#ownSeed(this.mode, this.seed ?? (this.mode.daily ? today() : randomSeed()));
  }

  linkWith(seed: string): Link {
    return { mode: this.name, seed, settings: this.answer };
  }

  createRun(seed: string = this.nextSeed()): RecordedWorld {
    const { game, prompt, capacity, optionsFor } = this.mode;
    const options = prompt ? prompt.parse(this.answer ?? "") : optionsFor?.(this.#room());
    const world = createWorld(game, { seed, options, capacity: capacity?.(options) });
    return { world, recording: record(world) };
  }

  /** Today's date and later ones are the daily mode's, whose secret another mode must not give away. */
  #ownSeed(mode: Mode, seed: string): string {
    return isFromToday(seed) && mode.secret && !mode.daily
      ? `${seed} ${this.#nameWhere((other) => other === mode)}`
      : seed;
  }

  #nameWhere(fits: (mode: Mode, name: string) => boolean): string | undefined {
    return Object.entries(this.#config.modes).find(([name, mode]) => fits(mode, name))?.[0];
  }
}
