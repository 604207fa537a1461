// Dijkstra's algorithm, outwards from a goal, expanded lazily only as far as queries need. There are just two step
// costs, so a FIFO queue for each keeps the cells in order with no heap.
import type { Walls } from "../grid/walls.ts";
import { withRoom } from "../math/arrays.ts";
import { WAYS_X, WAYS_Y } from "../math/ways.ts";

// Integer costs, so that paths of equal length compare equal. 99/70 is √2 to one part in 20,000.
export const STRAIGHT = 70;
const DIAGONAL = 99;
const FAR = 0x7fffffff;

/** Its queues hold only its frontier, which is small beside that. */
export const BYTES_PER_CELL = 4;

/** Cells in order of distance. */
class Queue {
  cells: Int32Array = new Int32Array(64);
  head = 0;
  tail = 0;

  push(cell: number): void {
    if (this.tail === this.cells.length) this.#makeRoom();
    this.cells[this.tail++] = cell;
  }

  #makeRoom(): void {
    this.cells.copyWithin(0, this.head);
    this.tail -= this.head;
    this.head = 0;
    this.cells = withRoom(this.cells, 2 * this.tail);
  }
}

/** Shortest paths from every cell to one goal, by cell index. Results do not depend on earlier queries. */
export class FlowField {
  readonly #walls: Walls;
  readonly #diagonal: boolean;
  readonly #distances: Int32Array;
  readonly #straights = new Queue();
  readonly #diagonals = new Queue();
  /** The lowest and the highest cell that has been spread from, so that a restart clears only a band of rows. */
  #lowest = 0;
  #highest = 0;
  #goal = 0;
  #wallsVersion = 0;

  constructor(walls: Walls, diagonal: boolean) {
    this.#walls = walls;
    this.#diagonal = diagonal;
    this.#distances = new Int32Array(walls.cells.length).fill(FAR);
  }

  /** Sets the goal. Keeps the computed distances unless the goal or a wall has changed. */
  aimAt(goal: number): void {
    if (goal === this.#goal && this.#walls.wallsVersion === this.#wallsVersion) return;
    this.restart(goal);
  }

  restart(goal: number): void {
    this.#goal = goal;
    this.#wallsVersion = this.#walls.wallsVersion;
    const margin = this.#walls.stride + 1;
    this.#distances.fill(FAR, Math.max(this.#lowest - margin, 0), this.#highest + margin + 1);
    this.#lowest = this.#highest = goal;
    for (const queue of [this.#straights, this.#diagonals]) queue.head = queue.tail = 0;
    this.#offer(this.#straights, goal, 0);
  }

  /** Whether an open cell has a path to the goal. It expands the field, so call it before `leads` or `next`. */
  reaches(cell: number): boolean {
    const straights = this.#straights;
    const diagonals = this.#diagonals;
    for (;;) {
      const straight = this.#nearestIn(straights);
      const diagonal = this.#nearestIn(diagonals);
      if (this.#distances[cell] <= Math.min(straight, diagonal)) return this.#distances[cell] !== FAR;
      const queue = straight <= diagonal ? straights : diagonals;
      this.#spreadFrom(queue.cells[queue.head++]);
    }
  }

  /** Whether a cell has a path that costs no more than this. It expands the field only that far. */
  isWithin(cell: number, cost: number): boolean {
    for (;;) {
      const straight = this.#nearestIn(this.#straights);
      const diagonal = this.#nearestIn(this.#diagonals);
      if (Math.min(straight, diagonal) >= cost) return this.#distances[cell] <= cost;
      const queue = straight <= diagonal ? this.#straights : this.#diagonals;
      this.#spreadFrom(queue.cells[queue.head++]);
    }
  }

  /** Whether a step in this direction begins a shortest path. */
  leads(cell: number, dx: number, dy: number): boolean {
    const { cells, stride } = this.#walls;
    const gain = this.#distances[cell] - this.#distances[cell + dy * stride + dx];
    if (dx === 0 || dy === 0) return gain === STRAIGHT;
    return gain === DIAGONAL && cells[cell + dx] === 0 && cells[cell + dy * stride] === 0;
  }

  /** The next cell on a shortest path. `cell` must not be the goal. */
  next(cell: number): number {
    const distances = this.#distances;
    const { cells, stride } = this.#walls;
    // `leads`, for each of the ways in their order.
    const straight = distances[cell] - STRAIGHT;
    if (distances[cell - stride] === straight) return cell - stride;
    if (distances[cell + stride] === straight) return cell + stride;
    if (distances[cell - 1] === straight) return cell - 1;
    if (distances[cell + 1] === straight) return cell + 1;
    for (let direction = 4; ; direction++) {
      const across = cell + WAYS_X[direction];
      const down = WAYS_Y[direction] * stride;
      const isOpen = cells[across] === 0 && cells[cell + down] === 0;
      if (isOpen && distances[across + down] === distances[cell] - DIAGONAL) return across + down;
    }
  }

  /** How much more a reached cell's path costs than with no walls, given its offset from the goal. For diagonal fields. */
  detourOf(cell: number, columns: number, rows: number): number {
    const diagonals = Math.min(Math.abs(columns), Math.abs(rows));
    const straights = Math.max(Math.abs(columns), Math.abs(rows)) - diagonals;
    return this.#distances[cell] - DIAGONAL * diagonals - STRAIGHT * straights;
  }

  #nearestIn({ cells, head, tail }: Queue): number {
    return head < tail ? this.#distances[cells[head]] : FAR;
  }

  #spreadFrom(cell: number): void {
    const { cells, stride } = this.#walls;
    const distance = this.#distances[cell];
    if (cell < this.#lowest) this.#lowest = cell;
    if (cell > this.#highest) this.#highest = cell;
    const up = cells[cell - stride] === 0;
    const down = cells[cell + stride] === 0;
    const left = cells[cell - 1] === 0;
    const right = cells[cell + 1] === 0;
    if (up) this.#offer(this.#straights, cell - stride, distance + STRAIGHT);
    if (down) this.#offer(this.#straights, cell + stride, distance + STRAIGHT);
    if (left) this.#offer(this.#straights, cell - 1, distance + STRAIGHT);
    if (right) this.#offer(this.#straights, cell + 1, distance + STRAIGHT);
    if (!this.#diagonal) return;
    if (up && left) this.#offer(this.#diagonals, cell - stride - 1, distance + DIAGONAL);
    if (up && right) this.#offer(this.#diagonals, cell - stride + 1, distance + DIAGONAL);
    if (down && left) this.#offer(this.#diagonals, cell + stride - 1, distance + DIAGONAL);
    if (down && right) this.#offer(this.#diagonals, cell + stride + 1, distance + DIAGONAL);
  }

  #offer(queue: Queue, cell: number, distance: number): void {
    if (distance >= this.#distances[cell] || this.#walls.cells[cell] === 1) return;
    this.#distances[cell] = distance;
    queue.push(cell);
  }
}
