import type { Circles } from "../scenes/scene.ts";

/** Pairs of indices, either way round and in any order. */
export interface PairColumns {
  readonly length: number;
  readonly a: ArrayLike<number>;
  readonly b: ArrayLike<number>;
}

/** The job of one tick: list every touching pair. */
export type Tick = () => PairColumns;

export interface Contender {
  readonly name: string;
  /** Does whatever can be done once. */
  prepare(circles: Circles): Tick;
}
