// Runs Tiled's own programs, and writes maps that use all that Tiled 1.8 can draw.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { layer, objects, polygon, property, shaped, tmx } from "../../packages/levels/src/fixtures/tiled.ts";
import { findProgram, TILED } from "./programs.ts";

const tiled = findProgram(TILED);
export const noTiled = tiled === undefined;

/** Its settings go to a folder that is thrown away. */
function run(program: string, home: string, args: string[]): void {
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: "offscreen",
    HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_RUNTIME_DIR: home,
  };
  execFileSync(program, args, { env, stdio: "pipe" });
}

/** Has Tiled open a map, and save it in the format that `to` is named for. */
export function convert(from: string, to: string, ...flags: string[]): void {
  run(tiled as string, dirname(to), [...flags, "--export-map", to.endsWith(".tmx") ? "tmx" : "json", from, to]);
}

export function rasterize(map: string, ...flags: string[]): PNG {
  run(join(dirname(tiled as string), "tmxrasterizer"), dirname(map), ["--no-smoothing", ...flags, map, `${map}.png`]);
  return PNG.sync.read(readFileSync(`${map}.png`));
}

type Paint = (x: number, y: number) => number[];

export function png(width: number, height: number, paint: Paint): Buffer {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    image.data.set(
      [0, 0, 0, 255].map((usual, i) => paint(at % width, Math.floor(at / width))[i] ?? usual),
      4 * at,
    );
  return PNG.sync.write(image);
}

/** No flip leaves a tile the same, and one corner is clear. Magenta lies round the tiles. */
function sheet(width: number, height: number, gap: number): Buffer {
  return png(4 * (width + gap) + gap, 2 * (height + gap) + gap, (x, y) => {
    const [u, v] = [(x - gap) % (width + gap), (y - gap) % (height + gap)];
    if (u < 0 || v < 0 || u >= width || v >= height) return [255, 0, 255];
    const id = Math.floor((x - gap) / (width + gap)) + 4 * Math.floor((y - gap) / (height + gap));
    return [40 + Math.floor((200 * u) / width), 40 + Math.floor((200 * v) / height), 30 * id, u < 4 && v < 2 ? 0 : 255];
  });
}

const sheetOf = (name: string, width: number, height: number, gap: number, more = "", attributes = ""): string =>
  `<tileset name="${name}" tilewidth="${width}" tileheight="${height}" margin="${gap}" spacing="${gap}" ${attributes}>
  <image source="art/${name} sheet.png" width="${4 * (width + gap) + gap}" height="${2 * (height + gap) + gap}"/>${more}</tileset>`;

const ANIMATED =
  '<tile id="7" type="water"><animation><frame tileid="0" duration="100"/><frame tileid="5" duration="250"/></animation></tile>';
const PROPS = [0, 2, 9].map(
  (id) => `<tile id="${id}"><image source="art/prop${id}.png" width="${10 + id}" height="20"/></tile>`,
);
const SETS = ["plain", "tall", "props"]
  .map((name, i) => `<tileset firstgid="${1 + 8 * i}" source="${name}.tsx"/>`)
  .join("");

/** Every tile from `first` on, in every flip, with gaps. */
const mixed = (name: string, first: number, attributes = "", flips = 8, flipBit = 29): string =>
  layer(
    name,
    Array.from({ length: 8 }, (_, y) =>
      Array.from({ length: 9 }, (_, x) =>
        (x + 2 * y) % 7 === 3 ? 0 : first + ((x + y) % 8) + (y % flips) * 2 ** flipBit,
      ),
    ),
    attributes,
  );

const tileObjects = [
  '<object id="1" gid="26" x="30" y="60"/>',
  '<object id="2" gid="2147483667" x="36" y="50" width="24" height="40"/>',
  '<object id="3" gid="1073741826" x="80" y="20" width="32" height="16" rotation="90"/>',
  '<object id="4" gid="10" x="100" y="100" width="48" height="64"/>',
  '<object id="5" gid="1" x="8" y="24" width="16" height="16" visible="0"/>',
  '<object id="6" template="crate.tx" x="40" y="110"/>',
];
const chunk = (x: number, y: number): string =>
  `<chunk x="${x}" y="${y}" width="16" height="16">${Array.from({ length: 256 }, (_, i) => (i % 5 ? 9 + (i % 8) : 0))}</chunk>`;
