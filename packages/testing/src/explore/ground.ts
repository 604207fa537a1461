import { Archive } from "./archive.ts";
import { mix } from "./mix.ts";
import type { Places } from "./places.ts";
import { WALLS } from "./senses.ts";
import type { Trail } from "./walker.ts";

/** A teleport counts as a step of this many squares. */
const LONGEST_STEP = 4;

/** The squares that the player has been in, among each set of walls. One's depth is the shortest way there that is known. */
export class Ground {
  readonly archive: Archive = new Archive();
  /** Of the last visit. */
  key = 0;
  depth = 0;
  readonly #places: Places;
  readonly #parts: number;

  /** There are so many `parts` to a place's side. */
  constructor(places: Places, parts: number) {
    this.#places = places;
    this.#parts = parts;
  }

  setOut(row: Float64Array): void {
    this.depth = this.#depthOf(this.#squareOf(row)) ?? this.depth;
  }

  /** To have stood in a square is new, even after a jump through it. That is one that comes with other `visits`. */
  visit(row: Float64Array, before: Float64Array, trail: Trail, visits: number): boolean {
    const { x, y, width, height } = this.#places.influence;
    const [across, down] = [(row[x] - before[x]) / width, (row[y] - before[y]) / height];
    const step = Math.min(this.#parts * Math.sqrt(across * across + down * down), LONGEST_STEP);
    const square = this.#squareOf(row);
    this.depth = Math.min(this.depth + (step || 0), this.#depthOf(square) ?? Number.POSITIVE_INFINITY);
    this.key = square ^ Number(visits > 1);
    return this.archive.visit(this.key, trail, visits, this.depth);
  }

  #squareOf(row: Float64Array): number {
    return mix(this.#places.spotOf(row, this.#parts), row[WALLS]);
  }

  #depthOf(square: number): number | undefined {
    return this.archive.depthOf(square) ?? this.archive.depthOf(square ^ 1);
  }
}
