import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ByteReader, latin1 } from "./byte-reader.ts";
import { ByteWriter } from "./byte-writer.ts";
import { canonicalJson } from "./canonical-json.ts";
import { copyData, copyJson } from "./copy-data.ts";
import { readData } from "./read-data.ts";
import { readJson } from "./read-json.ts";
import { ValueMeter } from "./value-meter.ts";
import { writeData } from "./write-data.ts";

const begun = () => new ValueMeter("test").begin();

function throughBytes(where, value) {
  const [writer, writing, reading] = [new ByteWriter(), begun(), begun()];
  writeData(writer, where, value, writing);
  const reader = new ByteReader("test", writer.copy());
  const copy = readData(reader, reading);
  expect([reader.left, reading.total]).toEqual([0, writing.total]);
  return copy;
}

/** All that a rule could find out about it: the order of its keys, its prototypes, and which parts are one. */
function anatomy(value, seen = []) {
  if (typeof value !== "object" || value === null) return value;
  if (seen.includes(value)) return `part ${seen.indexOf(value)}`;
  seen.push(value);
  const entries = Object.entries(value).map(([key, item]) => [key, anatomy(item, seen)]);
  return { isArray: Array.isArray(value), hasPrototype: "toString" in Object(Object.getPrototypeOf(value)), entries };
}

const key = fc.oneof(
  fc.constantFrom("a", "7", "900", "268435456", "__proto__", "constructor"),
  fc.string({ unit: "binary", maxLength: 2 }),
);
const scalar = fc.oneof(
  fc.constantFrom(null, true, false, -0, 2 ** 52, -(2 ** 53), "\ud800", "x".repeat(5000)),
  fc.maxSafeInteger(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.string({ unit: "binary" }),
);

/** Containers, each made of scalars and of earlier containers. */
const data = fc
  .array(fc.tuple(fc.nat(2), fc.array(fc.tuple(key, fc.nat(9), scalar), { maxLength: 4 })), { minLength: 1 })
  .map((recipes) => {
    const made = [];
    for (const [kind, parts] of recipes) {
      const entries = parts.map(([name, pick, value]) => [
        name,
        pick === 9 && kind > 0 ? undefined : (made[pick] ?? value),
      ]);
      const object = Object.setPrototypeOf(Object.fromEntries(entries), kind === 1 ? Object.prototype : null);
      made.unshift(kind === 0 ? entries.map(([, item]) => item) : object);
    }
    return made[0];
  });

const nested = (levels, inside = 0) => (levels === 0 ? inside : [nested(levels - 1, inside)]);

describe.each([
  ["a copy in memory", copyData],
  ["a copy through bytes", throughBytes],
])("%s", (_, copy) => {
  it("cannot be told from the original, and shares nothing with it", () => {
    fc.assert(
      fc.property(data, (value) => {
        const [copied, original] = [[], []];
        expect(anatomy(copy("it", value), copied)).toStrictEqual(anatomy(value, original));
        expect(copied.filter((part) => original.includes(part))).toEqual([]);
      }),
    );
  });

  it("takes 100 levels", () => {
    expect(copy("it", nested(100))).toEqual(nested(100));
  });

  const loop = { a: [], b: [] };
  loop.a.push(loop);
  loop.b.push(loop);

  it.each([
    [loop, /it.a\[0\]: expected JSON data that does not contain itself/],
    [nested(101), /at most 100 levels deep/],
    [{ a: [undefined] }, /it.a\[0\]: expected JSON data, got undefined/],
    [{ a: Number.NaN }, /it.a: expected JSON data, got NaN/],
    [[new Set()], /it\[0\]: expected JSON data, got an instance of Set/],
    [undefined, /it: expected JSON data, got undefined/],
  ])("says where there is something that is not JSON data (%#)", (value, message) => {
    expect(() => copy("it", value)).toThrow(message);
  });
});

it("copies as JSON what JSON text would give back, and keeps −0", () => {
  const text = (value) => JSON.stringify(value, (_, item) => (Object.is(item, -0) ? "minus zero" : item));
  fc.assert(
    fc.property(data, (value) => {
      const parsed = JSON.parse(text(value), (_, item) => (item === "minus zero" ? -0 : item));
      expect(anatomy(copyJson("it", value))).toStrictEqual(anatomy(parsed));
    }),
  );
});

it("spells data for a checksum in one way, which stored checksums depend on", () => {
  const value = { é: "☄\ud800\n", b: [-0, 1e21, [], {}], 9: null, 10: true, gone: undefined };
  expect(latin1(canonicalJson("it", value))).toBe(
    String.raw`{"10":true,"9":null,"b":[-0,1e+21,[],{}],"\u00e9":"\u2604\ud800\n"}`,
  );
});

describe("the count of values", () => {
  function counted(value) {
    const [asBytes, asText] = [begun(), begun()];
    writeData(new ByteWriter(), "it", value, asBytes);
    readJson(new ByteReader("test", new Uint8Array()), Buffer.from(JSON.stringify(value)), asText);
    return [asBytes.total, asText.total];
  }

  it.each([
    [7, 1],
    [[], 4],
    [[1, true, null], 7],
    [[0.5, -3e9, 1e-7, -(2 ** 31)], 4 + 7],
    ["x".repeat(40), 4],
    [{ 5: 0, 70: 0 }, 4 + 2 * (1 + 8 + 3) + 9],
    [[{ x: 1 }, { x: '[,{:"' }], 4 + 5 + 8 + 6],
    [Object.fromEntries([..."abcdefghijklmnopqr"].map((name) => [name, true])), 4 + 18 * 9 + 2 * 3],
  ])("of %j is %d, as bytes and as text", (value, total) => {
    expect(counted(value)).toEqual([total, total]);
  });

  it("knows a key however it is spelt", () => {
    const meter = begun();
    readJson(new ByteReader("test", new Uint8Array()), Buffer.from('{"\\u0035":0}'), meter);
    expect(meter.total).toBe(counted({ 5: 0 })[0]);
  });

  it("takes a shared part for as many as it stands for, and as deep as it lies", () => {
    let doubled = [];
    for (let i = 0; i < 60; i++) doubled = [doubled, doubled];
    expect(() => throughBytes("it", doubled)).toThrow(/too large: expected at most 8000000 JSON values/);
    const deep = nested(60);
    expect(() => throughBytes("it", [deep, nested(40, deep)])).toThrow(/at most 100 levels deep/);
    expect(throughBytes("it", [deep, nested(39, deep)])).toHaveLength(2);
  });
});
