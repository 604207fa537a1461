// The move of a chaser that is wider than a cell. It heads for the furthest of the next few points of its way that it
// can get to without meeting a wall: in one straight line, or with four moves in two.
import type { Entity } from "../../world/entity.ts";
import { FAR, STRAIGHT } from "../flood.ts";
import type { Hull } from "../hull.ts";
import type { AgentColumns } from "../moves.ts";
import { LastStretch } from "./last-stretch.ts";
import { GRAZE, Sweep } from "./sweep.ts";
import type { WideField } from "./wide-field.ts";

/** How many nodes it looks ahead, beyond those of one step. */
const LOOKAHEAD = 3;

/** Lengths are in cells, and places are those of the hull's centre. */
export class WideMoves {
  /** After `move`: a node near the chaser, on its way. There is none in a place that is too tight for it. */
  node: number | undefined = undefined;
  readonly #sweep = new Sweep();
  readonly #last = new LastStretch();
  #diagonal = false;
  #x = 0.5;
  #y = 0.5;
  #targetX = 0.5;
  #targetY = 0.5;
  /** How far its last stretch may lead from the end, along each axis. */
  #range = 0.5;
  /** Where it heads in this tick. */
  #aimX = 0.5;
  #aimY = 0.5;

  /** False if it stays still because it is in a wall, off the grid or cut off. */
  move(agents: AgentColumns, chaser: Entity, target: Entity, hull: Hull, field: WideField): boolean {
    const { x, y, speed } = agents;
    const { walls } = field;
    const { cellSize } = walls;
    const cell = walls.indexAt(x[chaser] + hull.offsetX, y[chaser] + hull.offsetY);
    if (walls.cells[cell] === 1) return false;
    this.#diagonal = field.diagonal;
    this.#aimX = this.#x = walls.across(x[chaser] + hull.offsetX);
    this.#aimY = this.#y = walls.down(y[chaser] + hull.offsetY);
    this.#targetX = walls.across(x[target] + hull.offsetX);
    this.#targetY = walls.down(y[target] + hull.offsetY);
    this.#takeShape(hull, cellSize);
    if (!this.#aim(field, cell, speed[chaser] / cellSize)) return false;
    // Going by way of cells would round the two places that it should keep or reach exactly.
    const toX = this.#aimX === this.#targetX ? x[target] : x[chaser] + (this.#aimX - this.#x) * cellSize;
    const toY = this.#aimY === this.#targetY ? y[target] : y[chaser] + (this.#aimY - this.#y) * cellSize;
    const dx = this.#aimX === this.#x ? 0 : toX - x[chaser];
    const dy = this.#aimY === this.#y ? 0 : toY - y[chaser];
    const length = Math.sqrt(dx * dx + dy * dy);
    const arrives = length <= speed[chaser];
    if (dx !== 0) x[chaser] = arrives ? toX : x[chaser] + (dx * speed[chaser]) / length;
    if (dy !== 0) y[chaser] = arrives ? toY : y[chaser] + (dy * speed[chaser]) / length;
    return true;
  }

  #takeShape(hull: Hull, cellSize: number): void {
    const halfWidth = hull.halfWidth / cellSize;
    const halfHeight = hull.halfHeight / cellSize;
    const radius = hull.radius / cellSize;
    this.#sweep.setShape(halfWidth, halfHeight, radius, GRAZE);
    // It may come to rest on a wall, but not so deep in it that physics would push back.
    this.#last.sweep.setShape(halfWidth, halfHeight, radius, GRAZE / 4096);
    this.#range = hull.reach / cellSize + 1;
  }

