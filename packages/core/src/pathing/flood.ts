// The memory of a flow field: distances, and the frontier of Dijkstra's algorithm. There are just two step costs, so a
// FIFO queue for each keeps the cells in order with no heap.
import type { Walls } from "../grid/walls.ts";
import { withRoom } from "../math/arrays.ts";

// Integer costs, so that paths of equal length compare equal. 99/70 is √2 to one part in 20,000.
export const STRAIGHT = 70;
export const DIAGONAL = 99;
export const FAR = 0x7fffffff;

/** Its queues hold only its frontier, which is small beside that. */
export const BYTES_PER_CELL = 4;

/** Cells in order of distance. */
export class Queue {
  cells: Int32Array = new Int32Array(64);
  head = 0;
  tail = 0;

  push(cell: number): void {
    if (this.tail === this.cells.length) this.#makeRoom();
    this.cells[this.tail++] = cell;
  }

  clear(): void {
    this.head = this.tail = 0;
  }

  #makeRoom(): void {
    this.cells.copyWithin(0, this.head);
    this.tail -= this.head;
    this.head = 0;
    this.cells = withRoom(this.cells, 2 * this.tail);
  }
}

export class Flood {
  readonly walls: Walls;
  /** By cell index. */
  readonly distances: Int32Array;
  readonly straights: Queue = new Queue();
  readonly diagonals: Queue = new Queue();
  /** The lowest and the highest cell that has been spread from, so that a restart clears only a band of rows. */
  #lowest = 0;
  #highest = 0;
  #goal = 0;
  #size = 0;
  #wallsVersion = 0;

  constructor(walls: Walls) {
    this.walls = walls;
    this.distances = new Int32Array(walls.cells.length).fill(FAR);
  }

  /** Whether it holds the distances to this goal, for this size of chaser, among today's walls. */
  isFor(goal: number, size: number): boolean {
    return goal === this.#goal && size === this.#size && this.walls.wallsVersion === this.#wallsVersion;
  }

  clearFor(goal: number, size: number): void {
    this.#goal = goal;
    this.#size = size;
    this.#wallsVersion = this.walls.wallsVersion;
    const margin = this.walls.stride + 1;
    this.distances.fill(FAR, Math.max(this.#lowest - margin, 0), this.#highest + margin + 1);
    this.#lowest = this.#highest = goal;
    this.straights.clear();
    this.diagonals.clear();
  }

  /** The least distance on the frontier, or `FAR` if there is none. No distance up to that will change. */
  nearest(): number {
    return Math.min(this.#nearestIn(this.straights), this.#nearestIn(this.diagonals));
  }

  /** Takes the nearest cell off the frontier, to be spread from. */
  pop(): number {
    const { straights, diagonals } = this;
    const queue = this.#nearestIn(straights) <= this.#nearestIn(diagonals) ? straights : diagonals;
    const cell = queue.cells[queue.head++];
    this.include(cell);
    return cell;
  }

  /** Notes a cell whose neighbours may be given distances. */
  include(cell: number): void {
    if (cell < this.#lowest) this.#lowest = cell;
    if (cell > this.#highest) this.#highest = cell;
  }

  #nearestIn({ cells, head, tail }: Queue): number {
    return head < tail ? this.distances[cells[head]] : FAR;
  }
}

/** What a path of eight moves costs with no walls in the way. */
export function octileCost(columns: number, rows: number): number {
  const diagonals = Math.min(Math.abs(columns), Math.abs(rows));
  return DIAGONAL * diagonals + STRAIGHT * (Math.max(Math.abs(columns), Math.abs(rows)) - diagonals);
}
