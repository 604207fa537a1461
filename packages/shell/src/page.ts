import { element, setText } from "./dom.ts";
import { Panel } from "./panel.ts";
import "./theme.css";
import "./game.css";

/** The frame round every game: a way home, the readouts, the scene with its panel, and the seed. */
export class Page {
  readonly panel: Panel = new Panel();
  readonly scene: HTMLElement = element("div", { class: "scene" });
  readonly pauseButton: HTMLButtonElement = element("button", { type: "button", disabled: "" }, "Pause");
  readonly newGameButton: HTMLButtonElement = element("button", { type: "button", hidden: "" }, "New game");
  readonly replayControls: HTMLElement = element("div", { class: "replay" });
  readonly #readouts = element("div", { class: "readouts" });
  readonly #values = new Map<string, HTMLElement>();
  readonly #seed = element("footer");

  constructor(title: string) {
    const home = element("a", { href: "../" }, "← Arcade");
    document.body.className = "game";
    document.body.replaceChildren(
      element("header", {}, home, element("h1", {}, title), this.pauseButton, this.newGameButton),
      element(
        "main",
        {},
        this.#readouts,
        element("div", { class: "screen" }, this.scene, this.panel.element),
        this.replayControls,
      ),
      this.#seed,
    );
  }

  showProgress(tick: number, readouts: Readonly<Record<string, number | string>>): void {
    // For tests and tools, which should wait on ticks and not on seconds.
    this.scene.dataset.tick = String(tick);
    for (const [label, value] of Object.entries(readouts)) {
      setText(this.#values.get(label) ?? this.#addReadout(label), String(value));
    }
  }

  /** As a link that starts the same game again. */
  showSeed(mode: string, seed: string): void {
    const href = `?${new URLSearchParams({ mode, seed })}`;
    this.#seed.replaceChildren("Seed ", element("a", { href }, seed));
  }

  #addReadout(label: string): HTMLElement {
    const value = element("strong");
    this.#values.set(label, value);
    this.#readouts.append(element("p", { role: "status" }, `${label} `, value));
    return value;
  }
}
