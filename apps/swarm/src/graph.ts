import { element, setText } from "@carom/shell";
import { SEARCHES, type SearchName } from "./searches.ts";

const [SAMPLES, HEIGHT] = [240, 120];
const RECENT = 15;

/** The time that each recent tick's search took, as bars; and each search's latest median, as text. */
export class Graph {
  readonly canvas = element("canvas", { width: String(4 * SAMPLES), height: String(HEIGHT), "aria-hidden": "true" });
  readonly summary = element("p", { class: "summary" });
  readonly #samples: { name: SearchName; time: number }[] = [];
  readonly #medians = new Map<SearchName, number>();

  /** Times on another scene or count cannot be compared. */
  clear(): void {
    this.#samples.length = 0;
    this.#medians.clear();
  }

  add(name: SearchName, time: number): void {
    if (this.#samples.push({ name, time }) > SAMPLES) this.#samples.shift();
    const recent = this.#samples.filter((sample) => sample.name === name).slice(-RECENT);
    this.#medians.set(name, recent.map((sample) => sample.time).sort((a, b) => a - b)[recent.length >> 1]);
    setText(this.summary, [...this.#medians].map((entry) => this.#describe(...entry)).join("  ·  "));
    this.#paint();
  }

  #describe(name: SearchName, time: number): string {
    const own = this.#medians.get("Carom");
    return `${name} ${time.toFixed(1)} ms${name !== "Carom" && own ? ` (${(time / own).toFixed(0)}× as long)` : ""}`;
  }

  #paint(): void {
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const top = Math.max(1.3 * Math.max(...this.#medians.values()), 4);
    context.clearRect(0, 0, this.canvas.width, HEIGHT);
    for (const [index, { name, time }] of this.#samples.entries()) {
      const height = Math.max((time / top) * HEIGHT, 2);
      context.fillStyle = SEARCHES[name].color;
      context.fillRect(4 * (SAMPLES - this.#samples.length + index), HEIGHT - height, 3, height);
    }
  }
}
