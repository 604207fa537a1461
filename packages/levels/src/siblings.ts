// The levels of one file know each other, so that a game which has loaded one of them knows them all.
import type { Level } from "./level.ts";

/** Of a symbol, and so no part of a level's JSON. A module that the Vite plugin writes uses it too. */
export const SIBLINGS_KEY = "carom levels of one file";

export function introduce(levels: Level[]): Level[] {
  const value = [...levels];
  for (const level of levels) Object.defineProperty(level, Symbol.for(SIBLINGS_KEY), { value });
  return levels;
}

/** Itself among them. */
export function siblingsOf(level: Level): readonly Level[] {
  return Reflect.get(level, Symbol.for(SIBLINGS_KEY)) ?? [level];
}
