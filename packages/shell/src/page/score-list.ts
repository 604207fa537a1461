import type { Score } from "../storage/scores.ts";
import { element } from "./dom.ts";

/** The best scores, each a link to its replay. `latest` is the place of the one just made. */
export function scoreList(scores: readonly Score[], latest = -1): HTMLElement[] {
  const items = scores.map(({ score, time, replay }, place) => {
    const [figure, day] = [score.toLocaleString("en"), new Date(time).toLocaleDateString()];
    const isLink = replay?.startsWith("#replay=");
    const label = isLink ? element("a", { href: replay ?? "", title: `Watch this run, of ${day}` }, figure) : figure;
    return element("li", place === latest ? { "aria-current": "true" } : {}, label);
  });
  if (items.length === 0) return [];
  const title = element("b", {}, latest === 0 ? "New best" : "Best");
  return [element("div", { class: "scores" }, title, element("ol", { "aria-label": "Best scores" }, ...items))];
}
