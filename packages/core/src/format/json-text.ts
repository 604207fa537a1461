import { latin1 } from "./byte-reader.ts";
import { ByteWriter } from "./byte-writer.ts";
import { copyJson } from "./copy-data.ts";

/**
 * JSON in plain ASCII, so that storing it needs no text encoder. Unlike `JSON.stringify` it keeps -0,
 * and refuses what it would lose. With `sortKeys`, equal data gives equal bytes.
 */
export function toJsonBytes(where: string, value: unknown, sortKeys = false): Uint8Array {
  // Piece by piece: as one string, with six characters to an escape, it could outgrow the heap.
  const writer = new ByteWriter();
  writeJson(writer, copyJson(where, value), sortKeys);
  return writer.written();
}

export function toJsonText(where: string, value: unknown): string {
  return latin1(toJsonBytes(where, value));
}

function writeJson(writer: ByteWriter, value: unknown, sortKeys: boolean): void {
  if (Array.isArray(value)) {
    writeAscii(writer, "[");
    for (let i = 0; i < value.length; i++) {
      if (i > 0) writeAscii(writer, ",");
      writeJson(writer, value[i], sortKeys);
    }
    writeAscii(writer, "]");
  } else if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value);
    if (sortKeys) entries.sort(([a], [b]) => (a < b ? -1 : 1));
    writeAscii(writer, "{");
    for (let i = 0; i < entries.length; i++) {
      writeAscii(writer, `${i > 0 ? "," : ""}${JSON.stringify(entries[i][0])}:`);
      writeJson(writer, entries[i][1], sortKeys);
    }
    writeAscii(writer, "}");
  } else writeAscii(writer, Object.is(value, -0) ? "-0" : JSON.stringify(value));
}

/** Escapes the characters that are not ASCII. */
function writeAscii(writer: ByteWriter, text: string): void {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) writer.count(unit);
    else writeAscii(writer, `\\u${unit.toString(16).padStart(4, "0")}`);
  }
}
