import { messageOf } from "../checks/errors.ts";

const CHANGED = "the rules have changed since it was recorded, or are not deterministic.";

/** A replay did not play out as it was recorded. If a system threw where it had not before, that is the `cause`. */
export class DivergenceError extends Error {
  override readonly name = "DivergenceError";
  /** The last tick at which it is known to match; `undefined` if it differs from the start. */
  readonly matchedAt: number | undefined;
  /** The first tick at which it is known to differ. */
  readonly differsAt: number;

  /** `why` is a likelier reason than a change of the rules. */
  constructor(
    matchedAt: number | undefined,
    differsAt: number,
    options: { readonly cause?: unknown; readonly why?: string } = {},
  ) {
    const where = matchedAt === undefined ? "in setup, before tick 1" : `between ticks ${matchedAt} and ${differsAt}`;
    const threw = "cause" in options ? `tick ${differsAt} threw: ${messageOf(options.cause)}` : "";
    const reason = threw ? `: ${threw}` : options.why ? "." : `: ${CHANGED}`;
    super(`The replay diverged ${where}${reason}${options.why ? ` ${options.why}` : ""}`, options);
    this.matchedAt = matchedAt;
    this.differsAt = differsAt;
  }
}
