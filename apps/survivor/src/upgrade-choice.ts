import { TICK_RATE } from "./rules/index.ts";

/** In ticks: how long a player takes to notice that the level is over, and to stop. */
export const SETTLING = 0.6 * TICK_RATE;

const MOVES: Partial<Record<string, number>> = { "run.up": -1, "run.left": -1, "run.down": 1, "run.right": 1 };
const PLACES: Partial<Record<string, number>> = { first: 0, second: 1, third: 2 };

/**
 * Turns presses into a choice among upgrades. A level ends with the player steering and dashing, so nothing counts at
 * first, nothing is highlighted until they move to it, and a dash confirms only after a pause in the dashing.
 */
export class UpgradeChoice {
  highlighted: number | undefined;
  readonly #count: number;
  #age = 0;
  #lastDash = 0;

  constructor(count: number) {
    this.#count = count;
  }

  get isOpen(): boolean {
    return this.#age > SETTLING;
  }

  /** Call it once for each tick's time. Returns the place that was chosen, if one was. */
  take(presses: readonly string[]): number | undefined {
    const isCalm = ++this.#age - this.#lastDash > SETTLING;
    if (presses.includes("dash")) this.#lastDash = this.#age;
    for (const press of this.isOpen ? presses : []) {
      const move = MOVES[press];
      if (move) this.highlighted = ((this.highlighted ?? (move > 0 ? -1 : 0)) + move + this.#count) % this.#count;
      const place = press === "confirm" || (press === "dash" && isCalm) ? this.highlighted : PLACES[press];
      if (place !== undefined && place < this.#count) return place;
    }
    return undefined;
  }
}
