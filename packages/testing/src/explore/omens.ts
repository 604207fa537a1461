// Learns the signs that a game is over, so that the search need not wait out each ending: a value that only games which
// were over have had, such as no lives, or a fall to below anywhere that the player has been in control.
import type { Dice } from "./dice.ts";
import type { Grip } from "./influence.ts";
import { mix } from "./mix.ts";
import type { Places } from "./places.ts";

const MAX_OMENS = 100_000;
const LIVED = -1;

/** One way along an axis. */
interface Edge {
  readonly axis: "x" | "y";
  readonly way: number;
  /** How far that way the player has been in control. */
  reach: number;
  /** How often they have been carried on past that, and how often for good. */
  falls: number;
  dooms: number;
}

export class Omens {
  readonly #places: Places;
  readonly #dice: Dice;
  /** For each value of a feature, how many games have been over with it. */
  readonly #dooms = new Map<number, number>();
  readonly #edges: Edge[] = (["x", "y"] as const).flatMap((axis) =>
    [1, -1].map((way) => ({ axis, way, reach: Number.NEGATIVE_INFINITY, falls: 0, dooms: 0 })),
  );

  constructor(places: Places, dice: Dice) {
    this.#places = places;
    this.#dice = dice;
  }

  /** The inputs told, from here. */
  lived(row: Float64Array): void {
    for (const sign of this.#signsIn(row)) if (this.#dooms.size < MAX_OMENS) this.#dooms.set(sign, LIVED);
    for (const edge of this.#edges) edge.reach = Math.max(edge.reach, this.#along(edge, row));
  }

  /** They told nothing, from `start` to `row`. */
  carried(row: Float64Array, start: Float64Array, grip: Grip): void {
    for (const edge of this.#edges) if (edge.axis === grip && this.#isFalling(edge, row, start)) edge.falls++;
  }

  /** They told nothing for a long time, up to this row. */
  ended(row: Float64Array, before: Float64Array, grip: Grip): void {
    for (const edge of this.#edges) if (edge.axis === grip && this.#isFalling(edge, row, before)) edge.dooms++;
    for (const sign of grip === "none" ? this.#signsIn(row) : []) {
      const dooms = this.#dooms.get(sign) ?? 0;
      if (dooms !== LIVED && this.#dooms.size < MAX_OMENS) this.#dooms.set(sign, dooms + 1);
    }
  }

  /** An omen may be wrong, so now and then it is put to the test again. */
  looksOver(row: Float64Array, before: Float64Array): boolean {
    let dooms = 0;
    for (const edge of this.#edges) if (edge.dooms > dooms && this.#isFalling(edge, row, before)) dooms = edge.dooms;
    for (const { slot, role } of this.#places.features)
      if (role !== "busy") dooms = Math.max(dooms, this.#dooms.get(mix(slot, row[slot])) ?? 0);
    return dooms > 1 && this.#dice.below(dooms ** 3) > 0;
  }

  /** Whether it is worth going on from. */
  looksLively(row: Float64Array, before: Float64Array): boolean {
    for (const edge of this.#edges)
      if (edge.falls > 1 && this.#isFalling(edge, row, before) && this.#dice.below(edge.falls ** 2) > 0) return false;
    return !this.looksOver(row, before);
  }

  #signsIn(row: Float64Array): number[] {
    return this.#places.features.flatMap(({ slot, role }) => (role === "busy" ? [] : mix(slot, row[slot])));
  }

  #isFalling(edge: Edge, row: Float64Array, before: Float64Array): boolean {
    return this.#along(edge, row) > Math.max(edge.reach, this.#along(edge, before));
  }

  #along({ axis, way }: Edge, row: Float64Array): number {
    return way * row[this.#places.influence[axis]];
  }
}
