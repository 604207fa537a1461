import { isPlainObject } from "../checks/json.ts";
import { type ByteWriter, MAX_SIGNED } from "./byte-writer.ts";
import { copyJson } from "./copy-data.ts";
import * as tag from "./data-tags.ts";
import type { ValueMeter } from "./value-meter.ts";

/** Takes a number out of the data, given the keys that lead to it, and returns the index of its series. */
export type NumberSink = (value: number, path: readonly (string | number)[]) => number;

/** Writes JSON data so that `readData` gives what `copyData` would. Call the meter's `begin` first. */
export function writeData(
  writer: ByteWriter,
  where: string,
  value: unknown,
  meter: ValueMeter,
  sink?: NumberSink,
): void {
  if (new DataWriter(writer, meter, sink).write(value)) return;
  // The copier throws, with the path to the fault.
  copyJson(where, value);
  throw new TypeError(`${where}: expected JSON data, got a value that changes as it is read.`);
}

/** Each method returns false on meeting what is not JSON data. */
class DataWriter {
  readonly #writer: ByteWriter;
  readonly #meter: ValueMeter;
  readonly #sink: NumberSink | undefined;
  readonly #path: (string | number)[] = [];
  readonly #written = new Map<unknown, number>();

  constructor(writer: ByteWriter, meter: ValueMeter, sink: NumberSink | undefined) {
    this.#writer = writer;
    this.#meter = meter;
    this.#sink = sink;
  }

  write(value: unknown): boolean {
    if (value === null) this.#writer.count(tag.NULL);
    else if (typeof value === "boolean") this.#writer.count(value ? tag.TRUE : tag.FALSE);
    else if (typeof value === "number" && Number.isFinite(value)) this.#number(value);
    else if (typeof value === "string") {
      this.#writer.count(tag.STRING);
      this.#writer.string(value);
      this.#meter.addString(value.length);
    } else return this.#container(value);
    return true;
  }

  #number(value: number): void {
    const writer = this.#writer;
    this.#meter.addNumber(value);
    if (this.#sink) {
      writer.count(tag.IN_SERIES);
      writer.count(this.#sink(value, this.#path));
    } else if (Number.isInteger(value) && Math.abs(value) <= MAX_SIGNED && !Object.is(value, -0)) {
      writer.count(tag.WHOLE);
      writer.signed(value);
    } else {
      writer.count(tag.FLOAT);
      writer.float(value);
    }
  }

  #container(value: unknown): boolean {
    const index = this.#written.get(value);
    if (index !== undefined) {
      this.#writer.count(tag.SHARED);
      this.#writer.count(index);
      return this.#meter.repeat(index);
    }
    if (!this.#meter.open()) return false;
    if (!(Array.isArray(value) ? this.#array(value) : isPlainObject(value) && this.#object(value))) return false;
    this.#written.set(value, this.#written.size);
    return this.#meter.close();
  }

  #array(array: readonly unknown[]): boolean {
    this.#head(tag.ARRAY, array.length);
    for (let i = 0; i < array.length; i++) if (!this.#item(i, array[i])) return false;
    return true;
  }

  #object(object: Record<string, unknown>): boolean {
    const keys = Object.keys(object);
    this.#head(Object.getPrototypeOf(object) === null ? tag.OBJECT_WITHOUT_PROTOTYPE : tag.OBJECT, keys.length);
    for (const key of keys) {
      this.#writer.string(key);
      this.#meter.addKey(key);
      if (object[key] === undefined) this.#writer.count(tag.UNDEFINED);
      else if (!this.#item(key, object[key])) return false;
    }
    return true;
  }

  #head(kind: number, length: number): void {
    this.#writer.count(kind);
    this.#writer.count(length);
    this.#meter.add(length);
  }

  #item(key: string | number, value: unknown): boolean {
    this.#path.push(key);
    const isData = this.write(value);
    this.#path.pop();
    return isData;
  }
}
