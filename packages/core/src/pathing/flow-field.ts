// Dijkstra's algorithm, outwards from a goal, expanded lazily only as far as queries need.
import type { Walls } from "../grid/walls.ts";
import { WAYS_X, WAYS_Y } from "../math/ways.ts";
import { DIAGONAL, FAR, type Flood, octileCost, type Queue, STRAIGHT } from "./flood.ts";

/** The size that a flood is for, when its chasers fit in a cell. */
const ONE_CELL = 0;

/** Shortest paths from every cell to one goal, by cell index. Results do not depend on earlier queries. */
export class FlowField {
  readonly #flood: Flood;
  readonly #walls: Walls;
  readonly #diagonal: boolean;
  readonly #distances: Int32Array;

  constructor(flood: Flood, diagonal: boolean) {
    this.#flood = flood;
    this.#walls = flood.walls;
    this.#diagonal = diagonal;
    this.#distances = flood.distances;
  }

  /** Sets the goal. Keeps the computed distances unless the goal or a wall has changed. */
  aimAt(goal: number): void {
    if (!this.#flood.isFor(goal, ONE_CELL)) this.restart(goal);
  }

  restart(goal: number): void {
    this.#flood.clearFor(goal, ONE_CELL);
    this.#offer(this.#flood.straights, goal, 0);
  }

  /** Whether an open cell has a path to the goal. It expands the field, so call it before `leads` or `next`. */
  reaches(cell: number): boolean {
    const flood = this.#flood;
    while (flood.nearest() < this.#distances[cell]) this.#spreadFrom(flood.pop());
    return this.#distances[cell] !== FAR;
  }

  /** Whether a cell has a path that costs no more than this. It expands the field only that far. */
  isWithin(cell: number, cost: number): boolean {
    const flood = this.#flood;
    while (flood.nearest() < cost) this.#spreadFrom(flood.pop());
    return this.#distances[cell] <= cost;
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
    return this.#distances[cell] - octileCost(columns, rows);
  }

  #spreadFrom(cell: number): void {
    const { cells, stride } = this.#walls;
    const { straights, diagonals } = this.#flood;
    const distance = this.#distances[cell];
    const up = cells[cell - stride] === 0;
    const down = cells[cell + stride] === 0;
    const left = cells[cell - 1] === 0;
    const right = cells[cell + 1] === 0;
    if (up) this.#offer(straights, cell - stride, distance + STRAIGHT);
    if (down) this.#offer(straights, cell + stride, distance + STRAIGHT);
    if (left) this.#offer(straights, cell - 1, distance + STRAIGHT);
    if (right) this.#offer(straights, cell + 1, distance + STRAIGHT);
    if (!this.#diagonal) return;
    if (up && left) this.#offer(diagonals, cell - stride - 1, distance + DIAGONAL);
    if (up && right) this.#offer(diagonals, cell - stride + 1, distance + DIAGONAL);
    if (down && left) this.#offer(diagonals, cell + stride - 1, distance + DIAGONAL);
    if (down && right) this.#offer(diagonals, cell + stride + 1, distance + DIAGONAL);
  }

  #offer(queue: Queue, cell: number, distance: number): void {
    if (distance >= this.#distances[cell] || this.#walls.cells[cell] === 1) return;
    this.#distances[cell] = distance;
    queue.push(cell);
  }
}
