export function badInput(where: string, expected: string, got: unknown): Error {
  const message = `${where}: expected ${expected}, got ${show(got)}.`;
  return typeof got === "number" ? new RangeError(message) : new TypeError(message);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return isRecord(value) ? "an object" : String(value);
}

export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Refuses anything but an object with only `known` keys, so that a misspelt option is not ignored. */
export function checkOptions(where: string, options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw badInput(where, `an object with ${listOf(known)}`, options);
  for (const key of Object.keys(options as object)) {
    if (!known.includes(key)) throw badInput(where, `only ${listOf(known)}`, key);
  }
}

/** The choice that `name` spells, in any letter case. */
export function choose<Choice extends string>(where: string, name: unknown, choices: readonly Choice[]): Choice {
  const spelt = typeof name === "string" ? name.trim().toLowerCase() : undefined;
  const found = choices.find((choice) => choice.toLowerCase() === spelt);
  if (found === undefined) throw badInput(where, `one of ${listOf(choices)}`, name);
  return found;
}

function listOf(names: readonly string[]): string {
  return names.map(show).join(", ");
}
