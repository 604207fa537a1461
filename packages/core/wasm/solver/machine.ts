// Numbers, memory and calls to the host, as WebAssembly has them. `physics/kernel/machine.ts` says what each does.

export type Int = i32;
export type Ints = StaticArray<i32>;
export type Floats = StaticArray<f64>;
export type Slots<T> = StaticArray<T>;

export declare function loadScenery(): void;
export declare function findExit(x: f64, y: f64, room: f64): void;
export declare function refusePair(id: Int): void;

export function resetMemory(): void {
  heap.reset();
}

export function memoryInUse(): f64 {
  return <f64>heap.alloc(0);
}

export function ints(length: Int): Ints {
  const start = heap.alloc(4 * length);
  memory.fill(start, 0, 4 * length);
  return changetype<Ints>(start);
}

export function floats(length: Int): Floats {
  if (length >= 1 << 27) unreachable();
  return changetype<Floats>(heap.alloc(8 * length));
}

export function slots<T>(length: Int): Slots<T> {
  return changetype<Slots<T>>(ints(length));
}

export function firstDifference(fresh: Floats, known: Floats, offset: Int, begin: Int, end: Int): Int {
  let a = changetype<usize>(fresh) + 8 * begin;
  let b = changetype<usize>(known) + 8 * (offset + begin);
  for (; begin + 8 <= end; begin += 8, a += 64, b += 64) {
    const first = v128.or(v128.xor(v128.load(a), v128.load(b)), v128.xor(v128.load(a, 16), v128.load(b, 16)));
    const second = v128.or(v128.xor(v128.load(a, 32), v128.load(b, 32)), v128.xor(v128.load(a, 48), v128.load(b, 48)));
    if (v128.any_true(v128.or(first, second))) break;
  }
  for (; begin < end && load<i64>(a) === load<i64>(b); a += 8, b += 8) begin++;
  return begin;
}

// @inline
export function truncate(value: f64): Int {
  return <i32>value;
}

// @inline
export function times(a: Int, b: Int): Int {
  return a * b;
}

// @inline
export function highestBit(bits: Int): Int {
  return 31 - clz(bits);
}

// @inline
export function lowestBit(bits: Int): Int {
  return ctz(bits);
}

// @inline
export function highWord(value: f64): Int {
  return <i32>(reinterpret<i64>(value) >> 32);
}

// @inline
export function lowWord(value: f64): Int {
  return <i32>reinterpret<i64>(value);
}

// @inline
export function lesser(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

// @inline
export function greater(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}
