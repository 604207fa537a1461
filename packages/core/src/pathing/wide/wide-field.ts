// A flow field for chasers that are wider than a cell. Each cell has a node, where such a chaser would stand: its middle,
// or its top or left edge if the chaser takes an even number of cells that way. A cell is tight if it is open, but the
// chaser does not fit at its node.
//
// The nodes that fit fall into regions, and each region has one end: the node that is nearest to the goal. The search
// floods the goal's region, and then creeps through tight cells. The first node that it meets in another region is that
// region's end, and it floods that region before it creeps on. So one field leads to the goal, to the mouth of a nook
// or a narrow door that hides the goal, and out of a tight place.
import type { Walls } from "../../grid/walls.ts";
import { IdList } from "../../math/id-list.ts";
import { WAYS_X, WAYS_Y } from "../../math/ways.ts";
import { DIAGONAL, FAR, type Flood, Queue, STRAIGHT } from "../flood.ts";
import { columnsOf, type Footprint, giveShape, rowsOf } from "./footprint.ts";
import { Sweep } from "./sweep.ts";

/** Nodes that touch, and are joined by no long way round, differ by less than this. Regions lie further apart. */
export const NEARBY: number = 4 * STRAIGHT + 1;

/**
 * Its queries take and give cells' indices, and their results do not depend on earlier ones. A tight cell's distance is
 * negated, and only tells in what order it was found.
 */
export class WideField {
  /** From a cell's top left corner to its node, in cells. */
  shiftX = 0.5;
  shiftY = 0.5;
  readonly walls: Walls;
  readonly diagonal: boolean;
  readonly #flood: Flood;
  readonly #distances: Int32Array;
  readonly #shape = new Sweep();
  readonly #tight = new Queue();
  /** In the order of their distances. */
  readonly #ends = new IdList();
  /** The greatest distance that is settled. */
  #latest = 0;

  constructor(flood: Flood, diagonal: boolean) {
    this.walls = flood.walls;
    this.#flood = flood;
    this.#distances = flood.distances;
    this.diagonal = diagonal;
  }

