import { checkChoice } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { castAtWalls, type Mover, type WallImpact } from "../geometry/cell-cast.ts";
import type { Judge } from "../geometry/departure.ts";
import type { Cell, Grid, GridFrame } from "../geometry/grid.ts";
import type { Point } from "../math/point.ts";
import { EntitySet } from "../world/entity-set.ts";
import { addSection } from "../world/section.ts";
import type { Store } from "../world/store.ts";
import { BitLines } from "./bit-lines.ts";
import type { CellTest } from "./grid-options.ts";
import { OneWayCells } from "./one-way-cells.ts";
import { WORLD_GRIDS } from "./world-grids.ts";

/**
 * The inside of a grid. The cells lie in a frame of walls, one cell thick, so that no search has to
 * test for the edge. An "index" is a place in that framed array.
 */
export class Walls implements Grid {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly origin: Point;
  /** The origin again. That is frozen, which makes it slow to read. */
  readonly left: number;
  readonly top: number;
  readonly stride: number;
  /** By index: 1 for a wall. */
  readonly cells: Uint8Array;
  /** The same again, frame and all, for scanning along a row or a column. */
  readonly rows: BitLines;
  readonly columns: BitLines;
  /** The cells that are not as they were made or loaded, numbered row by row from 1. It is what a snapshot holds. */
  readonly changed: EntitySet;
  /** None until a cell is first marked. */
  oneWayCells: OneWayCells | undefined = undefined;
  /** Grows with every change. */
  version = 0;
  /** Grows with every change but those of one-way marks, for what is derived from the walls alone. */
  wallsVersion = 0;
  openCells = 0;
  /** Worlds share it, so it may not change. */
  shared = false;

  constructor({ width, height, cellSize, origin }: GridFrame, blocked: CellTest, oneWay?: CellTest) {
    this.width = width;
    this.height = height;
    this.cellSize = cellSize;
    this.origin = Object.freeze({ x: origin.x, y: origin.y });
    this.left = origin.x;
    this.top = origin.y;
    this.stride = width + 2;
    this.cells = new Uint8Array(this.stride * (height + 2)).fill(1);
    this.rows = new BitLines(height + 2, width + 2);
    this.columns = new BitLines(width + 2, height + 2);
    this.changed = new EntitySet(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (!blocked(x, y)) this.#toggle(x, y);
    }
    for (let y = 0; oneWay && y < height; y++) {
      for (let x = 0; x < width; x++) if (oneWay(x, y)) this.#ownOneWayCells().flagged.add(this.#numberOf(x, y));
    }
    addSection(this, WORLD_GRIDS);
  }

  blocked(x: number, y: number): boolean {
    this.checkCell("blocked", x, y);
    return this.isWall(x, y);
  }