  #aim(field: WideField, cell: number, speed: number): boolean {
    const { walls } = field;
    const isFree = this.#sweep.at(this.#x, this.#y).isClear(walls);
    const node = isFree ? this.#bestNode(field) : field.nearestFit(this.#x, this.#y);
    this.node = node;
    if (field.distanceOf(node ?? cell) === FAR) return false;
    const isOnGrid = this.#sweep.to(this.#targetX, this.#targetY).endsWithin(walls);
    if (isOnGrid && this.#diagonal && this.#tryAim(field, this.#targetX, this.#targetY)) return true;
    if (node === undefined) this.#squeeze(field, cell);
    else if (!isFree) this.#force(field.xOf(node), field.yOf(node), true);
    else if (!this.#tryLastStretch(field, field.endOf(node))) this.#lookAhead(field, node, speed);
    return true;
  }

  /** Of the nearest nodes that it can get to, the one that makes for the shortest way. */
  #bestNode(field: WideField): number | undefined {
    const left = Math.floor(this.#x - field.shiftX);
    const top = Math.floor(this.#y - field.shiftY);
    const rings = Math.min(this.#range, field.walls.width + field.walls.height);
    let best: number | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (let ring = 0; best === undefined && ring <= rings; ring++) {
      for (let row = top - ring; row <= top + 1 + ring; row++) {
        const step = row === top - ring || row === top + 1 + ring ? 1 : 2 * ring + 1;
        for (let column = left - ring; column <= left + 1 + ring; column += step) {
          if (!field.fits(column, row)) continue;
          const node = field.walls.indexOf(column, row);
          const length = field.distanceOf(node) / STRAIGHT + this.#lengthTo(field.xOf(node), field.yOf(node));
          if (length >= least || !this.#tryAim(field, field.xOf(node), field.yOf(node))) continue;
          best = node;
          least = length;
        }
      }
    }
    return best;
  }

  #lookAhead(field: WideField, from: number, speed: number): void {
    const end = field.endOf(from);
    // Just past a node, a corner may hide the next. Going back to the node would lose it its place in a crowd.
    const second = from === end ? end : field.next(from);
    this.#tryAim(field, (field.xOf(from) + field.xOf(second)) / 2, (field.yOf(from) + field.yOf(second)) / 2);
    for (let node = from, count = 0; node !== end && count < LOOKAHEAD + speed; count++) {
      node = field.next(node);
      if (!this.#tryAim(field, field.xOf(node), field.yOf(node)) && count >= LOOKAHEAD) return;
    }
  }

  #tryLastStretch(field: WideField, end: number): boolean {
    const last = this.#last;
    const range = this.#range;
    const x = field.xOf(end);
    const y = field.yOf(end);
    if (Math.max(Math.abs(x - this.#x), Math.abs(y - this.#y)) > range + 1) return false;
    const toX = Math.min(Math.max(this.#targetX, x - range), x + range);
    const toY = Math.min(Math.max(this.#targetY, y - range), y + range);
    last.find(field.walls, x, y, toX, toY);
    return this.#tryAim(field, last.stopX, last.stopY) || this.#tryAim(field, last.turnX, last.turnY);
  }

  /** In a place that is too tight for it, it goes from cell to cell as a smaller one would. */
  #squeeze(field: WideField, cell: number): void {
    const { walls } = field;
    const next = field.wayOut(cell);
    if (next === cell) this.#force(this.#targetX, this.#targetY, true);
    else this.#force(walls.xOf(next) + 0.5, walls.yOf(next) + 0.5, walls.xOf(next) === walls.xOf(cell));
  }

  /** Heads for a point whatever is in the way. */
  #force(x: number, y: number, isVerticalFirst: boolean): void {
    const isVertical = isVerticalFirst ? !isLevel(y, this.#y) : isLevel(x, this.#x);
    this.#aimX = this.#diagonal || !isVertical ? x : this.#x;
    this.#aimY = this.#diagonal || isVertical ? y : this.#y;
  }

  /** Heads for a point if no wall is in the way. */
  #tryAim({ walls }: WideField, x: number, y: number): boolean {
    const sweep = this.#sweep;
    for (let order = 0; order < (this.#diagonal ? 1 : 2); order++) {
      const turnX = this.#diagonal || order === 1 ? x : this.#x;
      const turnY = order === 0 ? y : this.#y;
      if (!sweep.from(this.#x, this.#y).to(turnX, turnY).isClear(walls)) continue;
      if (!this.#diagonal && !sweep.from(turnX, turnY).to(x, y).isClear(walls)) continue;
      this.#force(x, y, order === 0);
      return true;
    }
    return false;
  }

  #lengthTo(x: number, y: number): number {
    const dx = Math.abs(x - this.#x);
    const dy = Math.abs(y - this.#y);
    return this.#diagonal ? Math.sqrt(dx * dx + dy * dy) : dx + dy;
  }
}

/** Within rounding. */
function isLevel(a: number, b: number): boolean {
  return Math.abs(a - b) < GRAZE / 4096;
}
