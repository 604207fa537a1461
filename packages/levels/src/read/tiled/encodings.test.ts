import { deflateSync, gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { GROUND, layer, levelOf, readFiles, tileset, tmx } from "../../fixtures/tiled.ts";
import { tilesOf } from "../../index.ts";

const GIDS = [1, 0, 2, 0x80000003, 0, 4];
/** What the zstd program makes of them. */
const ZSTD = "KLUv/SAYwQAAAQAAAAAAAAACAAAAAwAAgAAAAAAEAAAA";

const PACKERS = { "": (bytes) => bytes, gzip: gzipSync, zlib: deflateSync };
const base64 = (gids, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(gids).buffer)).toString("base64");
const withData = (data, width = 3, height = 2) =>
  levelOf(`${tileset()}<layer name="L" width="${width}" height="${height}">${data}</layer>`);
const asCsv = (gids) => withData(`<data encoding="csv">${gids}</data>`);

function asJson(data, more = {}) {
  const sheet = {
    firstgid: 1,
    name: "ground",
    tilewidth: 16,
    tileheight: 16,
    image: "art/ground.png",
    imagewidth: 64,
    imageheight: 48,
  };
  const layers = [{ type: "tilelayer", name: "L", width: 3, height: 2, data, ...more }];
  return {
    type: "map",
    orientation: "orthogonal",
    width: 3,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [sheet],
    layers,
  };
}

it("reads each tile with its place and its flips", async () => {
  const tiles = tilesOf(await asCsv(GIDS));
  expect(tiles.map(({ column, row, id, flipX }) => `${column},${row}: ${id} ${flipX}`)).toEqual([
    "0,0: 0 false",
    "2,0: 1 false",
    "0,1: 2 true",
    "2,1: 3 false",
  ]);
  expect(tiles[2]).toMatchObject({ tileset: "ground", flipY: false, flipDiagonal: false, properties: {} });
});

it("gives the same level in every encoding, of XML and of JSON", async () => {
  const gid = fc.tuple(fc.nat(12), fc.nat(15)).map(([number, flips]) => number + flips * 2 ** 28);
  const property = fc.asyncProperty(fc.array(gid, { minLength: 6, maxLength: 6 }), async (gids) => {
    const level = await asCsv(gids);
    expect(await withData(`<data>${gids.map((n) => (n ? `<tile gid="${n}"/>` : "<tile/>")).join("")}</data>`)).toEqual(
      level,
    );
    expect(await readFiles({ "map.tmj": asJson(gids) })).toEqual([level]);
    for (const compression of Object.keys(PACKERS)) {
      const data = base64(gids, compression);
      expect(await withData(`<data encoding="base64" compression="${compression}">\n  ${data}\n </data>`)).toEqual(
        level,
      );
      expect(await readFiles({ "map.json": asJson(data, { encoding: "base64", compression }) })).toEqual([level]);
    }
  });
  await fc.assert(property, { numRuns: 30 });
});

it("reads zstd", async () => {
  expect(await withData(`<data encoding="base64" compression="zstd">${ZSTD}</data>`)).toEqual(await asCsv(GIDS));
});

it("reads data that is unpacked in many slices", async () => {
  const gids = fc.sample(fc.nat(12), { numRuns: 300 * 300, seed: 1 });
  const level = await withData(`<data encoding="base64" compression="gzip">${base64(gids, "gzip")}</data>`, 300, 300);
  expect(level.layers[0].chunks[0].cells).toEqual(gids);
});

it("is plain JSON", async () => {
  const level = await levelOf(GROUND + layer("L", ["#/_-^abo~"]));
  expect(JSON.parse(JSON.stringify(level))).toStrictEqual(level);
});

it.each([
  ["a byte order mark", (text) => `\uFEFF${text}`],
  ["a byte order mark, as bytes", (text) => Buffer.from(`\uFEFF${text}`)],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["backslashes", (text) => text.replaceAll("my tiles/", text[0] === "{" ? "my tiles\\\\" : "my tiles\\")],
  ["a blank first line", (text) => `\n${text}`],
])("is not changed by %s", async (_, change) => {
  const note = '<properties><property name="note">two\nlines</property></properties>';
  const set = tileset("", "").replace("art/", "../my tiles/");
  const maps = {
    "my maps/map.tmx": tmx(`${note}<tileset firstgid="1" source="../my tiles/set.tsx"/>${layer("L", ["#.", ".#"])}`),
    "my maps/map.tmj": JSON.stringify(
      { ...asJson(GIDS), tilesets: [{ firstgid: 1, source: "../my tiles/set.tsx" }] },
      null,
      1,
    ),
  };
  for (const [path, text] of Object.entries(maps)) {
    const [level] = await readFiles({ [path]: text, "my tiles/set.tsx": set });
    expect(level.images).toEqual([{ source: "my tiles/ground.png" }]);
    expect(await readFiles({ [path]: change(text), "my tiles/set.tsx": change(set) })).toEqual([level]);
  }
});

it("reads an infinite map's chunks, above and left of 0, and passes over the empty ones", async () => {
  const chunk = (x, y, csv) => `<chunk x="${x}" y="${y}" width="2" height="2">${csv}</chunk>`;
  const chunks = [chunk(0, -16, "0,1,0,0"), chunk(-4, 2, "0,0,2,0"), chunk(100, 100, "0,0,0,0")].join("");
  const layers = [chunks, ""].map(
    (data) => `<layer name="L" width="9" height="9"><data encoding="csv">${data}</data></layer>`,
  );
  const level = await levelOf(tileset() + layers.join(""), { infinite: 1 });
  expect(tilesOf(level).map(({ column, row }) => `${column},${row}`)).toEqual(["1,-16", "-4,3"]);
  expect(level.bounds).toEqual({ x: -64, y: -256, width: 96, height: 320 });
});