const staggered = (orientation: string, staggeraxis: string, staggerindex: string): string =>
  tmx(SETS + mixed("L", 9, "", 4, 30), { orientation, staggeraxis, staggerindex, tilewidth: 20, hexsidelength: 6 });

export const MAPS: Record<string, string> = {
  flips: tmx(SETS + mixed("L", 1)),
  "tall tiles": tmx(SETS + mixed("L", 9)),
  "tall tiles, from the far corner": tmx(SETS + mixed("L", 9), { renderorder: "left-up" }),
  collection: tmx(
    SETS +
      layer("L", [
        [17, 0, 19, 26],
        [26, 26, 0, 0xa0000011],
        [0, 19, 17, 0],
      ]),
  ),
  groups: tmx(
    `${SETS}${mixed("Back", 1)}<group name="G" opacity="0.8" tintcolor="#ffc080">${mixed("Front", 9, 'opacity="0.5" tintcolor="#c080ffff"')}</group>${mixed("Hidden", 9, 'visible="0"')}`,
  ),
  images: tmx(
    `${SETS}<imagelayer name="Sky" repeatx="1" repeaty="1"><image source="art/prop9.png"/></imagelayer>
    <imagelayer name="Key" offsetx="20" offsety="30"><image source="art/plain sheet.png" trans="ff00ff"/></imagelayer>`,
    { width: 9, height: 8 },
  ),
  objects: tmx(SETS + objects("O", ...tileObjects), { width: 9, height: 8 }),
  infinite: tmx(
    `${SETS}<layer name="L" width="4" height="4"><data encoding="csv">${chunk(0, -16)}${chunk(-16, -16)}${chunk(-16, 0)}</data></layer>`,
    { infinite: 1 },
  ),
  isometric: tmx(SETS + mixed("L", 9) + objects("O", tileObjects[0], tileObjects[1]), {
    orientation: "isometric",
    tilewidth: 32,
  }),
  "staggered rows": staggered("staggered", "y", "odd"),
  "staggered columns": staggered("staggered", "x", "even"),
  "hexagonal rows": staggered("hexagonal", "y", "even"),
  "hexagonal columns": staggered("hexagonal", "x", "odd"),
};

/** Writes `MAPS`, with what they use and any `more` files. */
export function writeMaps(folder: string, more: Record<string, string | Buffer> = {}): void {
  const files = {
    ...Object.fromEntries(Object.entries(MAPS).map(([name, text]) => [`${name}.tmx`, text])),
    ...Object.fromEntries(
      [0, 2, 9].map((id) => [`art/prop${id}.png`, png(10 + id, 20, (x, y) => [20 * id, 12 * x, 12 * y])]),
    ),
    "art/plain sheet.png": sheet(16, 16, 2),
    "art/tall sheet.png": sheet(24, 32, 0),
    "plain.tsx": sheetOf("plain", 16, 16, 2, ANIMATED + shaped(1, polygon("0,16 16,0 16,16", 'id="1" x="0" y="0"'))),
    "tall.tsx": sheetOf("tall", 24, 32, 0, '<tileoffset x="-2" y="3"/>', 'objectalignment="center"'),
    "props.tsx": `<tileset name="props" tilewidth="19" tileheight="20" tilecount="3" columns="0">${PROPS.join("")}</tileset>`,
    "crate.tx": `<template><tileset firstgid="1" source="props.tsx"/><object type="crate" gid="3" width="24" height="20"><properties>${property("mass", "float", 2.5)}</properties></object></template>`,
    ...more,
  };
  mkdirSync(join(folder, "art"), { recursive: true });
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
}
