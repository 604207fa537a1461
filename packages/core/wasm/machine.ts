// Numbers and memory, as WebAssembly has them: an array is only an address, and no access is checked.
// `kernel/machine.ts` says what each of these does.

export type Int = i32;
export type Ints = StaticArray<i32>;
export type Floats = StaticArray<f64>;
export type Singles = StaticArray<f32>;

export declare function sift(firsts: Ints, seconds: Ints, verdicts: Ints, count: Int): void;

const PAGE: u64 = 65536;
/** Room for the objects that follow an array. Without it, the allocator would double the memory. */
const HEADROOM: u64 = 2 * PAGE;
/** Adding this leaves the nearest whole number in a float's low bits. */
export const ROUNDER: f64 = 6755399441055744.0;

export function resetMemory(): void {
  heap.reset();
}

export function memoryInUse(): f64 {
  return <f64>heap.alloc(0);
}

/** Traps if the memory cannot grow. */
function allocate(bytes: u64): usize {
  const pages = <i32>((<u64>heap.alloc(0) + bytes + HEADROOM) / PAGE) + 1 - memory.size();
  if (pages > 0 && memory.grow(pages) < 0) unreachable();
  return heap.alloc(<usize>bytes);
}

export function ints(length: Int): Ints {
  return changetype<Ints>(allocate(<u64>length * 4));
}

export function floats(length: Int): Floats {
  return changetype<Floats>(allocate(<u64>length * 8));
}

export function singles(length: Int): Singles {
  return changetype<Singles>(ints(length));
}

// @inline
export function single(value: f64): f32 {
  return <f32>value;
}

// @inline
export function magnitude(value: f32): f32 {
  return abs(value);
}

export function addressOf(array: Ints, index: Int): usize {
  return changetype<usize>(array) + ((<usize>index) << 2);
}

export function clearInts(array: Ints, begin: Int, end: Int): void {
  memory.fill(addressOf(array, begin), 0, (<usize>(end - begin)) << 2);
}

export function copyInts(from: Ints, begin: Int, to: Ints, at: Int, length: Int): void {
  // `memory.copy` is a call out of WebAssembly, which a few numbers do not pay for.
  if (length > 32) memory.copy(addressOf(to, at), addressOf(from, begin), (<usize>length) << 2);
  else for (let i = 0; i < length; i++) to[at + i] = from[begin + i];
}

export function copyFloats(from: Floats, to: Floats, length: Int): void {
  memory.copy(changetype<usize>(to), changetype<usize>(from), (<usize>length) << 3);
}

export function toInt(value: f64): Int {
  return <i32>reinterpret<i64>(value + ROUNDER);
}

export function times(a: Int, b: Int): Int {
  return a * b;
}

export function bitLength(value: Int): Int {
  return 32 - clz(value);
}

export function bit(condition: bool): Int {
  return <i32>condition;
}

export function higher(a: Int, b: Int): Int {
  return max(a, b);
}

// @inline
export function lesser(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}
