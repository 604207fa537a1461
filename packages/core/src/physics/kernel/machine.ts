// Numbers, memory and calls to the host, as JavaScript has them. The WebAssembly build swaps this file for
// `wasm/solver/machine.ts`.

/** A 32-bit integer. Only WebAssembly can tell it from a `number`. */
export type Int = number;
export type Ints = Int32Array;
export type Floats = Float64Array;
export type Slots<T> = T[];

/** What the kernel asks of whoever runs it. */
export interface Host {
  /** Adds the statics and walls that the kernel does not have yet, in the box that `wanted` gives. */
  loadScenery(): void;
  /** If this point is within a grid's walls, gives `setExit` the nearest place that has this much room. */
  findExit(x: number, y: number, room: number): void;
  /** Throws, as a body would have a pair past `MOST_PAIRS`. */
  refusePair(id: Int): void;
}

let host: Host;
let used = 0;

export function setHost(next: Host): void {
  host = next;
}

export function loadScenery(): void {
  host.loadScenery();
}

export function findExit(x: number, y: number, room: number): void {
  host.findExit(x, y, room);
}

export function refusePair(id: Int): void {
  host.refusePair(id);
}

/** Frees every array and object. */
export function resetMemory(): void {
  used = 0;
}

/** About how many bytes have been taken since then. */
export function memoryInUse(): number {
  return used;
}

/** Of zeros. */
export function ints(length: Int): Ints {
  used += 4 * length;
  return new Int32Array(length);
}

/** Uninitialised. */
export function floats(length: Int): Floats {
  used += 8 * length;
  return new Float64Array(length);
}

/** Of nulls. */
export function slots<T>(length: Int): Slots<T> {
  used += 4 * length;
  return new Array(length).fill(null);
}

/** The first index from `begin` at which `fresh` differs from what is `offset` further on in `known`; or `end`. */
export function firstDifference(fresh: Floats, known: Floats, offset: Int, begin: Int, end: Int): Int {
  while (begin < end && Object.is(fresh[begin], known[offset + begin])) begin++;
  return begin;
}

/** The value must be within ±2^31. */
export function truncate(value: number): Int {
  return value | 0;
}

/** Modulo 2^32. */
export function times(a: Int, b: Int): Int {
  return Math.imul(a, b);
}

/** The place of the highest bit that is set, or −1. */
export function highestBit(bits: Int): Int {
  return 31 - Math.clz32(bits);
}

/** Of a number that is not 0. */
export function lowestBit(bits: Int): Int {
  return highestBit(bits & -bits);
}

const word = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The half of a float's bits that has its sign and exponent. */
export function highWord(value: number): Int {
  word.setFloat64(0, value);
  return word.getInt32(0);
}

export function lowWord(value: number): Int {
  word.setFloat64(0, value);
  return word.getInt32(4);
}

/** Unlike `Math.min` and `Math.max`, these are one instruction. Given NaN, they return `a`. */
export function lesser(a: number, b: number): number {
  return b < a ? b : a;
}

export function greater(a: number, b: number): number {
  return a < b ? b : a;
}
