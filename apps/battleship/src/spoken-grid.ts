import { element } from "@carom/shell";
import type { Gesture } from "./hands.ts";
import { type Board, type Posn, posnName } from "./rules/index.ts";

const FIRING_KEYS = ["Enter", " "];

/** The enemy's board as buttons, for screen readers. It is not seen, and the focus in it is the cursor. */
export class SpokenGrid {
  readonly element: HTMLElement;
  readonly #buttons: HTMLButtonElement[][];
  #isFollowing = false;

  constructor({ columns, rows }: Board, add: (gesture: Gesture) => void) {
    this.#buttons = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => {
        const button = element("button", { type: "button", tabindex: "-1" }, posnName({ x, y }));
        button.addEventListener("focus", () => this.#isFollowing || add({ kind: "focus", posn: { x, y } }));
        button.addEventListener("click", () => {
          add({ kind: "focus", posn: { x, y } });
          add({ kind: "confirm" });
        });
        return button;
      }),
    );
    const lines = this.#buttons.map((row) =>
      element("div", { role: "row" }, ...row.map((button) => element("div", { role: "gridcell" }, button))),
    );
    this.element = element("div", { class: "unseen", role: "grid", "aria-label": "Enemy waters" }, ...lines);
    // The focus is a frame behind the cursor, so a key must not click the button that has it.
    const onKey = (event: KeyboardEvent): void => {
      if (!FIRING_KEYS.includes(event.key)) return;
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) add({ kind: "confirm" });
    };
    this.element.addEventListener("keydown", onKey);
    this.element.addEventListener("keyup", onKey);
  }

  focus({ x, y }: Posn): void {
    this.#isFollowing = true;
    this.#buttons[y][x].focus({ preventScroll: true });
    this.#isFollowing = false;
  }

  /** `known` is what can be said of a cell, by its name. */
  show(known: ReadonlyMap<string, string>, cursor: Posn): void {
    const current = this.#buttons[cursor.y][cursor.x];
    for (const button of this.#buttons.flat()) {
      const name = button.textContent ?? "";
      if (known.has(name)) button.ariaLabel = `${name}, ${known.get(name)}`;
      button.tabIndex = button === current ? 0 : -1;
    }
    if (this.element.contains(document.activeElement)) this.focus(cursor);
  }
}
