import type { Mode } from "../mode.ts";
import type { Score, ScoreTable } from "../storage/scores.ts";
import { counted } from "../words.ts";
import { element } from "./dom.ts";

/** The best scores, each a link to its replay, and below them those of earlier rules. `latest` is the place of the one just made. */
export function scoreLists(
  { unit = "point" }: Mode,
  table: ScoreTable,
  earlier: readonly ScoreTable[],
  latest = -1,
): HTMLElement[] {
  return [
    ...listOf(table.list(), unit, latest === 0 ? "New best!" : "Best", latest),
    ...earlier.flatMap((older) => listOf(older.list(), unit, "Under earlier rules", -1)),
  ];
}

function listOf(scores: readonly Score[], unit: string, title: string, latest: number): HTMLElement[] {
  const items = scores.map(({ score, time, replay }, place) => {
    const figure = place === 0 ? counted(score, unit) : score.toLocaleString("en");
    const watch = { href: replay ?? "", title: `Watch this run, of ${new Date(time).toLocaleDateString()}` };
    const label = replay?.startsWith("#replay=") ? element("a", watch, figure) : figure;
    return element("li", place === latest ? { "aria-current": "true" } : {}, label);
  });
  if (items.length === 0) return [];
  const name = title.startsWith("Under") ? "Best scores under earlier rules" : "Best scores";
  return [
    element("div", { class: "scores" }, element("b", {}, title), element("ol", { "aria-label": name }, ...items)),
  ];
}
