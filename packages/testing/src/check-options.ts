/** What every check takes. */
export interface CheckOptions {
  /** Makes the check repeat itself exactly. By default it is fast-check's global seed, or a new one each time. */
  readonly seed?: number;
  /** The folder that a failure's replay is saved in: `.carom` by default, or `false` not to save it. */
  readonly saveIn?: string | false;
}

/** For a check, which also takes the keys of `CheckOptions`. */
export function checkKeys(caller: string, options: object, known: readonly string[]): void {
  checkOnlyKeys(caller, options, [...known, "seed", "saveIn"]);
}

/** Refuses a misspelt option, which would otherwise leave something unchecked. */
export function checkOnlyKeys(caller: string, options: object, allowed: readonly string[]): void {
  for (const key of Object.keys(options)) {
    if (!allowed.includes(key)) throw new TypeError(`${caller}: expected only ${allowed.join(", ")}, got "${key}".`);
  }
}

export function checkCount(where: string, value: unknown): void {
  if (!Number.isSafeInteger(value) || (value as number) < 1) {
    throw new RangeError(`${where}: expected a whole number of at least 1, got ${value}.`);
  }
}

export function checkArbitrary(where: string, arbitrary: unknown): void {
  if (typeof (arbitrary as { generate?: unknown } | null)?.generate === "function") return;
  throw new TypeError(`${where}: expected a fast-check arbitrary, such as fc.constant(…), got a plain value.`);
}
