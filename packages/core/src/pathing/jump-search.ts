// Jump-point search, after Harabor and Grastien: A* over only those cells at which a shortest path
// may have to turn. Of all equally short paths it follows one kind: diagonal before straight, or with
// four moves, vertical before horizontal. Such a path leaves a straight run only where a wall beside
// it ends, and `BitLines` finds those places a word at a time. Nothing is worked out ahead of a
// query, so a change to the walls costs nothing.
//
// The open list is only roughly in order, and a corridor is followed at once, without it. So a cell may be reached again
// by a shorter way, and the search ends only when nothing is left that could beat the best.
import type { Walls } from "../grid/walls.ts";
import { BucketQueue } from "./bucket-queue.ts";
import { DX, DY, NO_MORE, START, successorsOf } from "./successors.ts";

/** A cell's record is 16 bytes, so that it takes one read from memory: its cost as a float, and then two integers. */
const PARENT = 2;
const MARK = 3;
/** A mark is the query that last reached the cell, plus the direction it came in, plus this once it is settled. */
const SETTLED = 16;
const QUERY = 32;
const KEYS_A_CELL = 2;
/** More than the rounding error of a cost, and less than two lengths can differ by. */
const ROUNDING = 1e-7;

/** Cells are indices. Coordinates here include the grid's border of walls. */
export class JumpSearch {
  readonly #walls: Walls;
  readonly #bytes: DataView;
  readonly #open: BucketQueue;
  /** A corridor is left for later once its estimate is this many keys past the open list's. */
  readonly #farthest: number;
  readonly #costs: Float64Array;
  readonly #records: Int32Array;
  /** It only grows, so that nothing needs clearing. */
  #query = 0;
  #diagonal = false;
  #goal = 0;
  /** Of the shortest way to the goal so far. */
  #best = 0.5;
  #goalX = 0;
  #goalY = 0;

  constructor(walls: Walls) {
    this.#walls = walls;
    this.#bytes = new DataView(walls.cells.buffer);
    this.#farthest = KEYS_A_CELL * (walls.width + walls.height);
    // A jump adds at most twice its length to an estimate.
    this.#open = new BucketQueue(4 * this.#farthest);
    this.#costs = new Float64Array(2 * walls.cells.length);
    this.#records = new Int32Array(this.#costs.buffer);
  }

  /** Cells from start to goal, with a straight or diagonal run between each and the next. */
  run(start: number, goal: number, diagonal: boolean): number[] | undefined {
    const open = this.#open;
    this.#begin(start, goal, diagonal);
    for (let cell = start; cell >= 0 && open.key < KEYS_A_CELL * this.#best; cell = open.pop()) {
      if (this.#records[4 * cell + MARK] - this.#query < SETTLED) this.#expand(cell);
    }
    return this.#best < Number.POSITIVE_INFINITY ? this.#trace(goal) : undefined;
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
    this.#goal = goal;
    this.#best = start === goal ? 0 : Number.POSITIVE_INFINITY;
    this.#open.restart((KEYS_A_CELL * this.#estimate(this.#walls.xOf(start) + 1, this.#walls.yOf(start) + 1)) | 0);
    this.#costs[2 * start] = 0;
    this.#records[4 * start + PARENT] = start;
    this.#records[4 * start + MARK] = this.#query + START;
  }

  /** Settles a cell, and all along the corridor that it may lead into. */
  #expand(first: number): void {
    const { stride } = this.#walls;
    const costs = this.#costs;
    const records = this.#records;
    const query = this.#query;
    let nextY = (first / stride) | 0;
    let nextX = first - nextY * stride;
    for (let next = first; next >= 0; ) {
      const from = next;
      const x = nextX;
      const y = nextY;
      const ways = successorsOf(
        records[4 * from + MARK] - query,
        wallsAround(this.#bytes, from, stride),
        this.#diagonal,
      );
      records[4 * from + MARK] += SETTLED;
      next = -1;
      for (let left = ways; left !== NO_MORE; left >>= 3) {
        const direction = left & 7;
        const dx = DX[direction];
        const dy = DY[direction];
        const steps = this.#jump(x, y, dx, dy);
        if (steps === 0) continue;
        const cell = from + steps * (dy * stride + dx);
        const cost = costs[2 * from] + steps * (1 + (dx & dy & 1) * (Math.SQRT2 - 1));
        if (records[4 * cell + MARK] >= query && cost > costs[2 * cell] - ROUNDING) continue;
        nextX = x + steps * dx;
        nextY = y + steps * dy;
        const whole = cost + this.#estimate(nextX, nextY);
        if (whole > this.#best - ROUNDING) continue;
        costs[2 * cell] = cost;
        records[4 * cell + PARENT] = from;
        records[4 * cell + MARK] = query + direction;
        const key = (KEYS_A_CELL * whole) | 0;
        if (cell === this.#goal) this.#best = cost;
        else if (ways >> 3 === NO_MORE && key - this.#open.key < this.#farthest) next = cell;
        else this.#open.push(cell, key);
      }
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

/** A bit for each of the nine cells, row by row. Each row's three are read at once. */
function wallsAround(cells: DataView, cell: number, stride: number): number {
  const top = cells.getInt32(cell - stride - 1, true) & 0x10101;
  const middle = cells.getInt32(cell - 1, true) & 0x10101;
  const bottom = cells.getInt32(cell + stride - 2, true) >>> 8;
  const rows = top | (middle << 3) | (bottom << 6);
  return (rows & 0x49) | ((rows >> 7) & 0x92) | ((rows >> 14) & 0x124);
}

function isPassed(position: number, from: number, to: number): boolean {
  return from < to ? position > from && position <= to : position < from && position >= to;
}
