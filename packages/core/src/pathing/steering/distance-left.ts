// How far a chaser has to go: the straight line to its target, plus the detour that walls force. The detour is known at
// the middles of cells and blended between them. So the sum has no jumps, which would let two chasers overtake each
// other for ever, and in the open it is exact, so a crowd packs in a circle.
import type { Walls } from "../../grid/walls.ts";
import { withRoom } from "../../math/arrays.ts";
import type { PointColumns } from "../../shape/position.ts";
import { FAR, octileCost, STRAIGHT } from "../flood.ts";
import type { Hull } from "../hull.ts";
import type { Route } from "../moves.ts";
import { NEARBY, type WideField } from "../wide/wide-field.ts";

const SHUT = -1;
/** A chaser's record: nine detours, row by row, and then its offset from the middle one's place, in cells. */
const MIDDLE = 4;
const OFFSET_X = 9;
const OFFSET_Y = 10;
const RECORD = 11;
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
  /** The last survey leaves how far short of its target the chaser will have to stop. */
  shortfall = 0.5;
  /** `findDownhill` looks this far to each side, and leaves the unit vector in which the distance falls fastest. */
  step = 0.5;
  downX = 0.5;
  downY = 0.5;
  /** By chaser, a record of its cell and those round it. The middle detour is never `SHUT`. */
  #detours: Float64Array = new Float64Array(0);
  /** Of the chaser in hand: where its record is. */
  #at = 0;
  /** 0 without a grid. */
  #cellSize = 0.5;

  /** Notes the detours round a chaser's cell. The route's field must be one with diagonal steps. */
  survey({ x, y }: PointColumns, chaser: number, cell: number, { walls, field, goal }: Route): void {
    const { cells, stride, cellSize } = walls;
    this.#detours = withRoom(this.#detours, RECORD * (chaser + 1));
    this.#detours[RECORD * chaser + OFFSET_X] = walls.across(x[chaser]) - walls.xOf(cell) - 0.5;
    this.#detours[RECORD * chaser + OFFSET_Y] = walls.down(y[chaser]) - walls.yOf(cell) - 0.5;
    this.shortfall = 0;
    const columns = walls.xOf(cell) - walls.xOf(goal);
    const rows = walls.yOf(cell) - walls.yOf(goal);
    for (let dy = -1, at = RECORD * chaser; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++, at++) {
        const near = cell + dy * stride + dx;
        const isOpen = cells[near] === 0 && (cells[cell + dx] & cells[cell + dy * stride]) === 0 && field.reaches(near);
        this.#detours[at] = isOpen ? (field.detourOf(near, columns + dx, rows + dy) * cellSize) / STRAIGHT : SHUT;
      }
    }
  }

  /** `survey`, for a wide chaser, by the nodes round it. `node` is one on its way, unless its place is too tight. */
  surveyWide(
    { x, y }: PointColumns,
    chaser: number,
    target: number,
    hull: Hull,
    field: WideField,
    node?: number,
  ): void {
    const { walls } = field;
    const { cellSize } = walls;
    const at = RECORD * chaser;
    const detours = withRoom(this.#detours, at + RECORD).fill(SHUT, at, at + RECORD);
    const placeX = walls.across(x[chaser] + hull.offsetX) - field.shiftX;
    const placeY = walls.down(y[chaser] + hull.offsetY) - field.shiftY;
    const column = Math.round(placeX);
    const row = Math.round(placeY);
    this.#detours = detours;
    detours[at + OFFSET_X] = placeX - column;
    detours[at + OFFSET_Y] = placeY - row;
    detours[at + MIDDLE] = this.shortfall = 0;
    const own = node === undefined ? FAR : field.distanceOf(node);
    if (node === undefined || own === FAR) return;
    // Beyond the end of its region, the way counts as straight.
    const end = field.endOf(node);
    const goalX = Math.round(walls.across(x[target] + hull.offsetX) - field.shiftX);
    const goalY = Math.round(walls.down(y[target] + hull.offsetY) - field.shiftY);
    const rest = octileCost(walls.xOf(end) - goalX, walls.yOf(end) - goalY);
    const beyond = rest - field.distanceOf(end);
    this.shortfall = (rest * cellSize) / STRAIGHT;
    const detourOf = (near: number): number => {
      const straight = octileCost(walls.xOf(near) - goalX, walls.yOf(near) - goalY);
      return ((field.distanceOf(near) + beyond - straight) * cellSize) / STRAIGHT;
    };
    detours[at + MIDDLE] = detourOf(node);
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const near = walls.indexOf(column + dx, row + dy);
        const isJoined = field.fits(column + dx, row + dy) && Math.abs(field.distanceOf(near) - own) < NEARBY;
        if (isJoined) detours[at + MIDDLE + 3 * dy + dx] = detourOf(near);
      }
    }
  }

  /** Takes a chaser in hand, and measures from where it is. */
  take(x: Float64Array, y: Float64Array, chaser: number, target: number, walls: Walls | undefined): void {
    this.#at = RECORD * chaser;
    this.offsetX = x[chaser] - x[target];
    this.offsetY = y[chaser] - y[target];
    this.#cellSize = walls ? walls.cellSize : 0;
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
    const x = this.#detours[this.#at + OFFSET_X] + this.moveX / this.#cellSize;
    const y = this.#detours[this.#at + OFFSET_Y] + this.moveY / this.#cellSize;
    const across = Math.min(Math.abs(x), FURTHEST);
    const down = Math.min(Math.abs(y), FURTHEST);
    let sum = 0;
    let weights = 0;
    for (let row = 0; row < 2; row++) {
      for (let column = 0; column < 2; column++) {
        const detour = this.#detours[this.#at + MIDDLE + (x < 0 ? -column : column) + 3 * (y < 0 ? -row : row)];
        if (detour === SHUT) continue;
        const weight = (column === 1 ? across : 1 - across) * (row === 1 ? down : 1 - down);
        sum += weight * detour;
        weights += weight;
      }
    }
    this.value += sum / weights;
  }
}
