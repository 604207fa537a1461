import { type Link, linkTo } from "../link.ts";
import { element } from "./dom.ts";
import { Hud } from "./hud.ts";
import { Panel } from "./panel.ts";
import { noticeTouchScreen } from "./touch-screen.ts";
import "./theme.css";
import "./game.css";
import "./card.css";
import "./touch.css";

const SPEAKER_ICON = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9h4l5-4v14l-5-4H3z" />
<path class="on" d="M15.5 8.5a5 5 0 0 1 0 7M18 5.5a9 9 0 0 1 0 13" /><path class="off" d="m16 9 6 6m0-6-6 6" /></svg>`;

/** The frame round every game: a way home, the scene with its panel and its words, and the seed. */
export class Page {
  readonly panel: Panel = new Panel();
  readonly hud: Hud = new Hud();
  readonly scene: HTMLElement = element("div", { class: "scene" });
  readonly muteButton: HTMLButtonElement = element("button", { type: "button", class: "mute", "aria-label": "Mute" });
  readonly pauseButton: HTMLButtonElement = element("button", { type: "button", disabled: "" }, "Pause");
  readonly newGameButton: HTMLButtonElement = element("button", { type: "button", hidden: "" }, "New game");
  readonly replayControls: HTMLElement = element("div", { class: "replay" });
  readonly #seed = element("footer");

  constructor(title: string) {
    const { hud, panel } = this;
    const home = element("a", { href: "../", "aria-label": "Arcade" }, "←", element("span", {}, " Arcade"));
    const buttons = element("div", {}, this.muteButton, this.pauseButton, this.newGameButton);
    const screen = element("div", { class: "screen" }, this.scene, hud.banner);
    this.muteButton.innerHTML = SPEAKER_ICON;
    // A click must not take the focus, or Space would go to the button and not to the game.
    buttons.addEventListener("mousedown", (event) => event.preventDefault());
    noticeTouchScreen();
    document.body.className = "game";
    document.body.replaceChildren(
      element("header", {}, home, element("h1", {}, title), buttons),
      element("main", {}, hud.above, screen, hud.below, this.replayControls, panel.element),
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
