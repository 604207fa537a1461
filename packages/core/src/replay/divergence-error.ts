/** A replay did not play out as it was recorded. */
export class DivergenceError extends Error {
  override readonly name = "DivergenceError";
  /** The last tick at which it is known to match; `undefined` if it differs from the start. */
  readonly matchedAt: number | undefined;
  /** The first tick at which it is known to differ. */
  readonly differsAt: number;

  constructor(matchedAt: number | undefined, differsAt: number) {
    const where = matchedAt === undefined ? "in setup, before tick 1" : `between ticks ${matchedAt} and ${differsAt}`;
    super(`The replay diverged ${where}: the rules have changed since it was recorded, or are not deterministic.`);
    this.matchedAt = matchedAt;
    this.differsAt = differsAt;
  }
}
