import type { Choice } from "../input/controller.ts";
import type { MenuPress } from "../input/pad.ts";
import type { Mode } from "../mode.ts";
import { buttonFor, element } from "./dom.ts";

/** A card over the scene, with the obvious thing to do next and perhaps some others. */
export interface Card extends Partial<Choice> {
  readonly title: string;
  /** From the top down. A string is a paragraph. */
  readonly content: readonly (HTMLElement | string)[];
  readonly others?: readonly Choice[];
  /** It comes in the heat of play, so at first it takes no press, and then not that of the key that was being hammered. */
  readonly sudden?: boolean;
  /** It comes with confetti. */
  readonly festive?: boolean;
  /** It has a button that puts it aside, to show what is behind it. */
  readonly putAside?: () => void;
}

const ARRIVAL_MS = 900;
const CONFETTI = 36;

const FOCUS_STEPS: Partial<Record<MenuPress, number>> = {
  "focus.up": -1,
  "focus.left": -1,
  "focus.down": 1,
  "focus.right": 1,
};

/** The start, pause and end screens. Enter always does what the card offers. */
export class Panel {
  readonly element: HTMLElement = element("div", { class: "panel", hidden: "" });
  readonly #report = element("div", { class: "report" });
  #card: Card | undefined;
  /** While a sudden card arrives. */
  #arrival: number | undefined;

  constructor() {
    window.addEventListener("keydown", (event) => {
      if (!(event.target instanceof Element) || event.target.matches("button, a, [readonly]")) return;
      if (event.key !== "Enter" || event.repeat || event.isComposing || !this.#card?.act) return;
      event.preventDefault();
      // The game that this starts may have a use for Enter too.
      event.stopImmediatePropagation();
      this.#card.act();
    });
  }

  get isArriving(): boolean {
    return this.#arrival !== undefined;
  }

  show(card: Card): void {
    const { action, act } = card;
    const buttons = action && act ? [buttonFor({ action, act }, "primary")] : [];
    const dialog = element(
      "section",
      { class: card.sudden ? "card sudden" : "card", role: "dialog", "aria-labelledby": "card-title", tabindex: "-1" },
      element("h2", { id: "card-title" }, card.title),
      element(
        "div",
        { class: "content" },
        ...card.content.map((part) => (typeof part === "string" ? element("p", {}, part) : part)),
      ),
      element("div", { class: "choices" }, ...buttons, ...(card.others ?? []).map((other) => buttonFor(other))),
      this.#report,
      ...(action ? [element("p", { class: "hint" }, element("kbd", {}, "Enter"), ` ${action}`)] : []),
    );
    if (card.putAside) dialog.append(asideButton(card.putAside));
    this.#card = card;
    this.#arrive(dialog, card.sudden === true);
    this.#report.replaceChildren();
    this.element.replaceChildren(dialog, ...(card.festive ? [confetti()] : []));
    this.element.hidden = false;
    (card.sudden ? dialog : (dialog.querySelector<HTMLElement>("[data-focus]") ?? buttons[0] ?? dialog)).focus();
  }

  /** Does what the card's button of this name does, if it has one. */
  choose(name: string): void {
    this.#card?.others?.find(({ action }) => action === name)?.act();
  }

  /** Shows what came of a choice, on the card. */
  report(outcome: HTMLElement): void {
    this.#report.replaceChildren(outcome);
    outcome.scrollIntoView({ block: "nearest" });
  }

  hide(): void {
    clearTimeout(this.#arrival);
    this.#arrival = undefined;
    this.#card = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }

  /** Moves the focus and clicks, as the browser does for keys. */
  followPad(press: MenuPress): void {
    if (!this.#card || this.#arrival) return;
    const stops = [...this.element.querySelectorAll<HTMLElement>("button, a, [type=radio]")].filter(
      (stop) => stop.getClientRects().length > 0,
    );
    const at = stops.indexOf(document.activeElement as HTMLElement);
    const move = FOCUS_STEPS[press];
    if (move) stops.at((at + move) % stops.length)?.focus();
    if (press !== "choose" && press !== "confirm") return;
    if (at >= 0) stops[at].click();
    else if (press === "confirm" || !this.#card.sudden) this.#card.act?.();
  }

  #arrive(dialog: HTMLElement, isSudden: boolean): void {
    const arrived = (): void => {
      this.#arrival = undefined;
      dialog.classList.remove("arriving");
    };
    clearTimeout(this.#arrival);
    this.#arrival = isSudden ? window.setTimeout(arrived, ARRIVAL_MS) : undefined;
    dialog.classList.toggle("arriving", isSudden);
  }
}

function asideButton(act: () => void): HTMLElement {
  return Object.assign(buttonFor({ action: "×", act }, "aside"), { ariaLabel: "Put aside", title: "Put aside (Esc)" });
}

function confetti(): HTMLElement {
  const pieces = Array.from({ length: CONFETTI }, (_, i) =>
    element("i", { style: `--across: ${i / CONFETTI}; --luck: ${Math.random()}` }),
  );
  return element("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}

/** The keys, and how it goes by touch. The styles show whichever suits the screen. */
export function controlList(
  { controls, touchHint, turnBased }: Pick<Mode, "controls" | "touchHint" | "turnBased">,
  pauses = true,
): HTMLElement[] {
  const alone = turnBased
    ? { keys: ["P", "M"], does: "Pause, mute" }
    : { keys: ["P", "R", "M"], does: "Pause, restart, mute" };
  const all = [...controls, pauses ? alone : { keys: ["Esc", "M"], does: "Leave a match, mute" }];
  const entries = all.flatMap(({ keys, does }) => [
    element("dt", {}, ...keys.map((key) => element("kbd", {}, key))),
    element("dd", {}, does),
  ]);
  return [element("dl", { class: "controls" }, ...entries), element("p", { class: "by-touch" }, touchHint)];
}
