// One kind of a grid's cells, cut into patches. Only those in view exist, and they read their cells only when the
// grid's version has changed, so a frame costs the same for any size of map.
import type { Grid } from "carom";
import { Container } from "pixi.js";
import type { View } from "../camera/culling.ts";
import type { Area, Patch, Style } from "./patch.ts";

interface Piece {
  readonly area: Area;
  readonly marks: Uint8Array;
  /** Of the grid, when the marks were read. */
  version: number;
  /** None while no cell is marked. */
  patch?: Patch;
}

type Shape = Pick<Grid, "width" | "height" | "version">;

export class CellLayer {
  /** In cells. */
  readonly container: Container = new Container();
  readonly #grid: Shape;
  readonly #isMarked: (x: number, y: number) => boolean;
  readonly #style: Style;
  readonly #pieces = new Map<number, Piece>();
  #size = { width: 0, height: 0 };

  constructor(grid: Shape, isMarked: (x: number, y: number) => boolean, style: Style) {
    this.#grid = grid;
    this.#isMarked = isMarked;
    this.#style = style;
  }

  /** `view` is in cells. Without one, the whole grid is drawn. */
  draw(view: View | undefined): void {
    const { width, height, version } = this.#grid;
    if (width !== this.#size.width || height !== this.#size.height) this.clear();
    this.#size = { width, height };
    const size = this.#style.patchSize;
    const [left, top] = [view?.left ?? 0, view?.top ?? 0].map((edge) => Math.max(Math.floor(edge / size) * size, 0));
    const [right, bottom] = [Math.min(view?.right ?? width, width), Math.min(view?.bottom ?? height, height)];
    for (const [key, { area, patch }] of this.#pieces) {
      // One more is kept all round, for a camera that goes to and fro over an edge.
      if (area.x >= left - size && area.x < right + size && area.y >= top - size && area.y < bottom + size) continue;
      patch?.destroy();
      this.#pieces.delete(key);
    }
    for (let y = top; y < bottom; y += size) {
      for (let x = left; x < right; x += size) {
        const piece = this.#pieces.get(y * width + x) ?? this.#addPiece(x, y);
        if (piece.version !== version) this.#repaint(piece);
      }
    }
  }

  clear(): void {
    for (const { patch } of this.#pieces.values()) patch?.destroy();
    this.#pieces.clear();
  }

  #addPiece(x: number, y: number): Piece {
    const [{ width, height }, size] = [this.#size, this.#style.patchSize];
    const area = { x, y, width: Math.min(size, width - x), height: Math.min(size, height - y) };
    const piece = { area, marks: new Uint8Array(area.width * area.height), version: -1 };
    this.#pieces.set(y * width + x, piece);
    return piece;
  }

  #repaint(piece: Piece): void {
    const { area, marks } = piece;
    let [changed, marked] = [0, 0];
    for (let y = 0, at = 0; y < area.height; y++) {
      for (let x = 0; x < area.width; x++, at++) {
        const mark = this.#isMarked(area.x + x, area.y + y) ? 1 : 0;
        changed |= mark ^ marks[at];
        marked |= mark;
        marks[at] = mark;
      }
    }
    piece.version = this.#grid.version;
    if (!changed) return;
    if (!marked) {
      piece.patch?.destroy();
      piece.patch = undefined;
      return;
    }
    piece.patch ??= this.#style.createPatch(area);
    piece.patch.paint(marks);
    this.container.addChild(piece.patch.view).position.set(area.x, area.y);
  }
}