  /** Sets the goal, a position in an open cell. Keeps the distances unless its node or a wall has changed. */
  aimAt(x: number, y: number, footprint: Footprint): void {
    const { walls } = this;
    this.shiftX = (columnsOf(footprint) % 2) / 2;
    this.shiftY = (rowsOf(footprint) % 2) / 2;
    giveShape(this.#shape, footprint);
    const goal = this.nearestFit(walls.across(x), walls.down(y)) ?? walls.indexAt(x, y);
    if (this.#flood.isFor(goal, footprint)) return;
    this.#flood.clearFor(goal, footprint);
    this.#tight.clear();
    this.#ends.length = this.#latest = 0;
    this.#creepTo(goal);
  }

  xOf(node: number): number {
    return this.walls.xOf(node) + this.shiftX;
  }

  yOf(node: number): number {
    return this.walls.yOf(node) + this.shiftY;
  }

  /** For any whole numbers. */
  fits(column: number, row: number): boolean {
    return this.#fitsAt(column + this.shiftX, row + this.shiftY);
  }

  /** Of the four nodes round a point in cells, the nearest that fits. */
  nearestFit(x: number, y: number): number | undefined {
    const left = Math.floor(x - this.shiftX);
    const top = Math.floor(y - this.shiftY);
    let nearest: number | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let row = top; row <= top + 1; row++) {
      for (let column = left; column <= left + 1; column++) {
        const dx = column + this.shiftX - x;
        const dy = row + this.shiftY - y;
        if (dx * dx + dy * dy >= least || !this.fits(column, row)) continue;
        least = dx * dx + dy * dy;
        nearest = this.walls.indexOf(column, row);
      }
    }
    return nearest;
  }

  /** Of an open cell, or `FAR` if walls cut it off. It expands the field, so call it before `next` or `endOf`. */
  distanceOf(cell: number): number {
    const flood = this.#flood;
    const distances = this.#distances;
    for (;;) {
      const nearest = flood.nearest();
      // A tight cell's way on may lie anywhere in the region that is being flooded.
      if (nearest < distances[cell] || (nearest !== FAR && distances[cell] < 0)) this.#spreadFrom(flood.pop());
      else if (distances[cell] === FAR && this.#tight.head < this.#tight.tail) this.#creep();
      else return distances[cell];
    }
  }

  /** The end of a node's region. */
  endOf(node: number): number {
    const { ids, length } = this.#ends;
    let low = 0;
    for (let high = length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.#distances[ids[middle]] <= this.#distances[node]) low = middle;
      else high = middle - 1;
    }
    return ids[low];
  }

  /** The next node on a shortest path. `node` must not be an end. */
  next(node: number): number {
    const distances = this.#distances;
    for (let way = 0; ; way++) {
      const near = node + WAYS_Y[way] * this.walls.stride + WAYS_X[way];
      if (distances[near] < 0 || distances[near] !== distances[node] - (way < 4 ? STRAIGHT : DIAGONAL)) continue;
      if (way < 4 || this.#passes(node, way)) return near;
    }
  }

  /** From a tight cell, the next on the shortest way through tight cells. At the goal, itself. */
  wayOut(cell: number): number {
    const distances = this.#distances;
    let best = cell;
    for (let way = 0; way < 4; way++) {
      const near = cell + WAYS_Y[way] * this.walls.stride + WAYS_X[way];
      if (Math.abs(distances[near]) < Math.abs(distances[best])) best = near;
    }
    return best;
  }

  #fitsAt(x: number, y: number): boolean {
    return this.#shape.at(x, y).endsWithin(this.walls) && this.#shape.isClear(this.walls);
  }

  #fitsIn(cell: number): boolean {
    return this.#fitsAt(this.xOf(cell), this.yOf(cell));
  }

  /** For a diagonal step between two nodes that fit. Any corner is nearest at one of them, or half way. */
  #passes(node: number, way: number): boolean {
    return this.#fitsAt(this.xOf(node) + WAYS_X[way] / 2, this.yOf(node) + WAYS_Y[way] / 2);
  }

  #spreadFrom(node: number): void {
    const { cells, stride } = this.walls;
    const { straights, diagonals } = this.#flood;
    const distances = this.#distances;
    this.#latest = Math.max(this.#latest, distances[node]);
    for (let way = 0; way < (this.diagonal ? 8 : 4); way++) {
      const near = node + WAYS_Y[way] * stride + WAYS_X[way];
      const distance = distances[node] + (way < 4 ? STRAIGHT : DIAGONAL);
      if (cells[near] === 1 || distances[near] <= distance) continue;
      if (distances[near] === FAR && !this.#fitsIn(near)) {
        if (way < 4) this.#markTight(near);
      } else if (way < 4 || this.#passes(node, way)) {
        distances[near] = distance;
        (way < 4 ? straights : diagonals).push(near);
      }
    }
  }

  /** One step from the first tight cell, which stays in its queue until it has no more to take. */
  #creep(): void {
    const { cells, stride } = this.walls;
    const cell = this.#tight.cells[this.#tight.head];
    this.#flood.include(cell);
    for (let way = 0; way < 4; way++) {
      const near = cell + WAYS_Y[way] * stride + WAYS_X[way];
      if (cells[near] === 0 && this.#distances[near] === FAR && this.#creepTo(near)) return;
    }
    this.#tight.head++;
  }

  /** Whether it begins a region. */
  #creepTo(cell: number): boolean {
    if (!this.#fitsIn(cell)) {
      this.#markTight(cell);
      return false;
    }
    this.#latest += NEARBY;
    this.#distances[cell] = this.#latest;
    this.#ends.push(cell);
    this.#flood.straights.push(cell);
    return true;
  }

  #markTight(cell: number): void {
    this.#distances[cell] = -++this.#latest;
    this.#tight.push(cell);
  }
}
