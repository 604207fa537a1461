// Splits an angle into whole quarter turns and a remainder within ±π/4.

/** π/2 in three parts. The first two have 33 bits, so their products with a count below 2^20 are exact. */
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_MIDDLE = 6.077100506303966e-11;
const HALF_PI_LOW = 2.0222662487959506e-21;
const MAX_SMALL_ANGLE = 1e6;

/** Enough bits after the point to reduce the largest float and keep a hundred of them. */
const PRECISION = 1200n;
let exactHalfPi: bigint | undefined;

/** The last reduction. It is one object, used again, so that a sine makes no garbage. */
export const reduced: { quarter: number; rest: number } = { quarter: 0, rest: Number.NaN };

/** `angle` must be finite and not negative. */
export function reduce(angle: number): void {
  if (angle > MAX_SMALL_ANGLE) {
    reduceLarge(angle);
    return;
  }
  const turns = Math.round(angle * (2 / Math.PI));
  reduced.quarter = turns & 3;
  reduced.rest = angle - turns * HALF_PI_HIGH - (turns * HALF_PI_MIDDLE + turns * HALF_PI_LOW);
}

/** In whole numbers, exactly. A float this large is a whole number of 2^-40ths. */
function reduceLarge(angle: number): void {
  // Machin's formula.
  exactHalfPi ??= 8n * arctangentOfReciprocal(5n) - 2n * arctangentOfReciprocal(239n);
  const whole = Math.floor(angle);
  const scaled = ((BigInt(whole) << 40n) + BigInt((angle - whole) * 0x10000000000)) << (PRECISION - 40n);
  const turns = (scaled + exactHalfPi / 2n) / exactHalfPi;
  reduced.quarter = Number(turns & 3n);
  reduced.rest = Number((scaled - turns * exactHalfPi) >> (PRECISION - 200n)) / Number(1n << 200n);
}

function arctangentOfReciprocal(n: bigint): bigint {
  let sum = 0n;
  for (let power = (1n << PRECISION) / n, k = 1n; power !== 0n; power /= -n * n, k += 2n) sum += power / k;
  return sum;
}
