import { checkWhole } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { FROZEN_FORMAT, type FrozenGame, isFrozen } from "./frozen-game.ts";
import type { Game, GameInfo } from "./game.ts";
import { ENGINE_REVISION } from "./revision.ts";

/** A game's rules at one version: on today's engine, or frozen with an earlier one. */
export type Edition = GameInfo | FrozenGame;

export function engineOf(edition: Edition): number {
  return isFrozen(edition) ? edition.revision : ENGINE_REVISION;
}

/** Checks a game's `earlier`, and makes one list of them and their own earlier editions. */
export function earlierEditions(where: string, earlier: readonly Edition[], name: string, version: number): Edition[] {
  if (!Array.isArray(earlier)) throw badInput(where, "an array", earlier);
  const editions = new Map<string, Edition>();
  for (const [index, given] of earlier.entries()) {
    if (given?.name !== name) throw badInput(`${where}[${index}].name`, JSON.stringify(name), given?.name);
    if (isFrozen(given)) checkFrozen(`${where}[${index}]`, given, version);
    else checkWhole(`${where}[${index}].version`, given.version, 1, version - 1);
    for (const edition of [given, ...((given as Game).earlier ?? [])]) {
      editions.set(`${edition.version} ${engineOf(edition)}`, edition);
    }
  }
  return [...editions.values()];
}

function checkFrozen(where: string, { frozen, version, revision }: FrozenGame, latest: number): void {
  if (frozen !== FROZEN_FORMAT) throw badInput(where, `a game from this Carom's freeze, or an older one's`, frozen);
  checkWhole(`${where}.version`, version, 1, latest);
  if (version < latest || revision < ENGINE_REVISION) return;
  throw new RangeError(
    `${where}: expected an older version or an older engine, got version ${version} on revision ${revision}. ` +
      "Raise the game's version, or freeze it with the older --engine.",
  );
}
