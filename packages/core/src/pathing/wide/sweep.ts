// Whether a rounded, upright box can go straight from one point to another. What it sweeps is convex, so in each row of
// the grid it covers one run of cells, and that is looked up a word at a time.
import { SKIN } from "../../geometry/move.ts";
import type { Walls } from "../../grid/walls.ts";

/** In cells. It is more than `solidWalls` lets a circle sink in, so one that rests on a wall is clear of it. */
export const GRAZE: number = 4 * SKIN;

/** All lengths are in cells. */
export class Sweep {
  /** The box's centre, before and after. */
  x = 0.5;
  y = 0.5;
  toX = 0.5;
  toY = 0.5;
  #halfWidth = 0.5;
  #halfHeight = 0.5;
  #radius = 0.5;

  /** It may overlap a wall by `skin`. */
  setShape(halfWidth: number, halfHeight: number, radius: number, skin: number): void {
    const rest = Math.max(skin - radius, 0);
    this.#halfWidth = Math.max(halfWidth - rest, 0);
    this.#halfHeight = Math.max(halfHeight - rest, 0);
    this.#radius = Math.max(radius - skin, 0);
  }

  from(x: number, y: number): this {
    this.x = x;
    this.y = y;
    return this;
  }

  to(x: number, y: number): this {
    this.toX = x;
    this.toY = y;
    return this;
  }

  /** Stands it at one point. */
  at(x: number, y: number): this {
    return this.from(x, y).to(x, y);
  }

  /** Whether it ends with all of itself on the grid. */
  endsWithin({ width, height }: Walls): boolean {
    const across = this.#halfWidth + this.#radius;
    const down = this.#halfHeight + this.#radius;
    return this.toX >= across && this.toX < width - across && this.toY >= down && this.toY < height - down;
  }

  /** Whether it meets no wall. There are none off the grid. */
  isClear({ width, height, rows }: Walls): boolean {
    const { y, toY } = this;
    const reach = this.#halfHeight + this.#radius;
    const top = Math.max(Math.floor(Math.min(y, toY) - reach), 0);
    const bottom = Math.min(Math.floor(Math.max(y, toY) + reach), height - 1);
    for (let done = 0; done <= bottom - top; done++) {
      const row = toY < y ? bottom - done : top + done;
      const left = Math.max(this.#lastColumn(row, -1), 0);
      const right = Math.min(this.#lastColumn(row, 1), width - 1);
      if (left <= right && rows.hasWall(row + 1, left + 1, right + 1)) return false;
    }
    return true;
  }

  /** The furthest column that it covers in a row, to the left (−1) or the right (1). */
  #lastColumn(row: number, side: number): number {
    const dx = this.toX - this.x;
    const dy = this.toY - this.y;
    const radius = this.#radius;
    let time = side * dx > 0 ? 1 : 0;
    if (dy !== 0) {
      // It is furthest out when its flank on that side crosses the row's edge.
      const edge = side * dx * dy > 0 ? row + 1 : row;
      const flank = Math.sign(dx) * this.#halfHeight + (radius > 0 ? (radius * dx) / Math.sqrt(dx * dx + dy * dy) : 0);
      time = Math.min(Math.max((edge + side * Math.sign(dy) * flank - this.y) / dy, 0), 1);
    }
    const out = Math.max(Math.abs(this.y + time * dy - row - 0.5) - 0.5 - this.#halfHeight, 0);
    const half = this.#halfWidth + (out > 0 ? Math.sqrt(Math.max(radius * radius - out * out, 0)) : radius);
    return Math.floor(this.x + time * dx + side * half);
  }
}
