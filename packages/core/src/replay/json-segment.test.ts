import { decodeReplay, encodeReplay, replayFromLink, replayToLink } from "carom";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { aiming, replayOf } from "../fixtures/inputs.ts";

const throughFile = (inputs) => decodeReplay(encodeReplay(replayOf(inputs))).inputs;
const linkLength = (inputs) => replayToLink(replayOf(inputs), "https://example.com/").length;
const MINUTE = 3600;

describe("inputs with many numbers", () => {
  const number = fc.oneof(
    fc.integer({ min: -50, max: 50 }),
    fc.integer().map((n) => n / 100),
    fc.integer().map((n) => n / 256),
    fc.constantFrom(-0, 2 ** 46, -(2 ** 46), 2 ** 46 + 1, 2 ** 53, 1e300, 5e-324),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const input = fc.oneof(
    number,
    fc.record({ x: number, y: number, fire: fc.boolean() }, { requiredKeys: ["x"], noNullPrototype: true }),
    fc.array(fc.array(number, { maxLength: 2 }), { maxLength: 3 }),
    fc.constantFrom(undefined, null, "left", {}),
  );

  it("come back to the bit", () => {
    const runs = fc.array(fc.tuple(input, fc.integer({ min: 1, max: 3 })), { minLength: 150, maxLength: 300 });
    fc.assert(
      fc.property(runs, (drawn) => {
        const inputs = drawn.flatMap(([value, length]) => Array(length).fill(value));
        expect(throughFile(inputs)).toStrictEqual(inputs);
      }),
      { numRuns: 40 },
    );
  });

  it("come back when each has more places than there are series", () => {
    const inputs = Array.from({ length: 70 }, (_, tick) => Array.from({ length: 1100 }, (_, i) => i * tick));
    expect(throughFile(inputs)).toEqual(inputs);
  });
});

it.each([3, 100])("keeps what JSON would lose of %d inputs: a shared part, and a key that is undefined", (length) => {
  const inputs = Array.from({ length }, (_, x) => ({ x })).map((aim) => ({ aim, move: aim, held: undefined }));
  const last = throughFile(inputs).at(-1);
  expect(last).toStrictEqual(inputs.at(-1));
  expect(last.aim).toBe(last.move);
});

describe("a link", () => {
  it.each(["sweeping", "trembling", "wandering"])("of a minute of %s aim is under 6,000 characters", (manner) => {
    const inputs = aiming(manner, MINUTE);
    expect(linkLength(inputs)).toBeLessThan(6000);
    expect(replayFromLink(replayToLink(replayOf(inputs), "")).inputs).toEqual(inputs);
  });

  it("is hardly longer for the same aim in hundredths", () => {
    const whole = aiming("sweeping", MINUTE);
    const scaled = whole.map(({ x, y, fire }) => ({ x: x / 100, y: y / 100, fire }));
    expect(linkLength(scaled)).toBeLessThan(linkLength(whole) + 30);
  });
});
