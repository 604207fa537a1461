import type { Circles } from "../scenes/scene.ts";

/** Pairs of indices, either way round and in any order. */
export interface PairColumns {
  readonly length: number;
  readonly a: ArrayLike<number>;
  readonly b: ArrayLike<number>;
}

export interface Tick {
  /** The job of one tick: find every touching pair. One that keeps them in a form of its own lists them off the clock. */
  (): PairColumns | (() => PairColumns);
  readonly free?: () => void;
}

export interface Contender<Columns = Circles> {
  readonly name: string;
  /** It has a test of its own, so its pairs may differ from the exact ones; and it cannot sweep. */
  readonly engine?: boolean;
  /** It keeps its own copy of the scene in step, so it must run in every round. */
  readonly movesItself?: boolean;
  /** Does whatever can be done once. */
  prepare(columns: Columns): Tick;
}

/** The output list that the peers share. They are not asked to sort. */
export class PairList implements PairColumns {
  a: Uint32Array = new Uint32Array(1024);
  b: Uint32Array = new Uint32Array(1024);
  length = 0;

  push(i: number, j: number): void {
    if (this.length === this.a.length) {
      this.a = doubled(this.a);
      this.b = doubled(this.b);
    }
    this.a[this.length] = i;
    this.b[this.length++] = j;
  }
}

function doubled(array: Uint32Array): Uint32Array {
  const longer = new Uint32Array(array.length * 2);
  longer.set(array);
  return longer;
}

const KEY_BASE = 2 ** 26;

/** One number for a pair, whichever way round. */
export function keyOf(i: number, j: number): number {
  return Math.min(i, j) * KEY_BASE + Math.max(i, j);
}

export function pairOf(key: number): [number, number] {
  return [Math.floor(key / KEY_BASE), key % KEY_BASE];
}
