import { LEVELS } from "./state.ts";

export interface TogetherOptions {
  /** From 1. Level 3 is the first with 3,000 zombies. */
  readonly firstLevel?: number;
  /** Clearing it wins the match. */
  readonly lastLevel?: number;
  /** The time that each level may take. */
  readonly seconds?: number;
}

const MAX_SECONDS = 600;

export function completeOptions(given: TogetherOptions = {}): Required<TogetherOptions> {
  const { firstLevel = 1, lastLevel = LEVELS.length, seconds = 120, ...rest } = given;
  const [unknown] = Object.keys(rest);
  if (unknown !== undefined) throw new TypeError(`Horde together has no option “${unknown}”.`);
  return {
    firstLevel: whole("firstLevel", firstLevel, 1, LEVELS.length),
    lastLevel: whole("lastLevel", lastLevel, firstLevel, LEVELS.length),
    seconds: whole("seconds", seconds, 1, MAX_SECONDS),
  };
}

function whole(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`Expected ${name} to be a whole number from ${min} to ${max}, got ${JSON.stringify(value)}.`);
}