  setBlocked(x: number, y: number, blocked: boolean): void {
    this.checkCell("setBlocked", x, y);
    checkChoice("setBlocked: blocked", blocked, [true, false]);
    this.#checkNotShared("setBlocked");
    if (blocked !== this.isWall(x, y)) this.flip(this.#numberOf(x, y));
  }

  oneWay(x: number, y: number): boolean {
    this.checkCell("oneWay", x, y);
    return this.isMarkedNumbered(this.#numberOf(x, y));
  }

  setOneWay(x: number, y: number, on: boolean): void {
    this.checkCell("setOneWay", x, y);
    checkChoice("setOneWay: on", on, [true, false]);
    this.#checkNotShared("setOneWay");
    const number = this.#numberOf(x, y);
    if (on !== this.isMarkedNumbered(number)) this.flipOneWay(number);
  }

  /** Whether any cell is marked as one-way, even under a wall. */
  get hasOneWay(): boolean {
    return this.oneWayCells !== undefined && this.oneWayCells.flagged.size > 0;
  }

  cellAt(point: Point): Cell | undefined {
    if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) throw badInput("cellAt", "a finite { x, y }", point);
    const cell = { x: this.columnAt(point.x), y: this.rowAt(point.y) };
    return this.contains(cell.x, cell.y) ? cell : undefined;
  }

  centreOf(cell: Cell): Point {
    this.checkCell("centreOf", cell?.x, cell?.y);
    return { x: this.xAt(cell.x + 0.5), y: this.yAt(cell.y + 0.5) };
  }

  /** The world's own copy if it has one. A grid that never changes need not be declared. */
  copyIn(store: Store): Walls {
    return store.section(WORLD_GRIDS)?.grids.find(({ original }) => original === this)?.walls ?? this;
  }

  cast(mover: Mover, judge: Judge): WallImpact | undefined {
    return castAtWalls(this, mover, judge);
  }

  checkCell(where: string, x: number, y: number): void {
    if (!Number.isInteger(x)) throw badInput(`${where}: x`, "a cell's column, a whole number", x);
    if (!Number.isInteger(y)) throw badInput(`${where}: y`, "a cell's row, a whole number", y);
    if (this.contains(x, y)) return;
    const last = `(${this.width - 1}, ${this.height - 1})`;
    throw new RangeError(`${where}: expected a cell from (0, 0) to ${last}, got (${x}, ${y}), which is off the grid.`);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** For any whole numbers. There are no walls off the grid. */
  isWall(x: number, y: number): boolean {
    return this.contains(x, y) && this.cells[this.indexOf(x, y)] === 1;
  }

  /** For any whole numbers. A wall is not one-way, nor is anything off the grid. */
  isOneWay(x: number, y: number): boolean {
    return this.contains(x, y) && this.isMarkedNumbered(this.#numberOf(x, y)) && this.cells[this.indexOf(x, y)] === 0;
  }

  indexOf(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(index: number): number {
    return (index % this.stride) - 1;
  }

  yOf(index: number): number {
    return ((index / this.stride) | 0) - 1;
  }

  xAt(column: number): number {
    return column * this.cellSize + this.left;
  }

  yAt(row: number): number {
    return row * this.cellSize + this.top;
  }

  /** How many cells to the right of the origin, with the fraction. */
  across(x: number): number {
    return (x - this.left) / this.cellSize;
  }

  down(y: number): number {
    return (y - this.top) / this.cellSize;
  }

  /** From −1 to `width`, which stand for all that is off the grid. A line between two columns is in the second. */
  columnAt(x: number): number {
    if (!(x >= this.left)) return -1;
    return x > this.xAt(this.width) ? this.width : Math.min(this.across(x) | 0, this.width - 1);
  }

  rowAt(y: number): number {
    if (!(y >= this.top)) return -1;
    return y > this.yAt(this.height) ? this.height : Math.min(this.down(y) | 0, this.height - 1);
  }

  /** Of the cell under a position; off the grid, of one in the frame. */
  indexAt(x: number, y: number): number {
    return this.indexOf(this.columnAt(x), this.rowAt(y));
  }

  /** By its number in `changed`. */
  isWallNumbered(number: number): boolean {
    return this.isWall((number - 1) % this.width, Math.floor((number - 1) / this.width));
  }

  /** Whether the cell of this number is marked as one-way. */
  isMarkedNumbered(number: number): boolean {
    return this.oneWayCells?.flagged.has(number) ?? false;
  }

  /** Opens a wall or walls an opening, by its number in `changed`. */
  flip(number: number): void {
    this.#toggle((number - 1) % this.width, Math.floor((number - 1) / this.width));
    this.changed.toggle(number);
    this.version++;
    this.wallsVersion++;
  }

  /** Sets or clears a one-way mark, by the cell's number. */
  flipOneWay(number: number): void {
    this.#ownOneWayCells().flip(number);
    this.version++;
  }

  /**
   * Becomes another map, with no changed cells. This alone replaces the read-only fields, and it replaces them all, so
   * what is sized to the map can be cached by `cells`.
   */
  reset(frame: GridFrame, blocked: CellTest, oneWay?: CellTest): void {
    Object.assign(this, new Walls(frame, blocked, oneWay), {
      version: this.version + 1,
      wallsVersion: this.wallsVersion + 1,
      shared: this.shared,
    });
  }

  copy(): Walls {
    return new Walls(this, ...this.asTests());
  }

  /** The `blocked` and `oneWay` that would make it again. */
  asTests(): [blocked: CellTest, oneWay: CellTest | undefined] {
    const oneWay: CellTest = (x, y) => this.isMarkedNumbered(this.#numberOf(x, y));
    return [(x, y) => this.isWall(x, y), this.hasOneWay ? oneWay : undefined];
  }

  #numberOf(x: number, y: number): number {
    return y * this.width + x + 1;
  }

  #ownOneWayCells(): OneWayCells {
    this.oneWayCells ??= new OneWayCells(this.width * this.height);
    return this.oneWayCells;
  }

  #checkNotShared(caller: string): void {
    if (!this.shared) return;
    throw new Error(`${caller}: a game's worlds share this grid. Change a world's own, from gridOf(world, grid).`);
  }

  #toggle(x: number, y: number): void {
    const index = this.indexOf(x, y);
    this.cells[index] ^= 1;
    this.openCells += this.cells[index] === 1 ? -1 : 1;
    this.rows.toggle(y + 1, x + 1);
    this.columns.toggle(x + 1, y + 1);
  }
}

/** Throws on anything that `createGrid` did not make. */
export function wallsOf(where: string, grid: unknown): Walls {
  if (!(grid instanceof Walls)) throw badInput(where, "a grid from createGrid", grid);
  return grid;
}

/** For a system that keeps the grid. */
export function shareWalls(where: string, grid: unknown): Walls {
  const walls = wallsOf(where, grid);
  walls.shared = true;
  return walls;
}
