import { element } from "@carom/shell";
import { type Board, type Posn, posnName, type Report } from "./rules/index.ts";

/** The enemy's board as buttons, for screen readers. It is not seen, and the focus in it is the cursor. */
export class SpokenGrid {
  readonly element: HTMLElement;
  readonly #buttons: HTMLButtonElement[][];

  constructor({ columns, rows }: Board, onFocus: (posn: Posn) => void, onFire: (posn: Posn) => void) {
    this.#buttons = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => {
        const button = element("button", { type: "button", tabindex: "-1" }, posnName({ x, y }));
        button.addEventListener("focus", () => onFocus({ x, y }));
        button.addEventListener("click", () => onFire({ x, y }));
        return button;
      }),
    );
    const lines = this.#buttons.map((row) =>
      element("div", { role: "row" }, ...row.map((button) => element("div", { role: "gridcell" }, button))),
    );
    this.element = element("div", { class: "unseen", role: "grid", "aria-label": "Enemy waters" }, ...lines);
  }

  focus({ x, y }: Posn): void {
    this.#buttons[y][x].focus({ preventScroll: true });
  }

  show(reports: readonly Report[], cursor: Posn): void {
    const say = (posn: Posn, what: string): void => {
      this.#buttons[posn.y][posn.x].ariaLabel = `${posnName(posn)}, ${what}`;
    };
    for (const report of reports) {
      if (report.answer !== "sunk") say(report.shot, report.answer);
      else for (const posn of report.ship.posns) say(posn, `${report.ship.name} sunk`);
    }
    const current = this.#buttons[cursor.y][cursor.x];
    for (const button of this.#buttons.flat()) button.tabIndex = button === current ? 0 : -1;
    if (this.element.contains(document.activeElement)) this.focus(cursor);
  }
}
