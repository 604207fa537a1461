import { atan, atan2, cos, sin } from "carom";
import fc from "fast-check";
import { expect, it } from "vitest";

// The truth, in fixed point, by other means than the engine's: π comes from Euler's series for the
// arctangent of 1, and an arctangent is judged by turning the point back through it.
const BITS = 1300n;
const ONE = 1n << BITS;

function exact(value) {
  let [scaled, shift] = [value, 0n];
  for (; !Number.isInteger(scaled); shift++) scaled *= 2;
  return BigInt(scaled) << (BITS - shift);
}

const TURN = (() => {
  let sum = 0n;
  for (let term = ONE, n = 1n; term > 0n; n++) [sum, term] = [sum + term, (term * n) / (2n * n + 1n)];
  return 4n * sum;
})();

function cosineAndSine(angle) {
  const x = exact(angle) % TURN;
  const sums = [0n, 0n, 0n, 0n];
  for (let term = ONE, n = 0; n < 80; n++) {
    sums[n % 4] += term;
    term = ((term * x) >> BITS) / BigInt(n + 1);
  }
  return [sums[0] - sums[2], sums[1] - sums[3]];
}

const magnitude = (fixed) => Math.abs(Number(fixed >> (BITS - 100n)) / 2 ** 100);
const evenly = (limit) => fc.noBias(fc.maxSafeInteger()).map((n) => (n / 2 ** 53) * limit);
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
const nearQuarter = fc.integer({ min: -2e6, max: 2e6 }).map((n) => (n * Math.PI) / 4);

it("has sin and cos within 3e-16 of the truth, for any finite angle", () => {
  fc.assert(
    fc.property(fc.oneof(evenly(7), evenly(2e6), evenly(1e13), nearQuarter, finite), (angle) => {
      const [cosine, sine] = cosineAndSine(angle);
      expect(magnitude(exact(sin(angle)) - sine)).toBeLessThan(3e-16);
      expect(magnitude(exact(cos(angle)) - cosine)).toBeLessThan(3e-16);
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

it("has atan2 within 6e-16 of the truth, in the right quadrant", () => {
  const part = fc.oneof(
    evenly(10),
    evenly(1e9),
    fc.integer({ min: -16, max: 16 }),
    fc.double({ min: -1e99, max: 1e99, noNaN: true }),
  );
  fc.assert(
    fc.property(part, part, (y, x) => {
      fc.pre(Math.hypot(x, y) > 1e-200);
      const [cosine, sine] = cosineAndSine(atan2(y, x));
      const along = exact(x) * cosine + exact(y) * sine;
      const across = exact(y) * cosine - exact(x) * sine;
      expect(along > 0n).toBe(true);
      expect(magnitude((across << BITS) / along)).toBeLessThan(6e-16);
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

it("treats zeros, infinities and NaN as Math does", () => {
  const special = [0, -0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NaN];
  for (const a of special) {
    expect([sin(a), cos(a), atan(a)]).toEqual([Math.sin(a), Math.cos(a), Math.atan(a)]);
    for (const b of [...special, 1, -1])
      expect([atan2(a, b), atan2(b, a)]).toEqual([Math.atan2(a, b), Math.atan2(b, a)]);
  }
});

it("is exact where games rely on it", () => {
  expect([sin(Math.PI / 2), cos(Math.PI), sin(1e-300), atan2(1, 1)]).toEqual([1, -1, 1e-300, Math.PI / 4]);
  fc.assert(fc.property(finite, (a) => Object.is(sin(-a), -sin(a)) && cos(-a) === cos(a) && Math.abs(sin(a)) <= 1));
});
