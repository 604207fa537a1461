import { badInput, checkChoice, checkOptions } from "../../core/src/internal.ts";

/** What every check takes. */
export interface CheckOptions {
  /** Makes the check repeat itself exactly. By default it is fast-check's global seed, or a new one each time. */
  readonly seed?: number;
  /** The folder that a failure's replay is saved in: `.carom` by default, or `false` not to save it. */
  readonly saveIn?: string | false;
}

/** For a check, which also takes the keys of `CheckOptions`. */
export function checkKeys(caller: string, options: CheckOptions, known: readonly string[]): void {
  checkOptions(caller, options, [...known, "seed", "saveIn"]);
  const { saveIn = false } = options;
  if (saveIn !== false && typeof saveIn !== "string") throw badInput(`${caller}: saveIn`, "a folder, or false", saveIn);
}

/** Those of these options that are given must be booleans: "false" would count as true. */
export function checkSwitches<Options>(
  caller: string,
  options: Options,
  keys: readonly (keyof Options & string)[],
): void {
  for (const key of keys) if (options[key] !== undefined) checkChoice(`${caller}: ${key}`, options[key], [true, false]);
}

export function checkCount(where: string, value: unknown, min = 1): void {
  if (!Number.isSafeInteger(value) || (value as number) < min)
    throw badInput(where, `a whole number of at least ${min}`, value);
}

export function checkArbitrary(where: string, arbitrary: unknown): void {
  if (typeof (arbitrary as { generate?: unknown } | null)?.generate === "function") return;
  throw badInput(where, "a fast-check arbitrary, such as fc.constant(…)", arbitrary);
}
