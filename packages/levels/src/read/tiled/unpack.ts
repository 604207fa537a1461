// Tile data in base64. Its size is known beforehand, so unpacking stops as soon as there is more.
import { Gunzip, Unzlib } from "fflate";
import { Decompress } from "fzstd";
import { messageOf } from "../../../../core/src/internal.ts";
import type { Fields } from "../fields.ts";

const UNPACKERS = { gzip: Gunzip, zlib: Unzlib, zstd: Decompress };
/** Deflate makes at most 16 MB of this much. */
const SLICE = 16_384;
/** A writer that does not know its data's size asks for a window of up to this. */
const USUAL_WINDOW = 0x800000;

export function unpack(holder: Fields, compression: "gzip" | "zlib" | "zstd" | "", size: number): Uint8Array {
  const packed = fromBase64(holder);
  if (compression === "") return packed;
  const tooMuch = holder.error(`expected ${size / 4} tiles, got data that unpacks to more.`, "too-large");
  if (compression === "zstd" && largestWindow(packed) > Math.max(2 * size, USUAL_WINDOW)) throw tooMuch;
  const bytes = new Uint8Array(size);
  let length = 0;
  // Each block of zstd's moves its whole window, however little it holds.
  let blocksLeft = compression === "zstd" ? 64 + size / 4096 : Number.POSITIVE_INFINITY;
  const unpacker = new UNPACKERS[compression]((block: Uint8Array) => {
    if (length + block.length > size || blocksLeft-- < 0) throw tooMuch;
    bytes.set(block, length);
    length += block.length;
  });
  try {
    for (let at = 0; at < packed.length; at += SLICE)
      unpacker.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  } catch (error) {
    throw error === tooMuch ? error : holder.error(`its ${compression} data is damaged: ${messageOf(error)}.`);
  }
  return bytes.subarray(0, length);
}

function fromBase64(holder: Fields): Uint8Array {
  const text = holder.text("data").trim();
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw holder.refuse("data", "base64");
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** fzstd sets aside whatever a frame's header asks for, up to 2 GB. The layout is that of RFC 8878, 3.1.1.1. */
function largestWindow(packed: Uint8Array): number {
  const little = (at: number, count: number): number =>
    packed.subarray(at, at + count).reduceRight((sum, byte) => 256 * sum + byte, 0);
  let largest = 0;
  for (let at = packed.indexOf(0x28); at >= 0; at = packed.indexOf(0x28, at + 1)) {
    if (little(at, 4) !== 0xfd2fb528) continue;
    const flags = packed[at + 4];
    const contentSize = little(at + 5 + [0, 1, 2, 4][flags & 3], 1 << (flags >> 6));
    largest = Math.max(largest, flags & 0x20 ? contentSize : 1024 * ((1 << (packed[at + 5] >> 3)) >>> 0));
  }
  return largest;
}
