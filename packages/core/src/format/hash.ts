/**
 * A 64-bit hash, as two words. It guards against accidents, not forgers. Every step can be undone,
 * so a change to any one word of the input always changes the result. Stored data depends on it.
 */
export function hashBytes(view: DataView, begin: number, end: number): readonly [number, number] {
  let a = 0x243f6a88 ^ (end - begin);
  let b = 0x13198a2e;
  let at = begin;
  for (; at + 8 <= end; at += 8) {
    const low = view.getInt32(at, true);
    const high = view.getInt32(at + 4, true);
    a = (stir(a ^ low, 0x9e3779b1) + b) | 0;
    b = stir(b ^ high, 0x85ebca77) ^ a;
  }
  // The last few bytes, then rounds of nothing, so that they too reach every bit.
  for (; at < end + 4; at++) {
    a = (stir(a ^ (at < end ? view.getUint8(at) : 0), 0x9e3779b1) + b) | 0;
    b = stir(b, 0x85ebca77) ^ a;
  }
  return [a >>> 0, b >>> 0];
}

function stir(word: number, odd: number): number {
  const product = Math.imul(word, odd);
  return product ^ (product >>> 15);
}
