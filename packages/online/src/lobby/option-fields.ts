import { labelOf } from "../../../core/src/internal.ts";
import type { Lobby } from "../../../net/src/internal.ts";
import { make, row } from "./elements.ts";

/** A menu for each of a room's options. Only the leader's can be changed. */
export class OptionFields {
  readonly element = make("div", { className: "carom-options" }, "display: grid; gap: 8px");
  readonly #choose: (options: Lobby["options"]) => void;
  readonly #menus = new Map<string, HTMLSelectElement>();
  /** Menus are made anew only for other choices, so that one which is open stays so. */
  #choicesShown = "";

  constructor(choose: (options: Lobby["options"]) => void) {
    this.#choose = choose;
  }

  show({ choices, options, isLeader, phase }: Lobby): void {
    if (JSON.stringify(choices) !== this.#choicesShown) this.#build(choices);
    for (const [name, menu] of this.#menus) {
      menu.selectedIndex = choices[name].indexOf(options[name]);
      menu.disabled = !isLeader || phase === "playing";
    }
  }

  #build(choices: Lobby["choices"]): void {
    this.#choicesShown = JSON.stringify(choices);
    this.#menus.clear();
    this.element.replaceChildren();
    for (const [name, values] of Object.entries(choices)) {
      const menu = make("select", { name, onchange: () => this.#choose({ [name]: values[menu.selectedIndex] }) });
      const texts = values.map((value) => (typeof value === "boolean" ? (value ? "Yes" : "No") : String(value)));
      menu.append(...texts.map((text) => new Option(text)));
      this.#menus.set(name, menu);
      this.element.append(row("label", labelOf(name), menu));
    }
  }
}
