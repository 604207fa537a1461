import { type Choice, type Command, createButton, Menu, type Panel } from "../../../pixi/src/internal.ts";
import type { Status } from "../mode.ts";
import type { Screen } from "../screens/machine.ts";
import { type Card, dressed } from "./cards.ts";
import { element } from "./dom.ts";
import { Hud } from "./hud.ts";
import { Standing } from "./standing.ts";
import "./theme.css";
import "./game.css";
import "./card.css";
import "./touch.css";
import "./lobby.css";

const SPEAKER_ICON = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 9h4l5-4v14l-5-4H3z" />
<path class="on" d="M15.5 8.5a5 5 0 0 1 0 7M18 5.5a9 9 0 0 1 0 13" /><path class="off" d="m16 9 6 6m0-6-6 6" /></svg>`;

/** What the header's button says, where it does anything. It does what Escape does. */
const BACK: Partial<Record<Screen, string>> = {
  playing: "Pause",
  inspecting: "Resume",
  reviewing: "Result",
  watching: "New game",
  online: "Leave",
};

/** The frame round every game: a way home, the scene with its panel and its words, and the score to beat. */
export class Page {
  /** What the keys that pause and restart do. */
  onCommand: ((command: Command) => void) | undefined;
  readonly menu: Menu = new Menu(document.documentElement, {
    onCommand: (command): boolean => {
      this.onCommand?.(command);
      // A game may have a use for the key too, as Battleship has for R.
      return false;
    },
    onChange: () => this.#showMenu(),
  });
  readonly panel: Panel = this.menu.panel;
  readonly hud: Hud = new Hud();
  readonly standing: Standing = new Standing();
  readonly scene: HTMLElement = element("div", { class: "scene", tabindex: "-1" });
  readonly replayControls: HTMLElement = element("div", { class: "replay" });
  readonly #muteButton = createButton("", () => this.menu.toggleMute(), { className: "mute", ariaLabel: "Mute" });
  readonly #backButton = createButton("Pause", () => this.onCommand?.("back"), { disabled: true });
  readonly #report = element("div", { class: "report" });
  readonly #primer = element("div", { class: "primer", hidden: "" });
  readonly #title = document.title;
  #press: { readonly x: number; readonly y: number } | undefined;

  constructor(title: string) {
    const { hud, panel } = this;
    const home = element("a", { href: "../", "aria-label": "Arcade" }, "←", element("span", {}, " Arcade"));
    const buttons = element("div", {}, this.#muteButton, this.#backButton);
    const screen = element("div", { class: "screen" }, this.scene, hud.banner, this.#primer, this.#report);
    this.#muteButton.innerHTML = SPEAKER_ICON;
    this.#report.addEventListener("focusout", () => setTimeout(() => this.#report.replaceChildren()));
    for (const type of ["click", "animationend"]) this.#primer.addEventListener(type, () => this.#hidePrimer());
    this.#primer.addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && this.#hidePrimer());
    document.addEventListener("pointerdown", (press) => this.#notePress(press), { capture: true });
    this.#showMenu();
    document.body.className = "game";
    document.body.replaceChildren(
      element("header", {}, home, element("h1", {}, title), buttons),
      element("main", {}, hud.above, screen, hud.below, this.replayControls, panel.element),
      this.standing.element,
    );
  }

  /** `hasResult` says that there is a result to go back to from a replay. */
  showScreen(screen: Screen, card: Card | undefined, hasResult: boolean): void {
    const isSame = screen === "start" && document.body.dataset.screen === "start";
    document.body.dataset.screen = screen;
    this.#backButton.disabled = BACK[screen] === undefined;
    this.#backButton.textContent = screen === "watching" && hasResult ? "Result" : (BACK[screen] ?? "Pause");
    this.#hidePrimer();
    this.#report.replaceChildren();
    // The message is left out, as it may be telling of the last move.
    for (const part of [this.scene, this.hud.buttons]) part.inert = card !== undefined;
    this.menu.show(card && dressed(card), { isSame, isInPlay: screen === "playing" || screen === "online" });
    if (!card && screen !== "watching") this.scene.focus();
    if (screen === "asking") this.#dodgePress();
  }

  /** The controls, for a few seconds, over a game that began with no start screen. A tap that it takes only puts it away, as does a mouse over it. */
  showPrimer(controls: readonly HTMLElement[], takesTaps: boolean): void {
    this.#primer.classList.toggle("solid", takesTaps);
    this.#primer.replaceChildren(...controls);
    this.#primer.hidden = document.body.dataset.screen !== "playing";
  }

  /** Words over the top of the scene, which stay until they are put elsewhere. */
  showOver(notice: HTMLElement): void {
    this.#primer.before(notice);
  }

  /** It joins the viewer's own buttons, and goes when they do. */
  addReplayChoice({ action, act }: Choice): void {
    this.replayControls.querySelector(".carom-replay")?.append(createButton(action, act));
  }

  /** Shows what came of a choice, until the focus moves on. */
  showReport(report: HTMLElement): void {
    this.#report.replaceChildren(report);
    report.querySelector("input")?.focus();
  }

  showTurn(turn: Status["turn"]): void {
    if ((turn ?? "") === (this.scene.dataset.turn ?? "")) return;
    this.scene.dataset.turn = turn ?? "";
    document.title = (turn === "mine" ? "Your turn · " : "") + this.#title;
  }

  /** For tests and tools, which should wait on ticks and not on seconds. */
  showTick(tick: number): void {
    this.scene.dataset.tick = String(tick);
  }

  #hidePrimer(): void {
    this.#primer.hidden = true;
  }

  #notePress({ x, y }: PointerEvent): void {
    this.#press = { x, y };
  }

  /** The answer that loses something must not come up under the finger that brought the question. */
  #dodgePress(): void {
    const under = this.#press && document.elementFromPoint(this.#press.x, this.#press.y);
    if (under?.matches(".carom-choices > :not(.primary)")) under.parentElement?.classList.add("swapped");
  }

  /** Once there is a touch screen, the styles show how to play by touch and not by keys. */
  #showMenu(): void {
    this.#muteButton.ariaPressed = String(this.menu.speaker.muted);
    if (this.menu.device === "touch") document.documentElement.classList.add("touch");
  }
}
