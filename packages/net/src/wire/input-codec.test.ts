import fc from "fast-check";
import { expect, it } from "vitest";
import { ByteReader, ByteWriter, copyJson, ValueMeter, writeData } from "../../../core/src/internal.ts";
import { sameInput } from "../inputs.ts";
import { readInput, writeInput } from "./input-codec.ts";

function encode(value, base) {
  const writer = new ByteWriter();
  writeInput(writer, value, base);
  return writer.copy();
}

const decimal = fc.tuple(fc.integer(), fc.constantFrom(1, 32, 100, 800, 1e5)).map(([digits, scale]) => digits / scale);
const leaf = fc.oneof(fc.jsonValue({ maxDepth: 2 }), decimal, fc.constantFrom(0, -0, 2 ** 40, 2 ** 53, "\ud800"));
const input = fc
  .oneof(
    leaf,
    fc.record({ x: leaf, y: fc.tuple(leaf, leaf) }),
    fc.array(fc.boolean(), { minLength: 40, maxLength: 41 }),
  )
  .map((value) => copyJson("input", value));

it("gives back exactly what was written, against any base", () => {
  fc.assert(
    fc.property(input, input, (value, base) => {
      const reader = new ByteReader("message", encode(value, base));
      const read = readInput(reader, base);
      expect(read).toStrictEqual(value);
      expect(JSON.stringify(read)).toBe(JSON.stringify(value));
      expect(reader.left).toBe(0);
    }),
  );
});

it("keeps a key named __proto__ as a key", () => {
  const value = JSON.parse('{"__proto__":{"fire":true}}');
  const read = readInput(new ByteReader("message", encode(value)));
  expect([Object.keys(read), read.fire]).toEqual([["__proto__"], undefined]);
});

const nested = (levels) => (levels === 0 ? 0 : [nested(levels - 1)]);

/** Reads what no client would send, but the core's codec can hold. */
function readAsStored(value, base) {
  const writer = new ByteWriter();
  writeData(writer, "it", value, new ValueMeter("test").begin());
  return readInput(new ByteReader("message", writer.copy()), base);
}

it("takes 16 levels and no more, wherever the difference begins", () => {
  for (const base of [undefined, nested(9), nested(16)]) {
    expect(readInput(new ByteReader("message", encode(nested(16), base)), base)).toEqual(nested(16));
    expect(() => encode(nested(17), base)).toThrow("at most 16 levels");
  }
  expect(() => readAsStored(nested(17))).toThrow("at most 16 levels");
});

it("sends a shared part twice, and refuses one that comes shared", () => {
  const row = Array(2).fill({ x: 1 });
  const [first, second] = readInput(new ByteReader("message", encode(row)));
  expect([first, second, first === second]).toEqual([{ x: 1 }, { x: 1 }, false]);
  expect(() => readAsStored(row)).toThrow("This message is damaged");
});

it("reads only what JSON can hold, so that both ends run the same input", () => {
  expect(readAsStored(Object.assign(Object.create(null), { x: 1, y: undefined }))).toStrictEqual({ x: 1 });
});

it("takes one byte for no change, and two for each turned stick", () => {
  const base = { x: 0, y: 0, fire: false };
  expect(encode(base, base).length).toBe(1);
  expect(encode({ x: 0.71, y: -0.71, fire: true }, base).length).toBe(6);
  expect(encode(-0).length).toBe(1);
});

it("takes two bytes at most for each value that a stick of createControls gives", () => {
  for (let steps = -32; steps <= 32; steps++) expect(encode(steps / 32).length).toBeLessThanOrEqual(2);
});

it("tells apart what a rule could", () => {
  const different = [0, -0, "0", null, [], {}, [0], { 0: 0 }, { a: 1, b: 1 }, { b: 1, a: 1 }];
  for (const a of different) for (const b of different) expect(sameInput(a, structuredClone(b))).toBe(Object.is(a, b));
});
