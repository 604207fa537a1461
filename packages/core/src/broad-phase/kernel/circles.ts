import type { Floats, Int, Ints } from "./machine.ts";

/** A scene, in the kernel's own memory: columns indexed by id, and the ids that take part. */
export class Circles {
  readonly count: Int;
  /** Ascending. */
  readonly ids: Ints;
  readonly x: Floats;
  readonly y: Floats;
  readonly radius: Floats;
  /** The same arrays as `x` and `y` when not swept. */
  fromX: Floats;
  fromY: Floats;
  swept: boolean = false;
  /** Not to be read unless `filtered`. */
  layer: Ints;
  mask: Ints;
  filtered: boolean = false;
  /** The circles only bound shapes, which the mid-phase judges. */
  sifted: boolean = false;

  constructor(count: Int, ids: Ints, x: Floats, y: Floats, radius: Floats) {
    this.count = count;
    this.ids = ids;
    this.x = x;
    this.y = y;
    this.radius = radius;
    this.fromX = x;
    this.fromY = y;
    this.layer = ids;
    this.mask = ids;
  }
}

/** The collision filter: each circle's layer must share a bit with the other's mask. */
export function filtersMeet(layerA: Int, maskA: Int, layerB: Int, maskB: Int): boolean {
  return (layerA & maskB) !== 0 && (layerB & maskA) !== 0;
}

/** An upper bound on the distances whose squares underflow to zero, and which therefore count as touching. */
export const UNDERFLOW: number = 1e-150;

/** Whatever a game's own limit is. */
export const MOST_CONTACTS: Int = 30_000_000;
