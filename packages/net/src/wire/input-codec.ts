// An input is sent as its difference from one that both ends have. Mostly that has the same keys, so only a mask
// and the values that changed are sent. Each value begins with a varint. One below `DATA_TAGS` begins data as the core
// stores it. Above that, an even one is a mask, and an odd one is a rounded number, counted in steps.
import {
  type ByteReader,
  type ByteWriter,
  copyJson,
  DATA_TAGS,
  readData,
  tooLarge,
  ValueMeter,
  writeData,
} from "../../../core/src/internal.ts";
import { sameInput, sameShape } from "../inputs.ts";
import { MAX_INPUT_DEPTH } from "../limits.ts";

/** To the unit. This fits numbers with two decimals, and the 32nds that a stick of `createControls` gives. */
const STEPS = 800;
/** Of a mask, or of a number's steps. With the rest of its varint, it must stay within 53 bits. */
const PAYLOAD_BITS = 40;

/** Writes and reads one seat's input. Both ends have `base`, which it is likely to resemble. */
export interface InputCodec {
  write(writer: ByteWriter, input: unknown, base: unknown): void;
  read(reader: ByteReader, base: unknown): unknown;
}

export function writeInput(writer: ByteWriter, value: unknown, base?: unknown, depth = 0): void {
  if (isInSteps(value)) {
    // With a bit for the sign, since rounding a stick gives −0 all the time.
    const payload = 2 * Math.round(Math.abs(value) * STEPS) + (1 / value < 0 ? 1 : 0);
    writer.count(DATA_TAGS + 2 * payload + 1);
  } else if (sameShape(value, base) && Object.keys(base as object).length <= PAYLOAD_BITS) {
    writePatch(writer, Object.values(value as object), Object.values(base as object), depth);
  } else writeData(writer, "input", copyJson("input", value), new InputMeter(depth).begin());
}

/** The result may share parts with the base. */
export function readInput(reader: ByteReader, base?: unknown, depth = 0): unknown {
  const start = reader.skip(0);
  const head = reader.count() - DATA_TAGS;
  // As JSON, since the other end may have sent what only the core's data can hold.
  if (head < 0) return copyJson("input", readData(reader.seek(start), new InputMeter(depth).begin()));
  const payload = Math.floor(head / 2);
  if (head % 2 === 0) return readPatch(reader, base, payload, depth);
  return (Math.floor(payload / 2) / STEPS) * (payload % 2 === 0 ? 1 : -1);
}

/** The core writes whole numbers as briefly, but for the zeros. */
function isInSteps(value: unknown): value is number {
  if (typeof value !== "number" || (Number.isInteger(value) && value !== 0)) return false;
  const steps = Math.round(value * STEPS);
  return steps / STEPS === value && Math.abs(steps) < 2 ** PAYLOAD_BITS;
}

function writePatch(writer: ByteWriter, values: unknown[], bases: unknown[], depth: number): void {
  const changed = [...values.keys()].filter((index) => !sameInput(values[index], bases[index]));
  writer.count(DATA_TAGS + 2 * changed.reduce((mask, index) => mask + 2 ** index, 0));
  for (const index of changed) writeInput(writer, values[index], bases[index], depth + 1);
}

function readPatch(reader: ByteReader, base: unknown, mask: number, depth: number): unknown {
  const entries = typeof base === "object" && base !== null ? Object.entries(base) : undefined;
  if (!entries || mask >= 2 ** entries.length) throw reader.damaged("it changes a value that is not there");
  for (const [index, entry] of entries.entries()) {
    if (Math.floor(mask / 2 ** index) % 2 === 1) entry[1] = readInput(reader, entry[1], depth + 1);
  }
  return Array.isArray(base) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** Holds data to an input's depth. It refuses shared parts, with which a few bytes could stand for millions of values. */
class InputMeter extends ValueMeter {
  #depth: number;

  constructor(depth: number) {
    super("input");
    this.#depth = depth;
  }

  override open(): boolean {
    if (++this.#depth > MAX_INPUT_DEPTH) throw tooLarge("input", "levels", MAX_INPUT_DEPTH, "more");
    return super.open();
  }

  override close(): boolean {
    this.#depth--;
    return super.close();
  }

  override repeat(): boolean {
    return false;
  }
}
