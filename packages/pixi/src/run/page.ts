// The HTML around a running game: a bar, the scene, a card over it, and a foot for a replay's controls.
import { Color, type ColorSource } from "pixi.js";
import { adoptStyle } from "../adopt-style.ts";
import { create, createButton, setText } from "../html.ts";
import { RUN_STYLE } from "./style.ts";

export interface Card {
  readonly title: string;
  readonly text?: string;
  /** What went wrong. */
  readonly alert?: string;
  readonly hints?: readonly (readonly [name: string, ways: string])[];
  readonly tip?: string;
  /** The first is the main one. */
  readonly choices: readonly Choice[];
  readonly smallPrint?: string;
  /** It comes after a moment, so that the end is seen, and a finger that is still tapping does not answer it. */
  readonly isLate?: boolean;
}

export interface Choice {
  readonly label: string;
  readonly act: () => void;
  /** It is a link, which can be copied. */
  readonly href?: string;
}

const SPEAKER = "M4 9v6h3l5 4V5L7 9z";
const ICONS = {
  pause: "M8 5v14M16 5v14",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6m0-6l-6 6`,
};

export class Page {
  readonly root: HTMLElement = create("div", { className: "carom-game", tabIndex: 0, role: "group" });
  readonly scene: HTMLElement = create("div", { className: "carom-scene" });
  readonly foot: HTMLElement = create("div", { className: "carom-foot" });
  readonly pauseButton: HTMLButtonElement;
  readonly #muteButton: HTMLButtonElement;
  readonly #status = create("output", { ariaLive: "off" });
  readonly #card = create("section", { className: "carom-card", role: "dialog", hidden: true });
  #shown = "";
  #choices: readonly Choice[] = [];

  constructor(
    container: HTMLElement | undefined,
    { title, background }: { readonly title: string; readonly background: ColorSource },
    acts: { pause(): void; mute(): void },
  ) {
    this.pauseButton = iconButton("Pause the game", ICONS.pause, acts.pause);
    this.#muteButton = iconButton("Mute", ICONS.sound, acts.mute);
    const bar = create("div", { className: "carom-bar" });
    bar.append(this.#muteButton, this.#status, this.pauseButton);
    this.root.ariaLabel = title;
    this.root.classList.toggle("carom-page", !container);
    this.root.style.setProperty("--carom-background", new Color(background).toRgbaString());
    this.root.append(bar, this.scene, this.foot, this.#card);
    (container ?? document.body).append(this.root);
    adoptStyle(this.root, RUN_STYLE);
  }

  get hasFocus(): boolean {
    return this.root.contains((this.root.getRootNode() as Document | ShadowRoot).activeElement);
  }

  focus(): void {
    this.root.focus({ preventScroll: true });
  }

  showStatus(text: string): void {
    setText(this.#status, text);
  }

  showMuted(muted: boolean): void {
    this.#muteButton.ariaPressed = String(muted);
    this.#muteButton.querySelector("path")?.setAttribute("d", muted ? ICONS.muted : ICONS.sound);
  }

  showCard(card: Card | undefined): void {
    const { choices = [], isLate = false, ...words } = card ?? {};
    this.#choices = choices;
    this.#card.hidden = !card;
    this.#card.classList.toggle("carom-late", isLate);
    this.#showWords(words, JSON.stringify(choices));
  }

  /** Its buttons stay while only the words change: a press on one changes the focus, and so the small print. */
  #showWords({ title, text, alert, hints = [], tip, smallPrint }: Partial<Card>, choices: string): void {
    const line = (tag: "h2" | "p" | "small", textContent?: string, role: string | null = null): HTMLElement[] =>
      textContent ? [create(tag, { textContent, role })] : [];
    const list = create("dl", { hidden: hints.length === 0 });
    for (const [name, ways] of hints)
      list.append(create("dt", { textContent: name }), create("dd", { textContent: ways }));
    const kept = choices === this.#shown ? this.#card.querySelector("nav") : null;
    this.#shown = choices;
    if (!kept && this.#card.matches(":focus-within")) this.focus();
    for (const child of [...this.#card.children]) if (child !== kept) child.remove();
    const nav = kept ?? this.#card.appendChild(this.#createNav());
    nav.before(...line("h2", title), ...line("p", text), ...line("p", alert, "alert"), list, ...line("p", tip));
    nav.after(...line("small", smallPrint));
    this.#card.ariaLabel = title ?? null;
  }

  #createNav(): HTMLElement {
    const nav = create("nav", {});
    for (const [index, { label, href }] of this.#choices.entries()) {
      const act = (): void => this.#choices[index].act();
      const follow = (event: MouseEvent): void => {
        // With one of these keys, it opens elsewhere.
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        act();
      };
      const className = index === 0 ? "primary" : "";
      nav.append(
        href ? create("a", { textContent: label, href, onclick: follow }) : createButton(label, act, { className }),
      );
    }
    return nav;
  }
}

function iconButton(label: string, path: string, act: () => void): HTMLButtonElement {
  const button = createButton("", act, { ariaLabel: label, title: label });
  const [svg, line] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  line.setAttribute("d", path);
  button.appendChild(svg).append(line);
  return button;
}
