// Jump-point search, after Harabor and Grastien: A* over only those cells at which a shortest path
// may have to turn. Of all equally short paths it follows one kind: diagonal before straight, or with
// four moves, vertical before horizontal. Such a path leaves a straight run only where a wall beside
// it ends, and `BitLines` finds those places a word at a time. Nothing is worked out ahead of a
// query, so a change to the walls costs nothing.
import FlatQueue from "flatqueue";
import type { Walls } from "../grid/walls.ts";
import { DX, DY, NO_MORE, START, successorsOf } from "./successors.ts";

/** A cell's record is 16 bytes, so that it takes one read from memory: its cost as a float, and then two integers. */
const PARENT = 2;
const MARK = 3;
/** A mark is the query that last reached the cell, plus the direction it came in, plus this once it is settled. */
const SETTLED = 16;
const QUERY = 32;

/** Cells are indices. Coordinates here include the grid's border of walls. */
export class JumpSearch {
  readonly #walls: Walls;
  // Its order of ties picks among equal paths, so every install of a release must have the same version of it.
  readonly #open = new FlatQueue<number>();
  readonly #costs: Float64Array;
  readonly #records: Int32Array;
  /** It only grows, so that nothing needs clearing. */
  #query = 0;
  #diagonal = false;
  #goalX = 0;
  #goalY = 0;

  constructor(walls: Walls) {
    this.#walls = walls;
    this.#costs = new Float64Array(2 * walls.cells.length);
    this.#records = new Int32Array(this.#costs.buffer);
  }

  /** Cells from start to goal, with a straight or diagonal run between each and the next. */
  run(start: number, goal: number, diagonal: boolean): number[] | undefined {
    const records = this.#records;
    this.#begin(start, goal, diagonal);
    for (let cell: number | undefined = start; cell !== undefined; cell = this.#open.pop()) {
      if (cell === goal) return this.#trace(goal);
      const arrival = records[4 * cell + MARK] - this.#query;
      if (arrival >= SETTLED) continue;
      records[4 * cell + MARK] += SETTLED;
      this.#expand(cell, arrival);
    }
    return undefined;
  }

  #begin(start: number, goal: number, diagonal: boolean): void {
    if (this.#query > 0x3fff0000) {
      this.#records.fill(0);
      this.#query = 0;
    }
    this.#query += QUERY;
    this.#diagonal = diagonal;
    this.#goalX = this.#walls.xOf(goal) + 1;
    this.#goalY = this.#walls.yOf(goal) + 1;
    this.#open.clear();
    this.#costs[2 * start] = 0;
    this.#records[4 * start + PARENT] = start;
    this.#records[4 * start + MARK] = this.#query + START;
  }

  #expand(from: number, arrival: number): void {
    const { cells, stride } = this.#walls;
    const costs = this.#costs;
    const records = this.#records;
    const y = (from / stride) | 0;
    const x = from - y * stride;
    const ways = successorsOf(arrival, wallsAround(cells, from, stride), this.#diagonal);
    for (let left = ways; left !== NO_MORE; left >>= 3) {
      const direction = left & 7;
      const dx = DX[direction];
      const dy = DY[direction];
      const steps = this.#jump(x, y, dx, dy);
      if (steps === 0) continue;
      const cell = from + steps * (dy * stride + dx);
      const cost = costs[2 * from] + steps * ((dx & dy) === 0 ? 1 : Math.SQRT2);
      const mark = records[4 * cell + MARK] - this.#query;
      if (mark >= SETTLED || (mark >= 0 && cost >= costs[2 * cell])) continue;
      costs[2 * cell] = cost;
      records[4 * cell + PARENT] = from;
      records[4 * cell + MARK] = this.#query + direction;
      this.#open.push(cell, cost + this.#estimate(x + steps * dx, y + steps * dy));
    }
  }

  /** The steps to the goal or to the next jump point; 0 if the run ends at a wall. The four that it calls return the same. */
  #jump(x: number, y: number, dx: number, dy: number): number {
    if (dy === 0) return this.#alongRow(x, y, dx);
    if (dx !== 0) return this.#diagonally(x, y, dx, dy);
    return this.#diagonal ? this.#alongColumn(x, y, dy) : this.#rowByRow(x, y, dy);
  }

  #diagonally(fromX: number, fromY: number, dx: number, dy: number): number {
    const { cells, stride } = this.#walls;
    for (let steps = 1, x = fromX + dx, y = fromY + dy; ; steps++, x += dx, y += dy) {
      const cell = y * stride + x;
      if ((cells[cell] | cells[cell - dx] | cells[cell - dy * stride]) === 1) return 0;
      if (this.#isGoal(x, y) || this.#alongRow(x, y, dx) !== 0 || this.#alongColumn(x, y, dy) !== 0) return steps;
    }
  }

  #rowByRow(x: number, fromY: number, dy: number): number {
    const { cells, stride } = this.#walls;
    for (let steps = 1, y = fromY + dy; cells[y * stride + x] === 0; steps++, y += dy) {
      if (this.#isGoal(x, y) || this.#alongRow(x, y, -1) !== 0 || this.#alongRow(x, y, 1) !== 0) return steps;
    }
    return 0;
  }

  #alongRow(x: number, y: number, dx: number): number {
    const { rows, cells, stride } = this.#walls;
    const stop = dx > 0 ? rows.nextStop(y, x) : rows.previousStop(y, x);
    if (y === this.#goalY && isPassed(this.#goalX, x, stop)) return Math.abs(this.#goalX - x);
    return Math.abs(stop - x) & (cells[y * stride + stop] - 1);
  }

  #alongColumn(x: number, y: number, dy: number): number {
    const { columns, cells, stride } = this.#walls;
    const stop = dy > 0 ? columns.nextStop(x, y) : columns.previousStop(x, y);
    if (x === this.#goalX && isPassed(this.#goalY, y, stop)) return Math.abs(this.#goalY - y);
    return Math.abs(stop - y) & (cells[stop * stride + x] - 1);
  }

  #isGoal(x: number, y: number): boolean {
    return x === this.#goalX && y === this.#goalY;
  }

  /** The A* heuristic: the octile or Manhattan distance to the goal, ignoring walls. */
  #estimate(x: number, y: number): number {
    const across = Math.abs(this.#goalX - x);
    const down = Math.abs(this.#goalY - y);
    const straight = Math.abs(across - down);
    return this.#diagonal ? straight + ((across + down - straight) >> 1) * Math.SQRT2 : across + down;
  }

  #trace(goal: number): number[] {
    const records = this.#records;
    const turns = [goal];
    for (let cell = goal; records[4 * cell + PARENT] !== cell; turns.push(cell)) cell = records[4 * cell + PARENT];
    return turns.reverse();
  }
}

/** A bit for each direction. */
function wallsAround(cells: Uint8Array, cell: number, stride: number): number {
  const [above, below] = [cell - stride, cell + stride];
  const top = cells[above - 1] | (cells[above] << 1) | (cells[above + 1] << 2);
  const bottom = cells[below - 1] | (cells[below] << 1) | (cells[below + 1] << 2);
  return top | (cells[cell - 1] << 3) | (cells[cell + 1] << 4) | (bottom << 5);
}

function isPassed(position: number, from: number, to: number): boolean {
  return from < to ? position > from && position <= to : position < from && position >= to;
}
