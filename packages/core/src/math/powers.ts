// `Math.exp`, `log`, `pow` and `hypot` differ from one JavaScript engine to the next. These use only + - * / and the
// square root, which do not. A power magnifies its logarithm's error, so that is carried as the sum of two floats.

/** ln 2 in two parts. The first is short, so that its product with an exponent is exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
/** Times this, a float splits into halves whose products are exact: 2²⁷ + 1. */
const SPLITTER = 134217729;
/** Past this, e to the power is 0 or infinite. */
const MAX_EXPONENT = 746;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
/** What the last `sum`, `product` or `logarithm` had to round away. */
const rest = { value: 0.5 };

/** The length of (x, y), with the same bits in every engine. Nothing overflows or underflows on the way. */
export function hypot(x: number, y: number): number {
  if (Math.abs(x) === Infinity || Math.abs(y) === Infinity) return Infinity;
  const longer = Math.max(Math.abs(x), Math.abs(y));
  const scale = longer > 1e150 ? twoTo(-600) : longer < 1e-150 ? twoTo(600) : 1;
  const across = x * scale;
  const down = y * scale;
  return Math.sqrt(across * across + down * down) / scale;
}

/** e to the power of x, with the same bits in every engine. It is within a unit in the last place. */
export function exp(x: number): number {
  return exponential(x, 0);
}

/** The natural logarithm, with the same bits in every engine. It is within a unit in the last place. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return Number.NaN;
  return x === Infinity ? x : logarithm(x);
}

/**
 * `base ** exponent`, with the same bits in every engine. It is within a unit in the last place, and exact where a
 * float can be, as for `pow(10, 3)`. It treats zeros, infinities and negative bases as `Math.pow` does.
 */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  const size = Math.abs(base);
  const sign = Math.abs(exponent % 2) === 1 && (base < 0 || 1 / base < 0) ? -1 : 1;
  if (size === 0 || size === Infinity || !Number.isFinite(exponent)) return sign * exp(exponent * log(size));
  if (Number.isNaN(base) || (base < 0 && !Number.isInteger(exponent))) return Number.NaN;
  if (size === 1) return sign;
  const high = logarithm(size);
  const low = rest.value * exponent;
  const power = product(high, exponent);
  return sign * exponential(power, rest.value + low);
}

/** Of the sum of two floats. That is k ln 2 + r, with r small enough for a Taylor series. */
function exponential(high: number, low: number): number {
  if (Math.abs(high) > MAX_EXPONENT) return high > 0 ? Infinity : 0;
  const k = Math.round(high / LN2_HIGH);
  const r = sum(high - k * LN2_HIGH, low - k * LN2_LOW);
  const slip = rest.value * (1 + r);
  let tail = 1;
  for (let n = 15; n > 2; n--) tail = 1 + (r / n) * tail;
  const head = sum(1, r);
  const value = head + (rest.value + slip + ((r * r) / 2) * tail);
  // In two steps, as 2 to the k may be out of range where the result is not.
  return value * twoTo(k >> 1) * twoTo(k - (k >> 1));
}

/** Of a finite x above 0. That is 2 to the k times m, with m near 1, and ln m is 2 (s + s³/3 + s⁵/5 + …). */
function logarithm(x: number): number {
  const boost = x < 1e-300 ? 100 : 0;
  bits.setFloat64(0, x * twoTo(boost) * Math.SQRT1_2);
  const k = (bits.getUint32(0) >>> 20) - 1022 - boost;
  const m = x * twoTo(-k >> 1) * twoTo(-k - (-k >> 1));

  const divisor = sum(m, 1);
  const divisorLow = rest.value;
  const s = (m - 1) / divisor;
  const sLow = (m - 1 - product(s, divisor) - rest.value - s * divisorLow) / divisor;
  const square = product(s, s);
  const squareLow = rest.value + 2 * s * sLow;
  const cube = product(square, s);
  const cubeLow = rest.value + squareLow * s + square * sLow;
  const third = cube / 3;
  const thirdLow = (cube - product(third, 3) - rest.value + cubeLow) / 3;
  let tail = 0;
  for (let n = 27; n > 3; n -= 2) tail = square * (1 / n + tail);

  const half = sum(s, third);
  const halfLow = rest.value + sLow + thirdLow + cube * tail;
  const whole = sum(k * LN2_HIGH, 2 * half);
  return sum(whole, rest.value + k * LN2_LOW + 2 * halfLow);
}

/** For a whole number from −1,022 to 1,023. */
function twoTo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Knuth's two-sum. */
function sum(a: number, b: number): number {
  const total = a + b;
  const fromB = total - a;
  rest.value = a - (total - fromB) + (b - fromB);
  return total;
}

/** Dekker's two-product. */
function product(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  rest.value = aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
  return a * b;
}
