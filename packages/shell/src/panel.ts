import type { Control } from "./cabinet.ts";
import { element } from "./dom.ts";

export interface Choice {
  readonly action: string;
  readonly act: () => void;
}

/** A card over the scene, with the obvious thing to do next and perhaps some others. */
export interface Card extends Choice {
  readonly title: string;
  readonly text?: string;
  readonly controls?: readonly Control[];
  readonly others?: readonly Choice[];
  /** It comes in the heat of play, so the key that was being hammered must not press its button. */
  readonly sudden?: boolean;
}

/** The start, pause and end screens. Enter always does what the card offers. */
export class Panel {
  readonly element: HTMLElement = element("div", { class: "panel", hidden: "" });
  readonly #report = element("div", { class: "report" });
  #card: Card | undefined;

  constructor() {
    window.addEventListener("keydown", (event) => {
      const onControl = event.target instanceof Element && event.target.matches("button, a, input");
      if (event.key !== "Enter" || event.repeat || onControl || !this.#card) return;
      event.preventDefault();
      this.#card.act();
    });
  }

  show(card: Card): void {
    const button = buttonFor(card, "primary");
    const dialog = element(
      "section",
      { class: "card", role: "dialog", "aria-labelledby": "card-title", tabindex: "-1" },
      element("h2", { id: "card-title" }, card.title),
      ...(card.text ? [element("p", {}, card.text)] : []),
      ...(card.controls ? [element("dl", { class: "controls" }, ...card.controls.flatMap(describe))] : []),
      element("div", { class: "choices" }, button, ...(card.others ?? []).map((other) => buttonFor(other, ""))),
      this.#report,
      element("p", { class: "hint" }, element("kbd", {}, "Enter"), ` to ${card.action.toLowerCase()}`),
    );
    this.#card = card;
    this.#report.replaceChildren();
    this.element.replaceChildren(dialog);
    this.element.hidden = false;
    (card.sudden ? dialog : button).focus();
  }

  /** Shows what came of a choice, on the card. */
  report(outcome: HTMLElement): void {
    this.#report.replaceChildren(outcome);
  }

  hide(): void {
    this.#card = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }
}

function buttonFor({ action, act }: Choice, style: string): HTMLButtonElement {
  const button = element("button", { type: "button", class: style }, action);
  button.addEventListener("click", act);
  return button;
}

function describe({ keys, does }: Control): HTMLElement[] {
  return [element("dt", {}, ...keys.map((key) => element("kbd", {}, key))), element("dd", {}, does)];
}
