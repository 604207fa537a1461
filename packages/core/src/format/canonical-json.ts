import { ByteWriter } from "./byte-writer.ts";
import { copyJson } from "./copy-data.ts";

/**
 * The text that a checksum is taken of, so it can never change: JSON in ASCII, with sorted keys, that keeps −0. Equal
 * data gives equal bytes. To store data, use `writeData`.
 */
export function canonicalJson(where: string, value: unknown): Uint8Array {
  // Piece by piece: as one string, with six characters to an escape, it could outgrow the heap.
  const writer = new ByteWriter();
  writeJson(writer, copyJson(where, value));
  return writer.written();
}

function writeJson(writer: ByteWriter, value: unknown): void {
  if (typeof value !== "object" || value === null) {
    writeAscii(writer, Object.is(value, -0) ? "-0" : JSON.stringify(value));
    return;
  }
  const keys = Array.isArray(value) ? undefined : Object.keys(value).sort();
  const items = keys?.map((key) => Reflect.get(value, key)) ?? (value as unknown[]);
  writeAscii(writer, keys ? "{" : "[");
  for (let i = 0; i < items.length; i++) {
    if (i > 0) writeAscii(writer, ",");
    if (keys) writeAscii(writer, `${JSON.stringify(keys[i])}:`);
    writeJson(writer, items[i]);
  }
  writeAscii(writer, keys ? "}" : "]");
}

/** Escapes the characters that are not ASCII. */
function writeAscii(writer: ByteWriter, text: string): void {
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) writer.count(unit);
    else writeAscii(writer, escapeOf(text[i]));
  }
}

/** `canonicalJson` of some names, as text. A game that only has these to write bundles none of the rest. */
export function canonicalNames(names: readonly string[]): string {
  return JSON.stringify(names).replace(/[\x80-\uffff]/g, escapeOf);
}

function escapeOf(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
