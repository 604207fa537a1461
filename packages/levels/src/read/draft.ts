// A level while it is being read.
import { ByteWriter, hashBytes } from "../../../core/src/internal.ts";
import type { Chunk, Layer, LayerBase, Level, LevelImage, LevelObject, Tileset } from "../level.ts";
import type { Budget } from "./budget.ts";
import type { Fields } from "./fields.ts";
import type { Files } from "./files.ts";
import { beside } from "./paths.ts";

type Heading = Omit<Level, "revision" | "layers" | "tilesets" | "images" | "objects">;

/** How a layer is shown, if nothing says otherwise. */
export const PLAIN_LAYER: LayerBase = {
  name: "",
  type: "",
  groups: [],
  properties: {},
  visible: true,
  opacity: 1,
  tint: "#ffffff",
  blend: "normal",
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1, origin: { x: 0, y: 0 }, scale: 1 },
};

export class Draft {
  readonly layers: Layer[] = [];
  readonly tilesets: Tileset[] = [];
  readonly objects: LevelObject[] = [];
  readonly budget: Budget;
  readonly #files: Files;
  /** Their places, by their JSON. */
  readonly #images = new Map<string, number>();

  constructor(files: Files) {
    this.#files = files;
    this.budget = files.budget;
  }

  /** The place in `images` of the image whose path a record has under this key, if it has one. */
  image(fields: Fields, key: string, transparent?: string): number | undefined {
    const path = fields.text(key, "");
    if (path === "") return undefined;
    const source = path.startsWith("data:") ? path : this.#files.source.locate(beside(fields.file, path));
    const text = JSON.stringify({ source, transparent });
    if (!this.#images.has(text)) this.#images.set(text, this.#images.size);
    return this.#images.get(text);
  }

  /** Returns its place in `objects`. */
  addObject(fields: Fields, object: LevelObject): number {
    const { name, type, layer, properties, shape, picture, text } = object;
    this.budget.spendOn(fields.where, [name + type + layer, properties, shape.points, picture, text]);
    return this.objects.push(object) - 1;
  }

  /** All but the cells go through JSON, so that the level is just what an import would give. */
  finish({ world, types, ...heading }: Heading): Level {
    const { tilesets, objects } = this;
    const bulk = this.layers.flatMap(chunksOf).map(({ cells }) => cells);
    const layers = this.layers.map((layer) => withCells(layer, () => []));
    const text = JSON.stringify({ ...heading, layers, tilesets, objects });
    const level = JSON.parse(text) as Level;
    let next = 0;
    return {
      ...level,
      ...(world && { world }),
      types,
      revision: revisionOf(text, bulk),
      layers: level.layers.map((layer) => withCells(layer, () => bulk[next++])),
      images: [...this.#images.keys()].map((image): LevelImage => JSON.parse(image)),
    };
  }
}

function chunksOf(layer: Layer): readonly Chunk[] {
  return layer.kind !== "tiles" ? [] : layer.values ? [layer.values] : layer.chunks;
}

function withCells(layer: Layer, cells: () => readonly number[]): Layer {
  if (layer.kind !== "tiles") return layer;
  const chunks = chunksOf(layer).map((chunk) => ({ ...chunk, cells: cells() }));
  return layer.values ? { ...layer, values: chunks[0] } : { ...layer, chunks };
}

/** It owes nothing to how the file was encoded, or to where it and its images are. */
function revisionOf(text: string, bulk: readonly (readonly number[])[]): string {
  const hashOf = ({ buffer, byteLength }: Uint8Array | Int32Array): readonly number[] =>
    hashBytes(new DataView(buffer), 0, byteLength);
  const sums = new ByteWriter();
  for (const word of hashOf(new TextEncoder().encode(text))) sums.word(word);
  for (const cells of bulk) for (const word of hashOf(new Int32Array(cells))) sums.word(word);
  return hashOf(sums.written())
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("");
}
