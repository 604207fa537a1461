import { type Choice, createButton, setText } from "../../../pixi/src/internal.ts";
import type { Extras } from "../input/controller.ts";
import type { Checklist, Status } from "../mode.ts";
import { element, filler } from "./dom.ts";

/** A game's status as HTML text, so that screen readers and tests can read it. */
export class Hud {
  readonly above: HTMLElement = element("div", { class: "readouts" });
  readonly below: HTMLElement = element("div", { class: "notes" });
  readonly banner: HTMLElement = element("p", { class: "banner", "aria-live": "polite" });
  readonly buttons: HTMLElement = element("div", { class: "buttons" });
  readonly #message = element("p", { class: "message", "aria-live": "polite" });
  readonly #showLabels = filler(this.above, (labels: string[]) => labels.map(readout));
  readonly #showChecklists: (lists: readonly Checklist[]) => void;
  readonly #showButtons: (buttons: readonly Choice[]) => void;

  constructor() {
    const [lists, { buttons }] = [element("div", { class: "checklists" }), this];
    this.#showChecklists = filler(lists, (shown) => shown.map(checklist));
    this.#showButtons = filler(buttons, (shown) => shown.map(sceneButton));
    this.below.append(this.#message, buttons, lists);
  }

  show({ readouts, message, banner = "", checklists = [] }: Status, extras: Extras = {}): void {
    this.#showLabels(Object.keys(readouts));
    for (const [index, value] of Object.values(readouts).entries()) {
      setText(this.above.children[index].children[0], String(value));
    }
    setText(this.banner, banner);
    const said = extras.message ?? message;
    this.#message.hidden = said === undefined;
    setText(this.#message, said ?? "");
    this.#showChecklists(checklists);
    this.#showButtons(extras.buttons ?? []);
  }

  /** The buttons belong to one run. */
  forgetButtons(): void {
    this.#showButtons([]);
  }
}

function readout(label: string): HTMLElement {
  return element("p", { role: "status" }, `${label} `, element("strong"));
}

function checklist({ title, items }: Checklist): HTMLElement {
  const entries = items.map(({ text, mark }) =>
    mark
      ? element("li", {}, element("s", {}, text), element("span", { class: "unseen" }, ` ${mark}`))
      : element("li", {}, text),
  );
  return element("div", {}, element("b", {}, title), element("ul", { "aria-label": title }, ...entries));
}

function sceneButton({ action, act }: Choice, index: number, all: readonly Choice[]): HTMLElement {
  return createButton(action, act, { className: all.length > 1 && index === all.length - 1 ? "primary" : "" });
}
