import { checkFunction, checkWhole } from "../../core/src/internal.ts";
import { MAX_PLAYERS } from "./limits.ts";

/** The keys of `OnlineRules`. Both sides take them all, so that one object can be spread into each. */
export const RULE_KEYS = ["players", "idle", "guess", "accept", "isOver"] as const;

/** Checks those that are given, whether or not this side uses them. */
export function checkRules(caller: string, rules: { readonly [Key in (typeof RULE_KEYS)[number]]?: unknown }): void {
  if (rules.players !== undefined) checkWhole(`${caller}: players`, rules.players, 1, MAX_PLAYERS);
  for (const key of ["guess", "accept", "isOver"] as const) {
    if (rules[key] !== undefined) checkFunction(`${caller}: ${key}`, rules[key]);
  }
}
