import { deflateSync, Inflate } from "fflate";
import { damaged, FormatError, tooLarge } from "../format/format-error.ts";

/** The parts that are unpacked together. */
const MAX_INFLATED = 32_000_000;
/** DEFLATE expands at most 1,032 times, so one sip can pass the limit by about 4 MB. */
const SIP = 4096;

export function compress(part: Uint8Array): Uint8Array {
  checkUnpacked("replay", part.length);
  return part.length > 0 ? deflateSync(part, { level: 9 }) : part;
}

export function checkUnpacked(noun: string, bytes: number): void {
  if (bytes > MAX_INFLATED) throw tooLarge(noun, "bytes when unpacked", MAX_INFLATED, "more");
}

/** Inflates a little at a time, so that a bomb is refused at the limit. */
export function inflate(noun: string, parts: readonly Uint8Array[]): Uint8Array[] {
  let size = 0;
  return parts.map((part) => {
    const pieces: Uint8Array[] = [];
    const before = size;
    forEachPiece(noun, part, (piece) => {
      size += piece.length;
      checkUnpacked(noun, size);
      pieces.push(piece);
    });
    const whole = new Uint8Array(size - before);
    let at = 0;
    for (const piece of pieces) {
      whole.set(piece, at);
      at += piece.length;
    }
    return whole;
  });
}

function forEachPiece(noun: string, packed: Uint8Array, take: (piece: Uint8Array) => void): void {
  const stream = new Inflate(take);
  try {
    for (let at = 0; at < packed.length; at += SIP)
      stream.push(packed.subarray(at, at + SIP), at + SIP >= packed.length);
  } catch (error) {
    throw error instanceof FormatError ? error : damaged(noun, "it cannot be unpacked");
  }
}
