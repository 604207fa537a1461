import type { Mode } from "../mode.ts";
import { ScoreTable } from "../storage/scores.ts";

/** The table for a version of a mode's rules. Only the present version has the present scoring. */
export function tableOf(
  { game, prompt, best = "highest", rescored = 0 }: Mode,
  answer: string | undefined,
  version: number = game.version,
): ScoreTable {
  const edition = version + (version === game.version ? rescored : 0);
  return new ScoreTable(game.name, answer ?? prompt?.usual ?? "", best, edition);
}

/** Those of the editions before the present one, the latest first. */
export function earlierTablesOf(
  { game, prompt, best = "highest", rescored = 0 }: Mode,
  answer: string | undefined,
): ScoreTable[] {
  const length = game.version + rescored - 1;
  return Array.from({ length }, (_, i) => new ScoreTable(game.name, answer ?? prompt?.usual ?? "", best, length - i));
}
