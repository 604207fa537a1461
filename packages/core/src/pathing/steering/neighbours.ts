// A small spatial hash. The engine's own search would add its WebAssembly to the bundle of every game that chases.
import type { Filters, Scene } from "../../broad-phase/scene.ts";
import { withRoom } from "../../math/arrays.ts";
import { IdList } from "../../math/id-list.ts";
import type { Crowd } from "./crowd.ts";

export const END = -1;
/** Two are close within this many times the sum of their sizes. */
const CLOSE = 1.05;
/** The fields of an entry: a member in one cell. */
const MEMBER = 0;
const COLUMN = 1;
const ROW = 2;
const NEXT = 3;

/** For each member of a crowd, a linked list of its neighbours. */
export class Neighbours {
  /** By member, its first link, or `END`. */
  first: Int32Array = new Int32Array(0);
  /** By member, 1 if it is close against another. */
  isHemmed: Uint8Array = new Uint8Array(0);
  /** By link. */
  readonly next: IdList = new IdList();
  readonly other: IdList = new IdList();
  readonly #crowd: Crowd;
  readonly #entries = new IdList();
  #buckets: Int32Array = new Int32Array(0);
  /** By member, the last one that it was compared with, as two may share several cells. */
  #seenBy: Int32Array = new Int32Array(0);

  constructor(crowd: Crowd) {
    this.#crowd = crowd;
  }

  find(scene: Scene): void {
    const { x, y } = scene;
    const { members, reach } = this.#crowd;
    const shift = Math.clz32(4 * members.length);
    this.#buckets = withRoom(this.#buckets, 1 << (32 - shift)).fill(END, 0, 1 << (32 - shift));
    this.first = withRoom(this.first, reach.length);
    this.isHemmed = withRoom(this.isHemmed, reach.length);
    this.#seenBy = withRoom(this.#seenBy, reach.length);
    this.#entries.length = this.next.length = this.other.length = 0;
    const perCell = 1 / this.#cellSize(scene);
    for (let i = 0; i < members.length; i++) {
      const member = members.ids[i];
      this.first[member] = END;
      this.isHemmed[member] = 0;
      this.#seenBy[member] = member;
      const right = Math.floor((x[member] + reach[member]) * perCell);
      const bottom = Math.floor((y[member] + reach[member]) * perCell);
      for (let row = Math.floor((y[member] - reach[member]) * perCell); row <= bottom; row++) {
        for (let column = Math.floor((x[member] - reach[member]) * perCell); column <= right; column++) {
          const bucket = (Math.imul(column, 0xc13fa9a9) + Math.imul(row, 0x91e10da5)) >>> shift;
          this.#enter(scene, member, column | 0, row | 0, bucket);
        }
      }
    }
  }

  /** By the root mean square, members cover a few cells each on average, whatever their sizes. */
  #cellSize({ x, y }: Scene): number {
    const { members, reach } = this.#crowd;
    let squares = 0;
    let farthest = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members.ids[i];
      squares += reach[member] * reach[member];
      farthest = Math.max(farthest, Math.abs(x[member]), Math.abs(y[member]));
    }
    // Columns and rows must fit in 32 bits.
    return Math.max(3 * Math.sqrt(squares / members.length), farthest * 1e-9, 1e-100);
  }

  #enter(scene: Scene, member: number, column: number, row: number, bucket: number): void {
    const entries = this.#entries;
    const { ids } = entries;
    for (let at = this.#buckets[bucket]; at !== END; at = ids[at + NEXT]) {
      const other = ids[at + MEMBER];
      if (ids[at + COLUMN] !== column || ids[at + ROW] !== row || this.#seenBy[other] === member) continue;
      this.#seenBy[other] = member;
      this.#linkIfNear(scene, member, other);
    }
    const at = entries.length;
    entries.push(member);
    entries.push(column);
    entries.push(row);
    entries.push(this.#buckets[bucket]);
    this.#buckets[bucket] = at;
  }

  #linkIfNear(scene: Scene, a: number, b: number): void {
    const dx = scene.x[a] - scene.x[b];
    const dy = scene.y[a] - scene.y[b];
    const reach = this.#crowd.reach[a] + this.#crowd.reach[b];
    if (dx * dx + dy * dy > reach * reach || !canMeet(scene, a, b)) return;
    const close = (this.#crowd.size[a] + this.#crowd.size[b]) * CLOSE;
    if (dx * dx + dy * dy < close * close) this.isHemmed[a] = this.isHemmed[b] = 1;
    this.#link(a, b);
    this.#link(b, a);
  }

  #link(from: number, to: number): void {
    this.next.push(this.first[from]);
    this.first[from] = this.other.length;
    this.other.push(to);
  }
}

export function canMeet({ filters }: Scene, a: number, b: number): boolean {
  const { layer, mask } = filters as Filters;
  return (layer[a] & mask[b]) !== 0 && (layer[b] & mask[a]) !== 0;
}
