import { PALETTE } from "@carom/shell/look";
import { Container, Graphics, type Text } from "pixi.js";
import { type Board, columnName, gridToImage, type Posn, type Ship } from "../rules/index.ts";
import { label } from "./label.ts";
import { cellSizeOf, LABELS, type Slot } from "./layout.ts";
import { type Condition, drawShip, SHIP_CELL } from "./ship-art.ts";

export const COLOURS = {
  background: PALETTE.night,
  water: "#17395c",
  line: "#2c5683",
  miss: "#9fc4e8",
  hit: "#ff6b4a",
  cursor: PALETTE.gold,
};

const LABEL_SIZE = 14;
/** A board at less than this scale has no room for labels. */
const LEGIBLE = 0.7;
const MAX_LABELS = 15;

/** A place to draw on a board, in cells. */
export class Pane {
  readonly container = new Container();
  readonly #ink = new Graphics();
  readonly #ships = new Container();
  readonly #margin = new Container();
  readonly #cell: number;

  constructor(parent: Container, board: Board, { grid }: { readonly grid: boolean }) {
    this.#cell = cellSizeOf(board);
    if (grid) {
      this.#margin.addChild(...this.#labels(board));
      this.container.addChild(this.#water(board));
    }
    parent.addChild(this.container).addChild(this.#margin, this.#ships, this.#ink);
  }

  moveTo({ x, y, scale }: Slot): void {
    this.container.position.set(x, y);
    this.container.scale.set(scale);
    this.#margin.visible = scale >= LEGIBLE;
  }

  clear(): void {
    this.#ink.clear();
    for (const ship of this.#ships.removeChildren()) ship.destroy();
  }

  ship(ship: Ship, condition: Condition): void {
    const [stern, bow] = [ship.posns[0], ship.posns[ship.posns.length - 1]];
    const art = this.#ships.addChild(drawShip(ship, condition));
    art.position = gridToImage({ x: (stern.x + bow.x) / 2, y: (stern.y + bow.y) / 2 }, this.#cell);
    art.scale = this.#cell / SHIP_CELL;
    if (bow.y > stern.y) art.rotation -= Math.PI / 2;
    // So that both of two ships on one cell are seen.
    if (condition === "refused") art.alpha = 0.8;
  }

  miss(posn: Posn): void {
    const { x, y } = gridToImage(posn, this.#cell);
    this.#ink.circle(x, y, 0.15 * this.#cell).stroke({ color: COLOURS.miss, width: 0.06 * this.#cell });
  }

  /** A cross with a dark edge, to stand out on a deck. On a wreck it is small, and leaves the ship in sight. */
  hit(posn: Posn, condition: Condition): void {
    const { x, y } = gridToImage(posn, this.#cell);
    const arm = (condition === "sunk" ? 0.1 : 0.2) * this.#cell;
    const cross = (color: string, width: number): void => {
      for (const slope of [1, -1]) this.#ink.moveTo(x - arm, y - slope * arm).lineTo(x + arm, y + slope * arm);
      this.#ink.stroke({ color, width, cap: "round" });
    };
    cross(COLOURS.background, 1.05 * arm);
    cross(COLOURS.hit, 0.65 * arm);
  }

  /** Crosshairs, on a shot that has no answer yet. */
  awaited(posn: Posn): void {
    const { x, y } = gridToImage(posn, this.#cell);
    const arm = 0.36 * this.#cell;
    this.#ink.circle(x, y, 0.65 * arm);
    this.#ink.moveTo(x - arm, y).lineTo(x + arm, y);
    this.#ink.moveTo(x, y - arm).lineTo(x, y + arm);
    this.#ink.stroke({ color: COLOURS.cursor, width: 0.06 * this.#cell });
  }

  /** A square whose area is `share` of the largest. */
  heat(posn: Posn, share: number): void {
    if (share > 0)
      this.#outline([posn], 0.5 - 0.34 * Math.sqrt(share), 0.06).fill({
        color: COLOURS.cursor,
        alpha: 0.25 + 0.55 * share,
      });
  }

  /** Where a cell's centre is in the scene. */
  pointOf(posn: Posn): Posn {
    const [{ x, y }, { position, scale }] = [gridToImage(posn, this.#cell), this.container];
    return { x: position.x + x * scale.x, y: position.y + y * scale.y };
  }

  frame(posns: readonly Posn[], color: string): void {
    this.#outline(posns, 0.04, 0.14).stroke({ color, width: 0.07 * this.#cell });
  }

  destroy(): void {
    this.container.destroy({ children: true, context: true });
  }

  #outline(posns: readonly Posn[], inset: number, rounding: number): Graphics {
    const [first, last] = [posns[0], posns[posns.length - 1]];
    const box = [first.x + inset, first.y + inset, last.x - first.x + 1 - 2 * inset, last.y - first.y + 1 - 2 * inset];
    const [x, y, width, height] = box.map((cells) => cells * this.#cell);
    return this.#ink.roundRect(x, y, width, height, rounding * this.#cell);
  }

  #water({ columns, rows }: Board): Graphics {
    const [width, height] = [columns * this.#cell, rows * this.#cell];
    const water = new Graphics().rect(0, 0, width, height).fill(COLOURS.water);
    for (let x = 0; x <= columns; x++) water.moveTo(x * this.#cell, 0).lineTo(x * this.#cell, height);
    for (let y = 0; y <= rows; y++) water.moveTo(0, y * this.#cell).lineTo(width, y * this.#cell);
    return water.stroke({ color: COLOURS.line, width: this.#cell / 40 });
  }

  #labels({ columns, rows }: Board): Text[] {
    const every = Math.ceil(Math.max(columns, rows) / MAX_LABELS);
    const labelled = (count: number): number[] => [...Array(count).keys()].filter((index) => index % every === 0);
    const along = (index: number): number => (index + 0.5) * this.#cell;
    return [
      ...labelled(columns).map((x) => label(columnName(x), { x: along(x), y: -LABELS / 2 }, LABEL_SIZE)),
      ...labelled(rows).map((y) => label(String(y + 1), { x: -LABELS / 2, y: along(y) }, LABEL_SIZE)),
    ];
  }
}
