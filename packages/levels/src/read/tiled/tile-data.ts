// A tile layer's cells, in any of Tiled's encodings.
import { MAX_CELLS, show } from "../../../../core/src/internal.ts";
import type { Chunk } from "../../level.ts";
import type { Fields } from "../fields.ts";
import type { Gids } from "./gids.ts";
import { unpack } from "./unpack.ts";

/** A record that holds a rectangle of cells, and that rectangle. */
export interface Holder extends Omit<Chunk, "cells"> {
  readonly fields: Fields;
}

const MAX_GID = 0xffffffff;
const [ZERO, COMMA, SPACE] = [48, 44, 32];

export function holdersOf(layer: Fields, isInfinite: boolean): Holder[] {
  // An infinite map's empty layer has no chunks, and may have a size all the same.
  const { data = "" } = layer.raw;
  const isEmpty =
    isInfinite && (typeof data === "string" ? data.trim() === "" : Array.isArray(data) && data.length === 0);
  const records = layer.has("chunks") || isEmpty ? layer.list("chunks", "chunk") : [layer];
  return records.map((fields) => {
    const [column, row] = ["x", "y"].map((key) => fields.whole(key, 0, -1e6, 1e6));
    const [width, height] = [
      fields.whole("width", undefined, 0, MAX_CELLS),
      fields.whole("height", undefined, 0, MAX_CELLS),
    ];
    if (width * height > MAX_CELLS)
      throw fields.error(`expected at most ${MAX_CELLS} cells, got ${width} × ${height}.`, "too-large");
    return { fields, column, row, width, height };
  });
}

/** An infinite map's empty chunks are left out. */
export function readChunks(layer: Fields, isInfinite: boolean, gids: Gids): Chunk[] {
  const encoding = layer.choice("encoding", ["csv", "base64"], "csv");
  const compression = layer.choice("compression", ["", "gzip", "zlib", "zstd"], "");
  const chunks = holdersOf(layer, isInfinite).map((holder) => {
    const { fields, ...area } = holder;
    const count = area.width * area.height;
    const { data } = fields.raw;
    const list = Array.isArray(data)
      ? data
      : encoding === "csv"
        ? fromCsv(fields, count)
        : fromBytes(fields, unpack(fields, compression, 4 * count));
    if (list.length !== count) throw fields.error(`expected ${area.width} × ${area.height} tiles, got ${list.length}.`);
    return { ...area, cells: codesOf(holder, list, gids) };
  });
  return chunks
    .filter(({ cells }) => !isInfinite || cells.some((code) => code !== 0))
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

function codesOf({ fields, column, row, width }: Holder, list: ArrayLike<unknown>, gids: Gids): number[] {
  const cells = new Array<number>(list.length);
  for (let at = 0; at < list.length; at++) {
    const gid = list[at];
    const code = gid === 0 ? 0 : typeof gid === "number" && gid >>> 0 === gid ? gids.codeOf(gid) : -1;
    if (code < 0)
      throw gids.refuse(fields.within(`column ${column + (at % width)}, row ${row + Math.floor(at / width)}`, {}), gid);
    cells[at] = code;
  }
  return cells;
}

function fromBytes(fields: Fields, { buffer, byteOffset, length }: Uint8Array): Uint32Array {
  if (length % 4 !== 0) throw fields.error(`expected four bytes a tile, got ${length} bytes.`);
  // Little-endian, as the file is, on every machine that runs WebAssembly.
  return new Uint32Array(buffer, byteOffset, length / 4);
}

/** By hand, as splitting a million cells into strings takes ten times as long. A comma at the end is allowed. */
function fromCsv(fields: Fields, expected: number): Uint32Array {
  const text = fields.text("data");
  const gids = new Uint32Array(Math.min(expected, text.length));
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    while (text.charCodeAt(at) <= SPACE) at++;
    if (at === text.length) break;
    const start = at;
    let gid = 0;
    for (let digit = text.charCodeAt(at) - ZERO; digit >= 0 && digit <= 9; digit = text.charCodeAt(++at) - ZERO)
      gid = 10 * gid + digit;
    const isNumber = at > start && gid <= MAX_GID;
    while (text.charCodeAt(at) <= SPACE) at++;
    if (!isNumber || (at < text.length && text.charCodeAt(at) !== COMMA)) {
      throw fields.error(
        `expected a number and a comma for tile ${count + 1}, got ${show(text.slice(start, at + 1))}.`,
      );
    }
    if (count === expected) throw fields.error(`expected ${expected} tiles, got more.`);
    gids[count++] = gid;
  }
  return gids.subarray(0, count);
}
