// Four 32-bit floats at a time, in SIMD. `physics/kernel/lanes.ts` says what each of these does.
import type { Int } from "./machine.ts";

export type Lanes = v128;

export function allocateLanes(bytes: Int): Int {
  return <i32>((heap.alloc(bytes + 64) + 63) & ~63);
}

// @inline
export function get(address: Int): f64 {
  return <f64>load<f32>(address);
}

// @inline
export function put(address: Int, value: f64): void {
  store<f32>(address, <f32>value);
}

// @inline
export function getAddress(address: Int): Int {
  return load<i32>(address);
}

// @inline
export function putAddress(address: Int, value: Int): void {
  store<i32>(address, value);
}

// @inline
export function read(address: Int): Lanes {
  return v128.load(address);
}

// @inline
export function write(address: Int, lanes: Lanes): void {
  v128.store(address, lanes);
}

// @inline
export function splat(value: f64): Lanes {
  return f32x4.splat(<f32>value);
}

// @inline
export function add(a: Lanes, b: Lanes): Lanes {
  return f32x4.add(a, b);
}

// @inline
export function sub(a: Lanes, b: Lanes): Lanes {
  return f32x4.sub(a, b);
}

// @inline
export function mul(a: Lanes, b: Lanes): Lanes {
  return f32x4.mul(a, b);
}

// @inline
export function div(a: Lanes, b: Lanes): Lanes {
  return f32x4.div(a, b);
}

// @inline
export function min(a: Lanes, b: Lanes): Lanes {
  return f32x4.pmin(a, b);
}

// @inline
export function max(a: Lanes, b: Lanes): Lanes {
  return f32x4.pmax(a, b);
}

// @inline
export function sqrt(a: Lanes): Lanes {
  return f32x4.sqrt(a);
}

// @inline
export function neg(a: Lanes): Lanes {
  return f32x4.neg(a);
}

// @inline
export function zipLow(a: Lanes, b: Lanes): Lanes {
  return f32x4.shuffle(a, b, 0, 4, 1, 5);
}

// @inline
export function zipHigh(a: Lanes, b: Lanes): Lanes {
  return f32x4.shuffle(a, b, 2, 6, 3, 7);
}

// @inline
export function joinLow(a: Lanes, b: Lanes): Lanes {
  return f32x4.shuffle(a, b, 0, 1, 4, 5);
}

// @inline
export function joinHigh(a: Lanes, b: Lanes): Lanes {
  return f32x4.shuffle(a, b, 2, 3, 6, 7);
}
