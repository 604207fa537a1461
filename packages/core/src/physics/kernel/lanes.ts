// Four 32-bit floats at a time, and the memory that they are kept in, as JavaScript has them. The WebAssembly build
// swaps this file for `wasm/solver/lanes.ts`, where each is an instruction. An address counts bytes.
import type { Int } from "./machine.ts";

export type Lanes = readonly [number, number, number, number];

let singles = /* @__PURE__ */ new Float32Array(0);
let addresses = /* @__PURE__ */ new Int32Array(0);

/** Returns the address of a block, which takes the place of the last one. */
export function allocateLanes(bytes: Int): Int {
  singles = new Float32Array(bytes >> 2);
  addresses = new Int32Array(singles.buffer);
  return 0;
}

export function get(address: Int): number {
  return singles[address >> 2];
}

export function put(address: Int, value: number): void {
  singles[address >> 2] = value;
}

export function getAddress(address: Int): Int {
  return addresses[address >> 2];
}

export function putAddress(address: Int, value: Int): void {
  addresses[address >> 2] = value;
}

export function read(address: Int): Lanes {
  return [get(address), get(address + 4), get(address + 8), get(address + 12)];
}

export function write(address: Int, lanes: Lanes): void {
  for (let lane = 0; lane < 4; lane++) put(address + 4 * lane, lanes[lane]);
}

function rounded(a: number, b: number, c: number, d: number): Lanes {
  return [Math.fround(a), Math.fround(b), Math.fround(c), Math.fround(d)];
}

export function splat(value: number): Lanes {
  return rounded(value, value, value, value);
}

export function add(a: Lanes, b: Lanes): Lanes {
  return rounded(a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]);
}

export function sub(a: Lanes, b: Lanes): Lanes {
  return rounded(a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]);
}

export function mul(a: Lanes, b: Lanes): Lanes {
  return rounded(a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]);
}

export function div(a: Lanes, b: Lanes): Lanes {
  return rounded(a[0] / b[0], a[1] / b[1], a[2] / b[2], a[3] / b[3]);
}

export function sqrt(a: Lanes): Lanes {
  return rounded(Math.sqrt(a[0]), Math.sqrt(a[1]), Math.sqrt(a[2]), Math.sqrt(a[3]));
}

export function neg(a: Lanes): Lanes {
  return [-a[0], -a[1], -a[2], -a[3]];
}

/** Given NaN, these two return `a`. */
export function min(a: Lanes, b: Lanes): Lanes {
  return [b[0] < a[0] ? b[0] : a[0], b[1] < a[1] ? b[1] : a[1], b[2] < a[2] ? b[2] : a[2], b[3] < a[3] ? b[3] : a[3]];
}

export function max(a: Lanes, b: Lanes): Lanes {
  return [a[0] < b[0] ? b[0] : a[0], a[1] < b[1] ? b[1] : a[1], a[2] < b[2] ? b[2] : a[2], a[3] < b[3] ? b[3] : a[3]];
}

/** The first two lanes of each, in turn; then the last two. */
export function zipLow(a: Lanes, b: Lanes): Lanes {
  return [a[0], b[0], a[1], b[1]];
}

export function zipHigh(a: Lanes, b: Lanes): Lanes {
  return [a[2], b[2], a[3], b[3]];
}

/** The first half of each; then the second. */
export function joinLow(a: Lanes, b: Lanes): Lanes {
  return [a[0], a[1], b[0], b[1]];
}

export function joinHigh(a: Lanes, b: Lanes): Lanes {
  return [a[2], a[3], b[2], b[3]];
}
