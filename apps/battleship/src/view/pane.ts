import { PALETTE } from "@carom/shell/look";
import { Container, Graphics, Text } from "pixi.js";
import { type Board, columnName, gridToImage, type Posn, type Report } from "../rules/index.ts";
import { cellSizeOf, GUTTER, type Slot } from "./layout.ts";

export const COLOURS = {
  background: PALETTE.night,
  water: "#17395c",
  line: "#2c5683",
  label: PALETTE.muted,
  miss: "#9fc4e8",
  hit: "#ff6b4a",
  afloat: "#c7cedb",
  sunk: "#4b5366",
  refused: PALETTE.coral,
  cursor: PALETTE.gold,
};

/** Labels are drawn this many times too large, so that they stay sharp on any screen. */
const SHARPNESS = 4;
const MAX_LABELS = 15;

/** A place to draw on a board, in cells. */
export class Pane {
  readonly container = new Container();
  readonly #ink = new Graphics({ x: GUTTER, y: GUTTER });
  readonly #cell: number;

  constructor(parent: Container, board: Board, { grid }: { readonly grid: boolean }) {
    this.#cell = cellSizeOf(board);
    if (grid) this.container.addChild(this.#water(board), ...this.#labels(board));
    parent.addChild(this.container).addChild(this.#ink);
  }

  moveTo({ x, y, scale }: Slot): void {
    this.container.position.set(x, y);
    this.container.scale.set(scale);
  }

  clear(): void {
    this.#ink.clear();
  }

  ship(posns: readonly Posn[], color: string, alpha = 1): void {
    this.#outline(posns, 0.12, 0.38).fill({ color, alpha });
  }

  /** A hit is a cross and a miss is a ring. */
  shot({ shot, answer }: Report): void {
    const { x, y } = gridToImage(shot, this.#cell);
    const arm = 0.2 * this.#cell;
    if (answer === "miss") {
      this.#ink.circle(x, y, 0.75 * arm).stroke({ color: COLOURS.miss, width: 0.3 * arm });
      return;
    }
    for (const slope of [1, -1]) this.#ink.moveTo(x - arm, y - slope * arm).lineTo(x + arm, y + slope * arm);
    this.#ink.stroke({ color: COLOURS.hit, width: 0.65 * arm, cap: "round" });
  }

  /** A square whose area is `share` of the largest. */
  heat(posn: Posn, share: number): void {
    if (share > 0)
      this.#outline([posn], 0.5 - 0.42 * Math.sqrt(share), 0.06).fill({
        color: COLOURS.cursor,
        alpha: 0.35 + 0.6 * share,
      });
  }

  /** Where a cell's centre is in the scene. */
  pointOf(posn: Posn): Posn {
    const [{ x, y }, { position, scale }] = [gridToImage(posn, this.#cell), this.container];
    return { x: position.x + (GUTTER + x) * scale.x, y: position.y + (GUTTER + y) * scale.y };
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
    const water = new Graphics({ x: GUTTER, y: GUTTER }).rect(0, 0, width, height).fill(COLOURS.water);
    for (let x = 0; x <= columns; x++) water.moveTo(x * this.#cell, 0).lineTo(x * this.#cell, height);
    for (let y = 0; y <= rows; y++) water.moveTo(0, y * this.#cell).lineTo(width, y * this.#cell);
    return water.stroke({ color: COLOURS.line, width: this.#cell / 40 });
  }

  #labels({ columns, rows }: Board): Text[] {
    const every = Math.ceil(Math.max(columns, rows) / MAX_LABELS);
    const labelled = (count: number): number[] => [...Array(count).keys()].filter((index) => index % every === 0);
    const along = (index: number): number => GUTTER + (index + 0.5) * this.#cell;
    return [
      ...labelled(columns).map((x) => label(columnName(x), along(x), GUTTER / 2)),
      ...labelled(rows).map((y) => label(String(y + 1), GUTTER / 2, along(y))),
    ];
  }
}

function label(text: string, x: number, y: number): Text {
  const style = {
    fill: COLOURS.label,
    fontFamily: "Avenir Next, Segoe UI, Roboto, Liberation Sans, sans-serif",
    fontSize: GUTTER / 2,
  };
  return new Text({ text, style, x, y, anchor: 0.5, resolution: SHARPNESS, autoGenerateMipmaps: true });
}
