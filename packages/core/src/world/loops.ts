// The `for…of` loops over selections that are under way. A loop does not ask whether each entity still belongs: it is told
// when one that is yet to come leaves, and notes a gap there. That keeps any call or inner loop out of `next`, with either of
// which V8 makes the user's own loop half as fast.
import { type Entity, NONE } from "./entity.ts";
import type { Selection } from "./selection.ts";

const NO_GAPS = /* @__PURE__ */ new Int32Array(1);

export class Loops {
  readonly #open: Loop[] = [];

  open(selection: Selection): Loop {
    const open = this.#open;
    while (open.length > 0 && open[open.length - 1].isOver) open.pop();
    const loop = new Loop(selection);
    open.push(loop);
    return loop;
  }

  /** After an entity has been despawned, or its components have changed. */
  reconsider(entity: Entity): void {
    const open = this.#open;
    let kept = 0;
    for (let i = 0; i < open.length; i++) {
      if (open[i].isOver) continue;
      open[i].reconsider(entity);
      open[kept++] = open[i];
    }
    while (open.length > kept) open.pop();
  }

  /** After a jump, no entity is the one that was selected. */
  endAll(): void {
    for (const loop of this.#open.splice(0)) loop.return();
  }
}

class Loop implements IterableIterator<Entity> {
  readonly #selection: Selection;
  #index = 0;
  /** By index, 0 for one that belongs. The first and the last of a run of others have its length, and the rest are above 0. */
  #gaps: Int32Array = NO_GAPS;
  /** No gap begins after this. Index 0 always counts, since a branch that has never run slows a loop as a call does. */
  #lastGap = 0;

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  get isOver(): boolean {
    return this.#index >= this.#selection.length;
  }

  next(): IteratorResult<Entity> {
    const selection = this.#selection;
    let index = this.#index;
    if (index <= this.#lastGap) index += this.#gaps[index];
    this.#index = index + 1;
    const done = index >= selection.length;
    return { done, value: done ? NONE : selection[index] } as IteratorResult<Entity>;
  }

  return(): IteratorResult<Entity> {
    this.#index = this.#selection.length;
    return { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }

  reconsider(entity: Entity): void {
    const selection = this.#selection;
    let low = this.#index;
    if (entity < selection[low]) return;
    for (let high = selection.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (selection[middle] < entity) low = middle + 1;
      else high = middle;
    }
    if (selection[low] === entity) this.reconsiderAt(low);
  }

  /** The index must be yet to come. */
  reconsiderAt(index: number): void {
    const isGap = index <= this.#lastGap && this.#gaps[index] > 0;
    if (this.#selection.stillHolds(this.#selection[index]) !== isGap) return;
    if (isGap) this.#splitGap(index);
    else this.#addGap(index);
  }

  #addGap(index: number): void {
    if (this.#gaps === NO_GAPS) this.#gaps = new Int32Array(this.#selection.length + 1);
    const gaps = this.#gaps;
    const before = index > this.#index ? gaps[index - 1] : 0;
    const after = gaps[index + 1];
    gaps[index] = gaps[index - before] = gaps[index + after] = before + 1 + after;
    this.#lastGap = Math.max(this.#lastGap, index);
  }

  #splitGap(index: number): void {
    const gaps = this.#gaps;
    let first = index;
    while (first > this.#index && gaps[first - 1] > 0) first--;
    const last = first + gaps[first] - 1;
    gaps[index] = 0;
    if (first < index) gaps[first] = gaps[index - 1] = index - first;
    if (last > index) gaps[last] = gaps[index + 1] = last - index;
  }
}
