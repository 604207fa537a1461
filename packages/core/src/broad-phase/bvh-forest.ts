// A BVH that can be added to and removed from. New items make a small tree of their own, and two trees of like
// size become one, so each item is rebuilt only about log n times (Bentley and Saxe's logarithmic method).
import { BvhItems } from "./bvh-items.ts";
import { LazyBvh, type Probe } from "./lazy-bvh.ts";
import type { Volume } from "./volume.ts";

export class BvhForest {
  readonly #items = new BvhItems();
  /** The first `#count` are in use, largest first. */
  readonly #trees: LazyBvh[] = [];
  #count = 0;

  get isEmpty(): boolean {
    return this.#items.removed === this.#items.end;
  }

  /** Adds an item, or replaces it. One with no layers could never be found, and is left out. */
  set(id: number, volume: Volume, layer: number): void {
    this.#items.remove(id);
    // Here too, as no search may ever come.
    this.#dropRemoved();
    if (layer !== 0) this.#items.add(id, volume, layer);
  }

  delete(id: number): void {
    this.#items.remove(id);
  }

  clear(): void {
    this.#items.clear();
    this.#count = 0;
  }

  /** Adds the ids of the items that overlap the volume and have a layer in the mask. */
  collect(volume: Volume, mask: number, into: { push(id: number): unknown }): void {
    this.settle();
    for (let i = 0; i < this.#count; i++) this.#trees[i].collect(volume, mask, into);
  }

  search(probe: Probe): void {
    this.settle();
    for (let i = 0; i < this.#count; i++) this.#trees[i].search(probe);
  }

  /** Makes a tree of the new items. */
  settle(): void {
    const items = this.#items;
    this.#dropRemoved();
    let begin = this.#count === 0 ? 0 : this.#trees[this.#count - 1].end;
    if (begin === items.end) return;
    while (this.#count > 0 && begin - this.#trees[this.#count - 1].begin <= 2 * (items.end - begin)) {
      begin = this.#trees[--this.#count].begin;
    }
    items.compact(begin);
    if (begin === items.end) return;
    this.#trees[this.#count] ??= new LazyBvh(items);
    this.#trees[this.#count++].reset(begin, items.end);
  }

  /** Once half of all have been removed, it starts afresh. */
  #dropRemoved(): void {
    if (2 * this.#items.removed <= this.#items.end) return;
    this.#count = 0;
    this.#items.compact(0);
  }
}
