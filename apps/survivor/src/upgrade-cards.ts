import { element } from "@carom/shell";
import type { Point } from "carom";
import type { Upgrade, Upgrades } from "./rules/index.ts";
import { offerInWords } from "./view/index.ts";
import "./upgrade-cards.css";

export interface Offer {
  readonly title: string;
  readonly detail: string;
  readonly upgrades: readonly Upgrade[];
  readonly held: Readonly<Upgrades>;
}

/** In CSS pixels. A finger that goes further was steering. */
const TAP_SLOP = 12;

/** The upgrades on offer, as buttons over the scene. They take no press that began before `open`. */
export class UpgradeCards {
  readonly #root: HTMLElement;
  readonly #cards: HTMLElement[];
  #isOpen = false;

  constructor(canvas: HTMLElement, { title, detail, upgrades, held }: Offer, choose: (place: number) => void) {
    this.#cards = upgrades.map((upgrade, place) => {
      const { name, does, bonus } = offerInWords(upgrade, held);
      const parts = [
        element("kbd", {}, String(place + 1)),
        " ",
        element("b", {}, name),
        " ",
        element("span", {}, does, ...(bonus ? [" ", element("em", {}, bonus)] : [])),
      ];
      const card = element("button", { type: "button", "aria-disabled": "true" }, ...parts);
      this.#onTap(card, () => choose(place));
      return card;
    });
    this.#root = element(
      "div",
      { class: "upgrades", role: "group", "aria-label": "Upgrades" },
      element("h2", {}, title),
      element("p", {}, detail),
      ...this.#cards,
      element("p", { class: "hint" }, "Press a number, or ↑ ↓ and then Enter"),
    );
    canvas.after(this.#root);
  }

  open(): void {
    this.#isOpen = true;
    for (const card of this.#cards) card.ariaDisabled = null;
  }

  highlight(place: number): void {
    for (const [index, card] of this.#cards.entries()) card.ariaCurrent = index === place ? "true" : null;
  }

  destroy(): void {
    this.#root.remove();
  }

  /** A browser makes no click of a tap while another finger is down, so pointers are followed here. */
  #onTap(card: HTMLElement, act: () => void): void {
    let landing: (Point & { readonly counts: boolean }) | undefined;
    card.addEventListener("pointerdown", ({ x, y, button }) => {
      landing = { x, y, counts: this.#isOpen && button === 0 };
    });
    card.addEventListener("pointerup", ({ x, y }) => {
      if (landing?.counts && Math.hypot(x - landing.x, y - landing.y) < TAP_SLOP) act();
    });
    // The keyboard and screen readers click with no pointer.
    card.addEventListener("click", () => {
      if (landing?.counts ?? this.#isOpen) act();
      landing = undefined;
    });
  }
}
