// How far a chaser has to go: the straight line to its target, plus the detour that walls force. The detour is known at
// the middles of cells and blended between them. So the sum has no jumps, which would let two chasers overtake each
// other for ever, and in the open it is exact, so a crowd packs in a circle.
import type { Walls } from "../../grid/walls.ts";
import { withRoom } from "../../math/arrays.ts";
import { STRAIGHT } from "../flood.ts";
import type { Route } from "../moves.ts";

const SHUT = -1;
/** In cells, from the middle of the chaser's own: short of the next middle, so that its own always has some weight. */
const FURTHEST = 0.999;

export class DistanceLeft {
  /** `measure` takes a move from where the chaser is, and leaves the distance from there in `value`. */
  moveX = 0.5;
  moveY = 0.5;
  value = 0.5;
  /** From its target to the chaser in hand. */
  offsetX = 0.5;
  offsetY = 0.5;
  /** Tilts the ground for the chaser in hand: a move counts as nearer by its dot product with this. */
  tiltX = 0.5;
  tiltY = 0.5;
  /** `findDownhill` looks this far to each side, and leaves the unit vector in which the distance falls fastest. */
  step = 0.5;
  downX = 0.5;
  downY = 0.5;
  /** By chaser, nine numbers: for its cell and those round it, row by row, the detour or `SHUT`. */
  #detours: Float64Array = new Float64Array(0);
  /** Of the chaser in hand: where its detours' middle is, and its offset from its cell's middle. */
  #at = 0;
  #inCellX = 0.5;
  #inCellY = 0.5;
  /** 0 without a grid. */
  #cellSize = 0.5;

  /** Notes the detours round a chaser's cell. The route's field must be one with diagonal steps. */
  survey(chaser: number, cell: number, { walls, field, goal }: Route): void {
    const { cells, stride, cellSize } = walls;
    this.#detours = withRoom(this.#detours, 9 * chaser + 9);
    const columns = walls.xOf(cell) - walls.xOf(goal);
    const rows = walls.yOf(cell) - walls.yOf(goal);
    for (let dy = -1, at = 9 * chaser; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++, at++) {
        const near = cell + dy * stride + dx;
        const isOpen = cells[near] === 0 && (cells[cell + dx] & cells[cell + dy * stride]) === 0 && field.reaches(near);
        this.#detours[at] = isOpen ? (field.detourOf(near, columns + dx, rows + dy) * cellSize) / STRAIGHT : SHUT;
      }
    }
  }

  /** Takes a chaser in hand, and measures from where it is. */
  take(x: Float64Array, y: Float64Array, chaser: number, target: number, walls: Walls | undefined): void {
    this.#at = 9 * chaser + 4;
    this.offsetX = x[chaser] - x[target];
    this.offsetY = y[chaser] - y[target];
    this.#cellSize = walls ? walls.cellSize : 0;
    if (walls) {
      this.#inCellX = x[chaser] - (walls.columnAt(x[chaser]) + 0.5) * walls.cellSize;
      this.#inCellY = y[chaser] - (walls.rowAt(y[chaser]) + 0.5) * walls.cellSize;
    }
    this.moveX = this.moveY = this.tiltX = this.tiltY = 0;
    this.measure();
  }

  /** It is sound for a move of up to half a cell. */
  measure(): void {
    const x = this.offsetX + this.moveX;
    const y = this.offsetY + this.moveY;
    this.value = Math.sqrt(x * x + y * y) - this.tiltX * this.moveX - this.tiltY * this.moveY;
    if (this.#cellSize > 0) this.#addDetour();
  }

  /** By central differences, which lead along a crease such as the middle of a door, and not across it. */
  findDownhill(): void {
    let x = 0;
    let y = 0;
    for (let sign = -1; sign <= 1; sign += 2) {
      this.moveX = sign * this.step;
      this.moveY = 0;
      this.measure();
      x -= sign * this.value;
      this.moveX = 0;
      this.moveY = sign * this.step;
      this.measure();
      y -= sign * this.value;
    }
    const length = Math.sqrt(x * x + y * y) || 1;
    this.downX = x / length;
    this.downY = y / length;
  }

  /** Bilinear, among those of the four nearest cells that are open. */
  #addDetour(): void {
    const x = (this.#inCellX + this.moveX) / this.#cellSize;
    const y = (this.#inCellY + this.moveY) / this.#cellSize;
    const across = Math.min(Math.abs(x), FURTHEST);
    const down = Math.min(Math.abs(y), FURTHEST);
    let sum = 0;
    let weights = 0;
    for (let row = 0; row < 2; row++) {
      for (let column = 0; column < 2; column++) {
        const detour = this.#detours[this.#at + (x < 0 ? -column : column) + 3 * (y < 0 ? -row : row)];
        if (detour === SHUT) continue;
        const weight = (column === 1 ? across : 1 - across) * (row === 1 ? down : 1 - down);
        sum += weight * detour;
        weights += weight;
      }
    }
    this.value += sum / weights;
  }
}
