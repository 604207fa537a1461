// An input is sent as its difference from one that both ends have. Mostly that has the same keys, so only a mask
// and the values that changed are sent. Each value is one varint: a tag in its low four bits, and a payload above.
import { type ByteReader, type ByteWriter, tooLarge } from "../../../core/src/internal.ts";
import { sameInput, sameShape } from "../inputs.ts";
import { MAX_INPUT_DEPTH } from "../limits.ts";

const TAGS = 16;
/** The payload is an index into `CONSTANTS`. */
const CONSTANT = 0;
/** The same shape as the base. The payload is a mask of the values that differ, and they follow. */
const PATCH = 1;
/** The payload is how many items follow, or keys with their values. */
const ARRAY = 2;
const OBJECT = 3;
const STRING = 4;
const FLOAT = 5;
/** This and the next few, by `SCALES`: a short decimal, whose digits are the payload, zigzagged. */
const DECIMAL = 6;

/** Rounding a stick gives −0 all the time. */
const CONSTANTS: readonly unknown[] = [null, false, true, -0];
const SCALES = [1, 10, 100, 1000, 10_000];
/** So that a tag and its payload stay within 53 bits. */
const PAYLOAD_BITS = 40;

/** A whole tick's inputs are an array of inputs, so they may be a level deeper than one. */
export const ROW_DEPTH = -1;

export function writeInput(writer: ByteWriter, value: unknown, base?: unknown, depth = 0): void {
  if (depth > MAX_INPUT_DEPTH) throw tooLarge("input", "levels", MAX_INPUT_DEPTH, "more");
  const constant = CONSTANTS.findIndex((one) => Object.is(one, value));
  if (constant >= 0) writer.count(CONSTANT + TAGS * constant);
  else if (typeof value === "number") writeNumber(writer, value);
  else if (typeof value === "string") {
    writer.count(STRING);
    writer.string(value);
  } else if (sameShape(value, base) && Object.keys(base as object).length <= PAYLOAD_BITS) {
    writePatch(writer, Object.values(value as object), Object.values(base as object), depth);
  } else {
    const entries = Object.entries(value as object);
    writer.count((Array.isArray(value) ? ARRAY : OBJECT) + TAGS * entries.length);
    for (const [key, item] of entries) {
      if (!Array.isArray(value)) writer.string(key);
      writeInput(writer, item, undefined, depth + 1);
    }
  }
}

/** The result may share parts with the base. */
export function readInput(reader: ByteReader, base?: unknown, depth = 0): unknown {
  if (depth > MAX_INPUT_DEPTH) throw tooLarge("input", "levels", MAX_INPUT_DEPTH, "more");
  const head = reader.count();
  const [tag, payload] = [head % TAGS, Math.floor(head / TAGS)];
  const item = (): unknown => readInput(reader, undefined, depth + 1);
  if (tag === CONSTANT && payload < CONSTANTS.length) return CONSTANTS[payload];
  if (tag === PATCH && typeof base === "object" && base !== null) return readPatch(reader, base, payload, depth);
  if (tag === ARRAY && payload <= reader.left) return Array.from({ length: payload }, item);
  if (tag === OBJECT && payload <= reader.left) {
    return Object.fromEntries(Array.from({ length: payload }, () => [reader.string(), item()]));
  }
  if (head === STRING) return reader.string();
  if (head === FLOAT) return reader.float();
  const scale: number | undefined = SCALES[tag - DECIMAL];
  if (scale === undefined) throw reader.damaged("a part of it is not an input");
  return (payload % 2 === 0 ? payload / 2 : -(payload + 1) / 2) / scale;
}

function writeNumber(writer: ByteWriter, value: number): void {
  for (const [index, scale] of SCALES.entries()) {
    const digits = Math.round(value * scale);
    if (digits / scale !== value || Math.abs(digits) > 2 ** PAYLOAD_BITS) continue;
    writer.count(DECIMAL + index + TAGS * (digits < 0 ? -2 * digits - 1 : 2 * digits));
    return;
  }
  writer.count(FLOAT);
  writer.float(value);
}

function writePatch(writer: ByteWriter, values: unknown[], bases: unknown[], depth: number): void {
  const changed = [...values.keys()].filter((index) => !sameInput(values[index], bases[index]));
  writer.count(PATCH + TAGS * changed.reduce((mask, index) => mask + 2 ** index, 0));
  for (const index of changed) writeInput(writer, values[index], bases[index], depth + 1);
}

function readPatch(reader: ByteReader, base: object, mask: number, depth: number): unknown {
  const entries = Object.entries(base);
  if (mask >= 2 ** entries.length) throw reader.damaged("it changes a value that is not there");
  for (const [index, entry] of entries.entries()) {
    if (Math.floor(mask / 2 ** index) % 2 === 1) entry[1] = readInput(reader, entry[1], depth + 1);
  }
  return Array.isArray(base) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
