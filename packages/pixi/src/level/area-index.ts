// Finds which of a fixed list of boxes are in an area, at a cost that follows the area and not the list.
import type { Bounds } from "carom";

/** A box over more buckets than this is tested for every area. */
const MOST_BUCKETS = 64;

export class AreaIndex {
  readonly #boxes: readonly (Bounds | undefined)[];
  readonly #side: number;
  readonly #buckets = new Map<number, number[]>();
  readonly #large: number[] = [];

  /** `side` is that of a bucket. */
  constructor(boxes: readonly (Bounds | undefined)[], side: number) {
    this.#boxes = boxes;
    this.#side = side;
    for (const [index, box] of boxes.entries()) {
      const keys = box ? this.#keysOf(box, MOST_BUCKETS) : [];
      if (!keys) this.#large.push(index);
      for (const key of keys ?? []) {
        if (!this.#buckets.has(key)) this.#buckets.set(key, []);
        this.#buckets.get(key)?.push(index);
      }
    }
  }

  /** Their places in the list, in order. */
  within(area: Bounds): number[] {
    const keys = this.#keysOf(area, this.#boxes.length);
    const near = keys
      ? new Set([...this.#large, ...keys.flatMap((key) => this.#buckets.get(key) ?? [])])
      : this.#boxes.keys();
    return [...near].filter((index) => overlap(this.#boxes[index], area)).sort((a, b) => a - b);
  }

  /** None if there would be more than `most`. Buckets that are far apart may share a key. */
  #keysOf({ x, y, width, height }: Bounds, most: number): number[] | undefined {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) => Math.floor(edge / this.#side));
    if ((right - left + 1) * (bottom - top + 1) > most) return undefined;
    const keys: number[] = [];
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) keys.push((row << 15) + column);
    return keys;
  }
}

function overlap(a: Bounds | undefined, b: Bounds): boolean {
  return (
    a !== undefined && a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
  );
}
