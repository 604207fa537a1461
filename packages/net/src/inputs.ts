// Both ends keep inputs as plain JSON data that nothing changes, so they share them freely. A game gets copies.

/** One tick's inputs, by seat. */
export type Row = readonly unknown[];

/** Unlike `structuredClone`, it never lets two places share an object, which host and client might not agree on. */
export function copyInput<Input>(input: Input): Input {
  if (typeof input !== "object" || input === null) return input;
  if (Array.isArray(input)) return input.map(copyInput) as Input;
  const copy = { ...input };
  for (const key in copy) copy[key] = copyInput(copy[key]);
  return copy;
}

/** Whether no rule could tell them apart: the order of keys counts, and so does the sign of a zero. */
export function sameInput(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!sameShape(a, b)) return false;
  const [one, other] = [a, b] as Record<string, unknown>[];
  for (const key in one) if (!sameInput(one[key], other[key])) return false;
  return true;
}

/** Two arrays of one length, or two objects with the same keys in the same order. */
export function sameShape(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return (
    Array.isArray(a) === Array.isArray(b) && keys.length === others.length && keys.every((key, i) => key === others[i])
  );
}
