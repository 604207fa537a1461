import { gzipSync } from "node:zlib";
import { FormatError } from "carom";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import * as ldtk from "../fixtures/ldtk.ts";
import { GROUND, layer, objects, point, property, readFiles, tileset, tmx } from "../fixtures/tiled.ts";
import { readLevels } from "../index.ts";

const withData = (attributes, data, side = 2) =>
  tmx(`${tileset()}<layer name="L" width="${side}" height="${side}"><data ${attributes}>${data}</data></layer>`);
const packed = (compression, bytes) =>
  withData(`encoding="base64" compression="${compression}"`, Buffer.from(bytes).toString("base64"));
const walls = (more) =>
  ldtk.project([ldtk.level("One", [ldtk.layer("IntGrid", 1, { intGridCsv: Array(8).fill(0), ...more })])]);
const errorOf = (files, options = {}) =>
  readFiles(files, options).then(
    () => undefined,
    (error) => error,
  );

const MAP = tmx(GROUND + layer("L", ["#/", "_."]) + objects("O", point(1, "a", 1, 2, property("n", "int", 3))));
const PROJECT = ldtk.project([
  ldtk.level("One", [
    ldtk.layer("Entities", 2, {
      entityInstances: [
        ldtk.entity("Key", "k", {
          __tile: { tilesetUid: 20, x: 0, y: 0, w: 16, h: 16 },
          fieldInstances: [ldtk.field("p", "Point", { cx: 1, cy: 1 })],
        }),
      ],
    }),
    ldtk.layer("IntGrid", 1, { intGridCsv: Array(8).fill(1), autoLayerTiles: [{ px: [0, 0], t: 1 }] }),
  ]),
]);

it.each([
  ["an image", Buffer.from([0x89, 0x50, 0x4e, 0x47]), "unrecognised", "got a file that is not UTF-8 text"],
  ["a page", "<!doctype html><html><br></html>", "unrecognised", "got <html>"],
  ["other JSON", { name: "package" }, "unrecognised", "got a file of another kind"],
  ["a tileset", GROUND, "unrecognised", "got a tileset. Read a map that uses it"],
  ["nothing", " ", "cut-short", "got an empty file"],
  ["bad XML", tmx("<layer name=L/>"), "damaged", ", line 3: "],
  ["bad JSON", '{\n"a": 1,\n"b" 2}', "damaged", ", line 3: "],
  ["an unknown element", tmx("<hologram/>"), "newer-format", "got <hologram>"],
  ["too few tiles", withData('encoding="csv"', "1,1,1"), "damaged", ', layer "L": expected 2 × 2 tiles, got 3'],
  ["a word for a tile", withData('encoding="csv"', "1,x,1,1"), "damaged", 'for tile 2, got "x"'],
  ["a tile of no tileset", withData('encoding="csv"', "1,1,99,1"), "damaged", ', layer "L", column 0, row 1: '],
  ["an unknown compression", withData('encoding="base64" compression="lz4"', ""), "damaged", 'got "lz4"'],
  ["bad base64", withData('encoding="base64"', "!!"), "damaged", '"data" to be base64'],
  ["gzip that is cut short", packed("gzip", gzipSync(Buffer.alloc(16, 1)).subarray(0, 12)), "damaged", ', layer "L": '],
  ["gzip that unpacks to 100 MB", packed("gzip", gzipSync(Buffer.alloc(1e8))), "too-large", "unpacks to more"],
  [
    "zstd that asks for a gigabyte",
    packed("zstd", [0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0]),
    "too-large",
    "unpacks to more",
  ],
  ["a layer past the limit", withData("", "", 5000), "too-large", "expected at most 16777216 cells, got 5000 × 5000"],
  [
    "layers past the limit",
    tmx('<layer width="4096" height="4096"/>'.repeat(3)),
    "too-large",
    "at most 50000000 cells",
  ],
  ["groups past the limit", tmx("<group>".repeat(150) + "</group>".repeat(150)), "too-large", "at most 100 deep"],
  ["elements past the stack", tmx("<group>".repeat(1e5) + "</group>".repeat(1e5)), "too-large", "nested too deeply"],
  ["too many elements", `{"a":${"[".repeat(6e6)}`, "too-large", "at most 5000000 elements"],
  [
    "a number that is none",
    tmx(objects("O", point(7, "", "1,5", 0))),
    "damaged",
    ', layer "O", object 7: expected "x" to be a number, got "1,5"',
  ],
  [
    "a property of the wrong type",
    tmx(objects("O", point(7, "", 0, 0, property("n", "int", "x")))),
    "damaged",
    'object 7, property "n": ',
  ],
  [
    "Tiled's oldest JSON",
    { orientation: "orthogonal", width: 1, height: 1, tilewidth: 1, tileheight: 1, properties: {} },
    "unrecognised",
    "save it again",
  ],
  ["LDtk's oldest JSON", ldtk.project([], { jsonVersion: "0.9.3" }), "unrecognised", "save it again"],
  [
    "a value that an IntGrid lacks",
    walls({ intGridCsv: [0, 0, 0, 0, 0, 9, 0, 0] }),
    "damaged",
    ', level "One", layer "Walls", column 1, row 1: ',
  ],
  [
    "a tileset that a project lacks",
    walls({ __tilesetDefUid: 9, autoLayerTiles: [{}] }),
    "damaged",
    "the project's tileset definitions, got 9",
  ],
])("refuses %s, and names the file and the place", async (_, contents, fault, words) => {
  const error = await errorOf({ "maps/a.x": contents });
  expect([error?.fault, error?.message]).toEqual([fault, expect.stringMatching(/^maps\/a\.x[:,]/)]);
  expect(error.message).toContain(words);
});

