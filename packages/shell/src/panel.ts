import type { Choice } from "./controller.ts";
import { buttonFor, element } from "./dom.ts";
import type { Control } from "./mode.ts";

/** A card over the scene, with the obvious thing to do next and perhaps some others. */
export interface Card extends Choice {
  readonly title: string;
  /** From the top down. A string is a paragraph. */
  readonly content: readonly (HTMLElement | string)[];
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
      const onControl = event.target instanceof Element && event.target.matches("button, a, input[readonly]");
      if (event.key !== "Enter" || event.repeat || event.isComposing || onControl || !this.#card) return;
      event.preventDefault();
      // The game that this starts may have a use for Enter too.
      event.stopImmediatePropagation();
      this.#card.act();
    });
  }

  show(card: Card): void {
    const button = buttonFor(card, "primary");
    const dialog = element(
      "section",
      { class: "card", role: "dialog", "aria-labelledby": "card-title", tabindex: "-1" },
      element("h2", { id: "card-title" }, card.title),
      ...card.content.map((part) => (typeof part === "string" ? element("p", {}, part) : part)),
      element("div", { class: "choices" }, button, ...(card.others ?? []).map((other) => buttonFor(other))),
      this.#report,
      element("p", { class: "hint" }, element("kbd", {}, "Enter"), ` to ${card.action.toLowerCase()}`),
    );
    this.#card = card;
    this.#report.replaceChildren();
    this.element.replaceChildren(dialog);
    this.element.hidden = false;
    (card.sudden ? dialog : (dialog.querySelector<HTMLElement>("[data-focus]") ?? button)).focus();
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

export function controlList(controls: readonly Control[]): HTMLElement {
  const entries = controls.flatMap(({ keys, does }) => [
    element("dt", {}, ...keys.map((key) => element("kbd", {}, key))),
    element("dd", {}, does),
  ]);
  return element("dl", { class: "controls" }, ...entries);
}
