// The grid that a level's tiles are made solid in, before it is given to a world.
import type { Bounds, GridOptions, Point } from "carom";
import { MAX_CELLS, MAX_GRID_SIDE, show } from "../../../core/src/internal.ts";
import type { Level, TileLayer } from "../level.ts";

const [WALL, LEDGE] = [1, 2];
/** Cells are no finer than this share of the smallest tile. What does not fit them becomes scenery. */
const FINEST = 8;

export class CellMap {
  readonly #origin: Point;
  readonly #size: number;
  readonly #width: number;
  readonly #height: number;
  readonly #marks: Uint8Array;
  #hasLedges = false;

  /** It covers the level. Its cells divide the tiles of these layers, and line up with those of the first. */
  constructor(level: Level, layers: readonly TileLayer[]) {
    const sides = layers.flatMap(({ lattice }) => [lattice.width, lattice.height]);
    const [smallest, common] =
      sides.length > 0 ? [Math.min(...sides), sides.reduce(greatestCommonDivisor)] : [level.cellSize, level.cellSize];
    const size = common * FINEST >= smallest ? common : smallest;
    const { x, y, width, height } = level.bounds;
    const offset = layers[0]?.offset ?? { x: 0, y: 0 };
    const before = (edge: number, shift: number): number =>
      shift + size * Math.floor((edge + Math.min(shift, 0) - shift) / size);
    this.#size = size;
    this.#origin = { x: before(x, offset.x), y: before(y, offset.y) };
    this.#width = Math.max(Math.ceil((x + width + Math.max(offset.x, 0) - this.#origin.x) / size), 1);
    this.#height = Math.max(Math.ceil((y + height + Math.max(offset.y, 0) - this.#origin.y) / size), 1);
    if (this.#width * this.#height > MAX_CELLS || Math.max(this.#width, this.#height) > MAX_GRID_SIDE) {
      throw new RangeError(
        `loadLevel: expected at most ${MAX_CELLS} cells, and ${MAX_GRID_SIDE} a side, ` +
          `got level ${show(level.name)} of ${this.#width} × ${this.#height}.`,
      );
    }
    this.#marks = new Uint8Array(this.#width * this.#height);
  }

  /** Marks the cells of a box that has been moved by (x, y). False if it is not made of whole cells. Of a ledge, only the top counts. */
  fill(box: Bounds, x: number, y: number, isOneWay: boolean): boolean {
    const size = this.#size;
    const left = wholeOrNaN((x + box.x - this.#origin.x) / size);
    const top = wholeOrNaN((y + box.y - this.#origin.y) / size);
    const right = left + wholeOrNaN(box.width / size);
    const bottom = top + (isOneWay ? 1 : wholeOrNaN(box.height / size));
    if (!(left >= 0 && top >= 0 && right > left && bottom > top && right <= this.#width && bottom <= this.#height))
      return false;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++)
        this.#marks[row * this.#width + column] |= isOneWay ? LEDGE : WALL;
    }
    this.#hasLedges ||= isOneWay;
    return true;
  }

  /** For `loadGrid`. */
  get options(): GridOptions {
    const [marks, width] = [this.#marks, this.#width];
    return {
      width,
      height: this.#height,
      cellSize: this.#size,
      origin: this.#origin,
      blocked: (x, y) => marks[y * width + x] & WALL,
      oneWay: this.#hasLedges ? (x, y) => marks[y * width + x] & LEDGE : undefined,
    };
  }
}

/** An offset such as 0.1 leaves rounding errors. */
function wholeOrNaN(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 1e-6 ? whole : Number.NaN;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
