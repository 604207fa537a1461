import type { Game } from "carom";

/** The games that a module exports, each with its export's name. The latest version comes first: it lists the earlier ones. */
export function gamesIn(module: object): [string, Game][] {
  const games: [string, Game][] = Object.entries(module).filter(([, value]) => Array.isArray(value?.systems));
  return games.sort(([, a], [, b]) => b.version - a.version);
}
