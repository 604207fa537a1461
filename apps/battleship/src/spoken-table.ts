import { element, setText } from "@carom/shell";
import { type Board, posnName } from "./rules/index.ts";

/** The player's own board, for screen readers. It is not seen. */
export class SpokenTable {
  readonly element: HTMLElement;
  readonly #table: HTMLElement;
  readonly #cells = new Map<string, HTMLElement>();

  constructor({ columns, rows }: Board) {
    const lines = Array.from({ length: rows }, (_, y) => {
      const line = element("tr");
      for (let x = 0; x < columns; x++) this.#cells.set(posnName({ x, y }), line.appendChild(element("td")));
      return line;
    });
    this.#table = element("table", { "aria-label": "Your waters" }, element("tbody", {}, ...lines));
    this.element = element("div", { class: "unseen" }, this.#table);
  }

  focus(): void {
    this.#table.focus({ preventScroll: true });
  }

  /** `known` is what can be said of a cell, by its name. As a grid, it has a screen reader pass the arrows on. */
  show(known: ReadonlyMap<string, string>, role: "grid" | "table"): void {
    this.#table.role = role;
    this.#table.tabIndex = role === "grid" ? 0 : -1;
    for (const [name, cell] of this.#cells) setText(cell, `${name}, ${known.get(name) ?? "water"}`);
  }
}
