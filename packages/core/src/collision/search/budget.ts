// All in pair tests. The total for each circle is about where the tree becomes the quicker way.
const ADVANCE_PER_CIRCLE = 12;
const EARNED_PER_CIRCLE = 40;
const EARNED_PER_CONTACT = 24;
/** A small scene is over before the tree would be built. */
const ALWAYS_ALLOWED = 2048;

/**
 * How much work the grids may do. Most of it is earned as they go, so on a layout that defeats them
 * throughout they stop early, and where there really are many contacts they carry on.
 */
export class Budget {
  /** Pair tests, and other work at what it costs in pair tests. */
  spent = 0;
  /** How far the scans have come: most circles make about one job. */
  jobs = 0;
  readonly #circles: number;

  constructor(circles: number) {
    this.#circles = circles;
  }

  isBlown(contacts: number): boolean {
    const advance = ALWAYS_ALLOWED + this.#circles * ADVANCE_PER_CIRCLE;
    const earned = Math.min(this.jobs, this.#circles) * EARNED_PER_CIRCLE + contacts * EARNED_PER_CONTACT;
    return this.spent > advance + earned;
  }
}