it("names a missing file, and what wanted it", async () => {
  const files = { "maps/a.tmx": tmx('<tileset firstgid="1" source="../sets/b.tsx"/>') };
  expect((await errorOf(files)).message).toBe(
    "maps/a.tmx, tileset #1: could not read a tileset from sets/b.tsx: there is no such file.",
  );
  expect((await errorOf({ ...files, "sets/b.tsx": MAP })).message).toBe(
    "sets/b.tsx: expected a tileset, got a file of another kind.",
  );
  await expect(readLevels("no such.tmx")).rejects.toThrow("from no such.tmx: there is no such file.");
  await expect(readLevels(import.meta.dirname)).rejects.toThrow("it is not a file");
});

it("refuses classes that hold themselves, or that multiply past the limit", async () => {
  const holding = (name, inner, count) => ({
    name,
    members: Array.from({ length: count }, (_, i) => ({ name: `m${i}`, type: "class", propertyType: inner })),
  });
  const nested = Array.from({ length: 9 }, (_, i) => holding(`C${i}`, `C${i + 1}`, 10));
  for (const propertyTypes of [
    [holding("C0", "C0", 1)],
    [...nested, { name: "C9", members: [{ name: "n", type: "int", value: 1 }] }],
  ]) {
    const error = await errorOf(
      { "a.tmx": tmx(objects("O", point(1, "C0", 0, 0))), p: { propertyTypes } },
      { project: "p" },
    );
    expect(error.fault).toBe("too-large");
  }
});

it.each([MAP.trimEnd(), JSON.stringify(PROJECT, null, 1)])(
  "says that a file is cut short, wherever it is cut: %#",
  async (text) => {
    for (let length = 0; length < text.length; length += 7) {
      expect([length, (await errorOf({ a: text.slice(0, length) })).fault]).toEqual([length, "cut-short"]);
    }
  },
);

it("gives a level or a FormatError, whichever value is replaced", async () => {
  const odd = fc.constantFrom("null", "-1", "1e99", "0.5", '"x"', "[]", "{}", "[[]]", "true", "999999999");
  const property = fc.asyncProperty(fc.boolean(), fc.nat(), odd, async (isXml, pick, value) => {
    const [text, pattern] = isXml
      ? [MAP, /(?<=\w=")[^"]*/g]
      : [JSON.stringify(PROJECT), /(?<=:)(\d[\d.]*|"[^"]*"|\[[\d,.]*\])/g];
    const places = [...text.matchAll(pattern)];
    const { index, 0: old } = places[pick % places.length];
    const error = await errorOf({ a: text.slice(0, index) + value + text.slice(index + old.length) });
    if (error) expect(error).toBeInstanceOf(FormatError);
  });
  await fc.assert(property, { numRuns: 1500 });
});
