import { readingsOf } from "./answer.ts";

/** What the prompt asks for. */
export interface Settings {
  readonly zombies: number;
  /** The side of the arena. */
  readonly box: number;
  /** How far the runner and the zombies go in a tick. */
  readonly move: number;
  /** The length of a tick, in milliseconds. */
  readonly sleep: number;
}

export type Setting = keyof Settings;

export const DEFAULTS: Settings = { zombies: 10, box: 760, move: 10, sleep: 100 };
/** A small box makes everyone large, and at a move size of 2 the chaser has half the runner's speed. */
export const BEGINNER: Settings = { zombies: 3, box: 400, move: 2, sleep: 50 };
export const ALL_SETTINGS: readonly Setting[] = ["zombies", "box", "move", "sleep"];

const LIMITS: Record<Setting, { readonly name: string; readonly min: number; readonly max: number }> = {
  zombies: { name: "number of zombies", min: 1, max: 50_000 },
  // Any smaller, and the runner would start within a step of the chaser.
  box: { name: "box size", min: 40, max: 10_000 },
  move: { name: "move size", min: 1, max: 10_000 },
  sleep: { name: "sleep time", min: 1, max: 10_000 },
};

const MAX_ANSWER_LENGTH = 200;

/** Fills in the defaults, for values that are missing or are 0 or less. Its errors are meant for the player. */
export function completeSettings(given: Partial<Settings>): Settings {
  const [zombies, box, move, sleep] = ALL_SETTINGS.map((key) => checked(key, given[key] ?? 0));
  if (move > box) throw new RangeError(`The move size, “${move}”, is more than the box size, ${box}.`);
  return { zombies, box, move, sleep };
}

/** Reads an answer to the prompt, which has a value for each of `asked`, in that order. */
export function parseSettings(answer: string, asked: readonly Setting[] = ALL_SETTINGS): Settings {
  if (answer.length > MAX_ANSWER_LENGTH) {
    throw new RangeError(`“${brief(answer)}” is longer than the limit of ${MAX_ANSWER_LENGTH} characters.`);
  }
  const { apart, doubt } = readingsOf(answer, asked.length);
  if (!doubt) return settingsFrom(apart, asked);

  const fits = (words: readonly string[]): boolean => {
    try {
      return Boolean(settingsFrom(words, asked));
    } catch {
      return false;
    }
  };
  // Nobody writes a value of its own as "000" or "050".
  if (/,0/.test(doubt.text) || !fits(apart)) return settingsFrom(doubt.together, asked);
  if (apart.length === asked.length && !fits(doubt.together)) return settingsFrom(apart, asked);
  const [one, two] = ["", " "].map((mark) => doubt.text.replace(",", mark));
  throw new RangeError(`“${doubt.text}” could be one value or two. Write ${one} for one, or ${two} for two.`);
}

function settingsFrom(words: readonly string[], asked: readonly Setting[]): Settings {
  const given = asked.slice(0, words.length).map((key, index) => [key, numberIn(words[index], key)]);
  if (words.length > asked.length) {
    const wanted = asked.length === 1 ? `only the ${LIMITS[asked[0]].name}` : `at most ${asked.length}`;
    throw new RangeError(`“${brief(words[asked.length])}” is one value too many: enter ${wanted}.`);
  }
  return completeSettings(Object.fromEntries(given));
}

export function formatSettings(given: Partial<Settings>, asked: readonly Setting[] = ALL_SETTINGS): string {
  const settings = completeSettings(given);
  return asked.map((key) => settings[key]).join(" ");
}

function numberIn(word: string, key: Setting): number {
  if (!/^-?\d+$/.test(word)) throw misfit(key, word, "is not a whole number");
  // Here, while it is still as it was typed.
  if (Number(word) > LIMITS[key].max) throw misfit(key, word, `is more than the limit of ${LIMITS[key].max}`);
  return Number(word);
}

function checked(key: Setting, value: number): number {
  const { min, max } = LIMITS[key];
  if (!Number.isInteger(value)) throw misfit(key, value, "is not a whole number");
  if (value <= 0) return DEFAULTS[key];
  if (value < min) throw misfit(key, value, `is less than the least, ${min}`);
  if (value > max) throw misfit(key, value, `is more than the limit of ${max}`);
  return value;
}

function misfit(key: Setting, value: unknown, fault: string): Error {
  return new RangeError(`The ${LIMITS[key].name}, “${brief(String(value))}”, ${fault}.`);
}

function brief(text: string): string {
  return text.length > 30 ? `${text.slice(0, 30)}…` : text;
}
