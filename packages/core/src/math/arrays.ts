type NumberArray = Float64Array | Int32Array | Uint32Array | Uint8Array;

/**
 * `array` if it is long enough; otherwise a longer one with the same contents. It has room to
 * spare, so that a slowly rising count does not allocate every tick.
 */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (array.length >= length) return array;
  const Longer = array.constructor as new (length: number) => T;
  const longer = new Longer(length + (length >>> 2) + 16);
  longer.set(array);
  return longer;
}

/** Turns counts into running totals, in place. */
export function accumulate(counts: Int32Array, length: number): void {
  let total = 0;
  for (let i = 0; i < length; i++) {
    total += counts[i];
    counts[i] = total;
  }
}
