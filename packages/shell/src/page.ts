import { element } from "./dom.ts";
import { Hud } from "./hud.ts";
import { type Link, linkTo } from "./link.ts";
import { Panel } from "./panel.ts";
import "./theme.css";
import "./game.css";

/** The frame round every game: a way home, the scene with its panel and its words, and the seed. */
export class Page {
  readonly panel: Panel = new Panel();
  readonly hud: Hud = new Hud();
  readonly scene: HTMLElement = element("div", { class: "scene" });
  readonly pauseButton: HTMLButtonElement = element("button", { type: "button", disabled: "" }, "Pause");
  readonly newGameButton: HTMLButtonElement = element("button", { type: "button", hidden: "" }, "New game");
  readonly replayControls: HTMLElement = element("div", { class: "replay" });
  readonly #seed = element("footer");

  constructor(title: string) {
    const home = element("a", { href: "../" }, "← Arcade");
    document.body.className = "game";
    document.body.replaceChildren(
      element("header", {}, home, element("h1", {}, title), this.pauseButton, this.newGameButton),
      element(
        "main",
        {},
        this.hud.above,
        element("div", { class: "screen" }, this.scene),
        this.hud.below,
        this.replayControls,
        this.panel.element,
      ),
      this.#seed,
    );
  }

  /** For tests and tools, which should wait on ticks and not on seconds. */
  showTick(tick: number): void {
    this.scene.dataset.tick = String(tick);
  }

  /** As a link that starts the same game again. */
  showSeed(link: Link): void {
    this.#seed.replaceChildren("Seed ", element("a", { href: linkTo(link) }, link.seed ?? ""));
  }
}
