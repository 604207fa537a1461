// The circles that stand for colliders in a grid. One round a long, thin shape would hold far more than the shape does, so
// such a shape is cut into pieces about a cell long, with a circle for each.
import { withRoom } from "../math/arrays.ts";
import { IdList } from "../math/id-list.ts";
import { bound, reachOf } from "./colliders.ts";
import type { Scene } from "./scene.ts";
import { Volume } from "./volume.ts";

const PIECES_A_CELL = 2.5;
/** A shape is cut if it is this many times as long as it is thick, and longer than half a cell. */
const THIN = 4;
/** On average, for each collider. */
const MOST_PIECES = 16;

/** The direction and half the width of a long shape, and the last search that found it. */
export const STRIP = 4;
export const ALONG_X = 0;
export const ALONG_Y = 1;
export const THICKNESS = 2;
export const FOUND_BY = 3;

const volume = /* @__PURE__ */ new Volume();

/** Columns by index. A whole collider's index is its id, and the indices of pieces begin after the last id. */
export class Pieces {
  list: Uint32Array = new Uint32Array(0);
  x: Float64Array = new Float64Array(0);
  y: Float64Array = new Float64Array(0);
  reach: Float64Array = new Float64Array(0);
  firstPiece = 0;
  /** Of the pieces, in order. */
  readonly owners: IdList = new IdList();
  /** By the id of one that is cut, a `STRIP`. */
  strips: Float64Array = new Float64Array(0);
  /** The box round the centres. */
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;
  readonly #own = { list: this.list, x: this.x, y: this.y, reach: this.reach };
  readonly #long = new IdList();

  /** There must be at least one id. A scene of circles must be at rest. */
  take(scene: Scene, ids: Uint32Array): void {
    [this.list, this.x, this.y, this.reach] = [ids, scene.x, scene.y, scene.radius];
    this.firstPiece = ids[ids.length - 1] + 1;
    this.owners.length = 0;
    this.#cover();
    if (!scene.cores) return;
    this.#reserve(this.firstPiece, ids.length);
    const [whole, length] = this.#setLongAside(scene, ids);
    // The side of the cells that the whole and the pieces would then get.
    const area = PIECES_A_CELL * (this.right - this.left) * (this.bottom - this.top);
    const side = (Math.sqrt(length * length + 4 * ids.length * area) - length) / (2 * ids.length);
    const pieceLength = Math.max(side, length / (MOST_PIECES * ids.length));
    for (let i = 0; i < this.#long.length; i++) this.#cut(scene, this.#long.ids[i], pieceLength, whole);
    const { list, x, y, reach } = this.#own;
    [this.list, this.x, this.y, this.reach] = [list.subarray(0, whole + this.owners.length), x, y, reach];
  }

  /** Of a square that would hold `PIECES_A_CELL` of them. */
  get cellSide(): number {
    const [width, height, share] = [this.right - this.left, this.bottom - this.top, PIECES_A_CELL / this.list.length];
    return Math.max(Math.sqrt(width * height * share), (width + height) * share);
  }

  /** The id of the collider that an index stands for, or is a piece of. */
  idAt(index: number): number {
    return index < this.firstPiece ? index : this.owners.ids[index - this.firstPiece];
  }

  #cover(): void {
    const { list, x, y } = this;
    let left = x[list[0]];
    let top = y[list[0]];
    let [right, bottom] = [left, top];
    for (let i = 1; i < list.length; i++) {
      const id = list[i];
      if (x[id] < left) left = x[id];
      if (x[id] > right) right = x[id];
      if (y[id] < top) top = y[id];
      if (y[id] > bottom) bottom = y[id];
    }
    [this.left, this.top, this.right, this.bottom] = [left, top, right, bottom];
  }

  /** Lists the rest, and returns how many they are, and the length of all the long ones. */
  #setLongAside(scene: Scene, ids: Uint32Array): [number, number] {
    const { list, x, y, reach } = this.#own;
    // One far longer than all the others are spread would stretch the grid.
    const [shortest, longest] = [this.cellSide / 4, this.right - this.left + (this.bottom - this.top)];
    let [whole, length] = [0, 0];
    this.#long.length = 0;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] | 0;
      x[id] = scene.x[id];
      y[id] = scene.y[id];
      reach[id] = reachOf(scene, id);
      if (scene.swept) reach[id] += Math.abs(x[id] - scene.fromX[id]) + Math.abs(y[id] - scene.fromY[id]);
      const mayCut = reach[id] > shortest && reach[id] < longest;
      if (!mayCut || !isThin(bound(scene, id, volume))) {
        list[whole++] = id;
        continue;
      }
      this.#long.push(id);
      length += 2 * Math.max(volume.halfLength, volume.halfWidth);
      this.left = Math.min(this.left, volume.x - volume.extentAlong(1, 0));
      this.right = Math.max(this.right, volume.x + volume.extentAlong(1, 0));
      this.top = Math.min(this.top, volume.y - volume.extentAlong(0, 1));
      this.bottom = Math.max(this.bottom, volume.y + volume.extentAlong(0, 1));
    }
    return [whole, length];
  }

  #cut(scene: Scene, id: number, pieceLength: number, whole: number): void {
    const { halfLength, halfWidth, axisX, axisY } = bound(scene, id, volume);
    const [half, thickness, alongX, alongY] =
      halfLength > halfWidth ? [halfLength, halfWidth, axisX, axisY] : [halfWidth, halfLength, -axisY, axisX];
    const count = Math.ceil((2 * half) / Math.max(pieceLength, 2 * thickness));
    const { owners, firstPiece } = this;
    this.#reserve(firstPiece + owners.length + count, whole + owners.length + count);
    const { list, x, y, reach } = this.#own;
    const step = half / count;
    this.strips = withRoom(this.strips, STRIP * firstPiece);
    this.strips.set([alongX, alongY, thickness, 0], STRIP * id);
    for (let piece = 0; piece < count; piece++) {
      const index = firstPiece + owners.length;
      list[whole + owners.length] = index;
      x[index] = volume.x + alongX * step * (2 * piece + 1 - count);
      y[index] = volume.y + alongY * step * (2 * piece + 1 - count);
      reach[index] = Math.sqrt(step * step + thickness * thickness);
      owners.push(id);
    }
  }

  #reserve(limit: number, count: number): void {
    const own = this.#own;
    own.list = withRoom(own.list, count);
    own.x = withRoom(own.x, limit);
    own.y = withRoom(own.y, limit);
    own.reach = withRoom(own.reach, limit);
  }
}

function isThin({ halfLength, halfWidth }: Volume): boolean {
  return halfLength > THIN * halfWidth || halfWidth > THIN * halfLength;
}
