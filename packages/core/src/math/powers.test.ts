import { exp, hypot, log, pow } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";

// The truth, in fixed point, by other means than the engine's: no ln 2, and a logarithm by Newton's method.
const BITS = 2600n;
const ONE = 1n << BITS;

function exact(value) {
  let [scaled, shift] = [value, 0n];
  for (; !Number.isInteger(scaled); shift++) scaled *= 2;
  return BigInt(scaled) << (BITS - shift);
}

function trueExp(x) {
  let total = 0n;
  for (let term = ONE, n = 1n; n < 12n; n++) [total, term] = [total + term, ((term * (x >> 24n)) >> BITS) / n];
  for (let halvings = 0; halvings < 24; halvings++) total = (total * total) >> BITS;
  return total;
}

function trueLog(x) {
  const guess = exact(Math.log(x));
  return guess + (exact(x) << BITS) / trueExp(guess) - ONE;
}

/** In units of the last place. */
function errorOf(value, truth) {
  const unit = Math.max(2 ** (Math.floor(Math.log2(Math.abs(value))) - 52), Number.MIN_VALUE);
  return Math.abs(Number(((exact(value) - truth) * 1000n) / exact(unit))) / 1000;
}

const evenly = (min, max) => fc.noBias(fc.nat()).map((part) => min + ((max - min) * part) / 2 ** 31);
const positive = fc.oneof(fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE, noNaN: true }), evenly(0.5, 2));

it("gives exp within a unit in the last place", () => {
  const powers = fc.oneof(evenly(-745, 709.78), evenly(-1, 1));
  fc.assert(fc.property(powers, (x) => void expect(errorOf(exp(x), trueExp(exact(x)))).toBeLessThan(1)));
});

it("gives log within a unit in the last place", () => {
  fc.assert(fc.property(positive, (x) => void expect(errorOf(log(x), trueLog(x))).toBeLessThan(1)));
});

it("gives pow within a unit in the last place, however large the result", () => {
  const bases = positive.filter((base) => base !== 1);
  fc.assert(
    fc.property(bases, evenly(-700, 700), (base, size) => {
      const exponent = size / Math.log(base);
      expect(errorOf(pow(base, exponent), trueExp((trueLog(base) * exact(exponent)) >> BITS))).toBeLessThan(1);
    }),
  );
});

it("gives a power exactly where a float can hold it", () => {
  for (let base = 2; base <= 300; base++) {
    for (let n = 1, power = base; Number.isSafeInteger(power); n++, power *= base) {
      expect([pow(base, n), pow(-base, n)]).toEqual([power, n % 2 ? -power : power]);
    }
    expect(pow(base * base, 0.5)).toBe(base);
  }
  expect([pow(2, -1074), pow(2, 1023), pow(0.25, -1.5), pow(10, 22)]).toEqual([5e-324, 8.98846567431158e307, 8, 1e22]);
});

it("gives the length of any vector, with no overflow or underflow", () => {
  for (let scale = 2 ** -1074; scale < 2 ** 1021; scale *= 2) expect(hypot(-3 * scale, 4 * scale)).toBe(5 * scale);
  fc.assert(
    fc.property(evenly(-1e6, 1e6), evenly(-1e6, 1e6), (x, y) => {
      expect(Math.abs(hypot(x, y) / Math.hypot(x, y) - 1)).toBeLessThan(5e-16);
    }),
  );
});

it("treats zeros, infinities, NaN and negative numbers as Math does", () => {
  const edges = [0, -0, Infinity, -Infinity, NaN];
  for (const x of [...edges, 1e4, -1e4]) expect(exp(x), `exp(${x})`).toBe(Math.exp(x));
  for (const x of [...edges, 1, -1]) expect(log(x), `log(${x})`).toBe(Math.log(x));
  for (const x of [...edges, 1, -1, 4, -4, 0.25, -0.25]) {
    for (const y of edges) expect(hypot(x, y), `hypot(${x}, ${y})`).toBe(Math.hypot(x, y));
    for (const y of [...edges, 1, -1, 2, -3, 0.5, -0.5, 1e308, -1e308])
      expect(pow(x, y), `pow(${x}, ${y})`).toBe(x ** y);
  }
});
