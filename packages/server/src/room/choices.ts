import { badInput, isRecord } from "../../../core/src/internal.ts";
import type { Lobby } from "../../../net/src/internal.ts";

const MAX_OPTIONS = 16;
const MAX_VALUES = 100;

export function checkChoices(where: string, choices: Lobby["choices"]): void {
  if (!isRecord(choices) || Object.keys(choices).length > MAX_OPTIONS) {
    throw badInput(where, `up to ${MAX_OPTIONS} lists by name, such as { level: [1, 2, 3] }`, choices);
  }
  const isValue = (value: unknown): boolean => ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
  for (const [name, values] of Object.entries(choices)) {
    if (Array.isArray(values) && values.length > 0 && values.length <= MAX_VALUES && values.every(isValue)) continue;
    throw badInput(`${where}.${name}`, `a list of 1 to ${MAX_VALUES} words, numbers or booleans`, values);
  }
}

export function firstOptions(choices: Lobby["choices"]): Lobby["options"] {
  return Object.fromEntries(Object.entries(choices).map(([name, [first]]) => [name, first]));
}

/** `wanted` is a stranger's, and may be anything. */
export function areOffered(choices: Lobby["choices"], wanted: unknown): wanted is Lobby["options"] {
  if (!isRecord(wanted)) return false;
  return Object.entries(wanted).every(
    ([name, value]) => Object.hasOwn(choices, name) && choices[name].includes(value as never),
  );
}
