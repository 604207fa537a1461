import { Archive } from "./archive.ts";
import type { Reading } from "./atlas.ts";
import { mix } from "./mix.ts";
import type { Places } from "./places.ts";
import { WALLS } from "./senses.ts";

/** A teleport counts as a step of this many squares. */
const LONGEST_STEP = 4;

/** The squares that the player has been in, among each set of walls. One's depth is the shortest way there that is known. */
export class Ground {
  /** To have stood in a square is new, even after a jump through it. */
  readonly afoot: Archive = new Archive();
  readonly aloft: Archive = new Archive();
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
    const square = this.#squareOf(row);
    this.depth = this.afoot.depthOf(square) ?? this.aloft.depthOf(square) ?? this.depth;
  }

  visit(reading: Reading, before: Float64Array): boolean {
    const { row, isAloft } = reading;
    const { x, y, width, height } = this.#places.influence;
    const [across, down] = [(row[x] - before[x]) / width, (row[y] - before[y]) / height];
    const step = Math.min(this.#parts * Math.sqrt(across * across + down * down), LONGEST_STEP);
    const archive = isAloft ? this.aloft : this.afoot;
    this.key = this.#squareOf(row);
    this.depth = Math.min(this.depth + (step || 0), archive.depthOf(this.key) ?? Number.POSITIVE_INFINITY);
    return archive.visit(this.key, reading, this.depth);
  }

  #squareOf(row: Float64Array): number {
    return mix(this.#places.spotOf(row, this.#parts), row[WALLS]);
  }
}
