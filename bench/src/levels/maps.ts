// Tiled maps of any size, with four layers: a full floor, hills with slopes, and two of scattered ornaments.
import { zlibSync } from "fflate";

export const FORMATS = ["JSON", "JSON, base64", "XML, CSV", "XML, zlib"] as const;
export type Format = (typeof FORMATS)[number];

const [BLOCK, SLOPE, WATER, COIN] = [1, 2, 3, 4];
const FLIPPED = 0x80000000;
const SHEET = { name: "sheet", tilewidth: 16, tileheight: 16, tilecount: 256, columns: 16, margin: 0, spacing: 0 };
const SLOPE_POINTS = [
  { x: 0, y: 16 },
  { x: 16, y: 0 },
  { x: 16, y: 16 },
];
const FRAMES = [WATER - 1, 20, 21].map((tileid) => ({ tileid, duration: 100 }));

/** From 0 to 1. It depends only on the cell, so a large map has a small one in its corner. */
function noise(x: number, y: number, layer: number): number {
  const mixed = Math.imul(Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca77) ^ (layer << 20), 0xc2b2ae3d);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

/** Every ten rows is a range of hills, four high. */
function hills(x: number, y: number): number {
  const [along, up] = [(x + 7 * Math.floor(y / 10)) % 24, 9 - (y % 10)];
  const height = along < 4 ? along + 1 : along < 10 ? 4 : along < 14 ? 14 - along : 0;
  if (up === height && height > 0 && (along < 4 || along >= 10)) return SLOPE + (along < 4 ? 0 : FLIPPED);
  return up <= height ? BLOCK : 0;
}

const LAYERS: Record<string, (x: number, y: number) => number> = {
  Floor: (x, y) => (noise(x, y, 0) < 0.05 ? WATER : 32 + Math.floor(200 * noise(x, y, 1))),
  Ground: hills,
  Plants: (x, y) => (noise(x, y, 2) < 0.15 ? 100 + (x % 50) : 0),
  Coins: (x, y) => (noise(x, y, 3) < 0.02 ? COIN : 0),
};

function base64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192) parts.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(parts.join(""));
}

/** The text of its file. */
export function mapOf(side: number, format: Format, image = "sheet.png"): string {
  const size = { width: side, height: side };
  const heading = {
    version: "1.10",
    tiledversion: "1.10.2",
    orientation: "orthogonal",
    renderorder: "right-down",
    ...size,
    tilewidth: 16,
    tileheight: 16,
    nextlayerid: 5,
    nextobjectid: 1,
  };
  const layers = Object.entries(LAYERS).map(([name, gidAt], i) => {
    const gids = new Uint32Array(side * side).map((_, at) => gidAt(at % side, Math.floor(at / side)));
    return { heading: { id: i + 1, name, ...size }, gids, bytes: new Uint8Array(gids.buffer) };
  });
  if (format.startsWith("JSON")) {
    const looks = { x: 0, y: 0, opacity: 1, visible: true };
    const slope = { id: 1, name: "", type: "", ...looks, width: 0, height: 0, rotation: 0, polygon: SLOPE_POINTS };
    const tiles = [
      {
        id: SLOPE - 1,
        objectgroup: { type: "objectgroup", id: 2, name: "", draworder: "index", ...looks, objects: [slope] },
      },
      { id: WATER - 1, animation: FRAMES },
      { id: COIN - 1, type: "coin" },
    ];
    return JSON.stringify({
      ...{ type: "map", ...heading, infinite: false, compressionlevel: -1 },
      tilesets: [{ firstgid: 1, ...SHEET, image, imagewidth: 256, imageheight: 256, tiles }],
      layers: layers.map((layer) => ({
        ...{ type: "tilelayer", ...layer.heading, ...looks },
        ...(format === "JSON"
          ? { data: [...layer.gids] }
          : { encoding: "base64", compression: "", data: base64(layer.bytes) }),
      })),
    });
  }
  const tag = (name: string, attributes: object, inner = ""): string =>
    `<${name} ${Object.entries(attributes)
      .map(([key, value]) => `${key}="${value}"`)
      .join(" ")}>${inner}</${name}>`;
  const slope = tag(
    "object",
    { id: 1, x: 0, y: 0 },
    tag("polygon", { points: SLOPE_POINTS.map(({ x, y }) => `${x},${y}`).join(" ") }),
  );
  const tiles = [
    tag("image", { source: image, width: 256, height: 256 }),
    tag("tile", { id: SLOPE - 1 }, tag("objectgroup", { id: 2, draworder: "index" }, slope)),
    tag("tile", { id: WATER - 1 }, tag("animation", {}, FRAMES.map((frame) => tag("frame", frame)).join(""))),
    tag("tile", { id: COIN - 1, type: "coin" }),
  ];
  const data = layers.map(({ heading: own, gids, bytes }) =>
    tag(
      "layer",
      own,
      format === "XML, CSV"
        ? tag("data", { encoding: "csv" }, gids.join())
        : tag("data", { encoding: "base64", compression: "zlib" }, base64(zlibSync(bytes))),
    ),
  );
  return tag(
    "map",
    { ...heading, infinite: 0 },
    tag("tileset", { firstgid: 1, ...SHEET }, tiles.join("")) + data.join(""),
  );
}
