import { create, createButton } from "../html.ts";

/** Something that a button does. */
export interface Choice {
  readonly action: string;
  readonly act: () => void;
  /** It is a link, which can be copied. */
  readonly href?: string;
}

/** A card over the scene, with the obvious thing to do next and perhaps some others. */
export interface Card extends Partial<Choice> {
  readonly title: string;
  /** From the top down. A string is a paragraph. */
  readonly content: readonly (HTMLElement | string)[];
  readonly others?: readonly Choice[];
  /** It comes in the heat of play, so at first it takes no press, and then not that of the key that was being hammered. */
  readonly sudden?: boolean;
  /** What comes after its buttons, such as small print. */
  readonly foot?: readonly HTMLElement[];
  /** What goes with it, outside it. */
  readonly around?: HTMLElement;
}

/** The styles hold a sudden card back for as long. */
const ARRIVAL_MS = 900;

/** Shows one card at a time. It has no styles of its own. */
export class Panel {
  readonly element: HTMLElement = create("div", { className: "carom-panel", hidden: true });
  readonly #content = create("div", { className: "carom-content" });
  readonly #report = create("div", { className: "carom-report" });
  readonly #foot = create("div", { className: "carom-small-print" });
  #card: Card | undefined;
  /** While a sudden card arrives. */
  #arrival: number | undefined;

  get isArriving(): boolean {
    return this.#arrival !== undefined;
  }

  show(card: Card, takesFocus = true): void {
    const { title, action, act, others = [], sudden = false, around } = card;
    const main = action && act ? [controlFor({ action, act }, "primary")] : [];
    const choices = create("div", { className: "carom-choices" });
    const dialog = create("section", { className: "carom-card", role: "dialog", ariaLabel: title, tabIndex: -1 });
    this.hide();
    this.#card = card;
    this.reword(card);
    choices.append(...main, ...others.map((other) => controlFor(other, "")));
    dialog.append(create("h2", { textContent: title }), this.#content, choices, this.#report, this.#foot);
    this.element.append(dialog, ...(around ? [around] : []));
    this.element.hidden = false;
    if (sudden) this.#arrive(dialog);
    const first = sudden ? dialog : (dialog.querySelector<HTMLElement>("[data-focus]") ?? main[0] ?? dialog);
    if (takesFocus) first.focus();
  }

  /** Its buttons stay, so that neither the focus nor a click that is under way is lost. */
  reword({ content, foot = [] }: Card): void {
    const paragraph = (textContent: string): HTMLElement => create("p", { textContent });
    this.#content.replaceChildren(...content.map((part) => (typeof part === "string" ? paragraph(part) : part)));
    this.#foot.replaceChildren(...foot);
  }

  /** Shows what came of a choice, on the card. */
  report(outcome: HTMLElement): void {
    this.#report.replaceChildren(outcome);
    outcome.scrollIntoView({ block: "nearest" });
  }

  hide(): void {
    clearTimeout(this.#arrival);
    this.#arrival = this.#card = undefined;
    this.element.hidden = true;
    for (const part of [this.element, this.#report]) part.replaceChildren();
  }

  /** Does what the card's button of this name does, or its main one. False if it has none. */
  choose(name: string | undefined = this.#card?.action): boolean {
    const { act } = [this.#card, ...(this.#card?.others ?? [])].find((choice) => choice?.action === name) ?? {};
    act?.();
    return act !== undefined;
  }

  /** To the next control or the one before, as the Tab key does. */
  moveFocus(by: number): void {
    const stops = this.#stops();
    const at = stops.findIndex(hasFocus);
    stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length)?.focus();
  }

  /** Presses the control that has the focus. With none it is the main one, but on a sudden card only if `isMeant`. */
  press(isMeant: boolean): boolean {
    const focused = this.#stops().find(hasFocus);
    focused?.click();
    return focused !== undefined || ((isMeant || !this.#card?.sudden) && this.choose());
  }

  #stops(): HTMLElement[] {
    const stops = [...this.element.querySelectorAll<HTMLElement>("button, a, [type=radio]")];
    return stops.filter((stop) => stop.getClientRects().length > 0);
  }

  #arrive(dialog: HTMLElement): void {
    dialog.classList.add("carom-sudden", "carom-arriving");
    this.#arrival = window.setTimeout(() => {
      this.#arrival = undefined;
      dialog.classList.remove("carom-arriving");
    }, ARRIVAL_MS);
  }
}

function controlFor({ action, act, href }: Choice, className: string): HTMLElement {
  const onclick = (event: MouseEvent): void => {
    // With one of these keys, it opens elsewhere.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    act();
  };
  return href ? create("a", { textContent: action, href, onclick }) : createButton(action, act, { className });
}

/** Even in a window that is not in front, where a gamepad still works. */
function hasFocus(control: HTMLElement): boolean {
  return (control.getRootNode() as Document | ShadowRoot).activeElement === control;
}
