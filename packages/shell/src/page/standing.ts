import { setText } from "../../../pixi/src/internal.ts";
import type { Mode } from "../mode.ts";
import type { ScoreTable } from "../storage/scores.ts";
import { counted } from "../words.ts";
import { element } from "./dom.ts";

interface Progress {
  readonly score?: number;
  readonly uncounted?: string;
  readonly isUnsaved?: boolean;
}

/** The footer: the score to beat, or why this run does not count or is not being saved; and the seed. */
export class Standing {
  readonly element: HTMLElement;
  readonly #news = element("span", { "aria-live": "polite" });
  readonly #seed = element("span");
  #best = "";
  #isBest: (score: number) => boolean = () => false;

  constructor() {
    this.element = element("footer", {}, this.#news, " ", this.#seed);
  }

  begin({ unit = "point" }: Mode, table: ScoreTable, seed: string | undefined): void {
    const [best] = table.list();
    this.#best = best ? `Best ${counted(best.score, unit)}` : "";
    this.#isBest = (score) => best !== undefined && table.beats(score, best.score);
    setText(this.#seed, seed === undefined ? "" : `Seed ${seed}`);
  }

  /** For what has no table of scores. */
  clear(): void {
    this.#best = "";
    setText(this.#seed, "");
    this.show({});
  }

  show({ score, uncounted, isUnsaved }: Progress): void {
    const news = [
      isUnsaved && "Not being saved: this browser's storage is full or blocked.",
      uncounted && `Not scored: ${uncounted}.`,
      !uncounted && score !== undefined && this.#isBest(score) && "New best!",
    ].filter(Boolean);
    setText(this.#news, news.join(" ") || this.#best);
    this.#news.classList.toggle("notice", news.length > 0);
  }
}
