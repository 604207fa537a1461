// Chris Doty-Humphrey's "small fast counting" generator, sfc32. It needs only 32-bit integer
// operations, which every JavaScript engine does alike, and its whole state is four words.

export type GeneratorState = Int32Array;

/** Rounds that are thrown away, so that seeds which differ in one bit give unrelated numbers. */
const WARM_UP = 16;

/** A seed counts by its text, so 7 and the "7" of a link are one seed. */
export function seedGenerator(seed: number | string): GeneratorState {
  const state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);
  const text = String(seed);
  for (let i = 0; i < text.length; i++) {
    state[0] ^= Math.imul(text.charCodeAt(i), 0x9e3779b1);
    nextWord(state);
    nextWord(state);
  }
  for (let i = 0; i < WARM_UP; i++) nextWord(state);
  return state;
}

/** 32 random bits, unsigned. */
export function nextWord(state: GeneratorState): number {
  const a = state[0];
  const b = state[1];
  const c = state[2];
  const word = (a + b + state[3]++) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = c + (c << 3);
  state[2] = ((c << 21) | (c >>> 11)) + word;
  return word >>> 0;
}

/** How many values `nextWhole` has: 2^53. */
export const WHOLE_VALUES = 0x20000000000000;

/** 53 random bits: as many as a float holds. */
export function nextWhole(state: GeneratorState): number {
  return (nextWord(state) >>> 11) * 0x100000000 + nextWord(state);
}
