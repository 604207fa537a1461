// Checked reading of a file's records. Each knows its file and its place in it, for errors. XML has only strings, so
// a string will do for a number or a flag.
import type { FormatFault } from "carom";
import { FormatError, isRecord, listOf, show } from "../../../core/src/internal.ts";

export type Raw = Record<string, unknown>;

/** Of any number but a property's. A grid's or a shape's limits are then out of reach. */
const MAX_NUMBER = 1e9;
const NUMERAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;

export class Fields {
  readonly raw: Raw;
  /** Relative to the folder of the file that was asked for. */
  readonly file: string;
  /** The file as the caller would name it, and the way to this record. */
  readonly where: string;

  constructor(raw: unknown, file: string, where: string) {
    this.raw = raw as Raw;
    this.file = file;
    this.where = where;
    if (!isRecord(raw)) throw this.error(`expected an object, got ${show(raw)}.`);
  }

  error(message: string, fault: FormatFault = "damaged"): FormatError {
    return new FormatError(fault, `${this.where}: ${message}`);
  }

  refuse(key: string, expected: string): FormatError {
    return this.error(`expected "${key}" to be ${expected}, got ${this.has(key) ? show(this.raw[key]) : "none"}.`);
  }

  has(key: string): boolean {
    return this.raw[key] !== undefined && this.raw[key] !== null;
  }

  /** Without a `usual` value, this and the like must be there. */
  number(key: string, usual?: number, min = -MAX_NUMBER, max = MAX_NUMBER): number {
    const given = this.raw[key] ?? usual;
    const value = typeof given === "string" && NUMERAL.test(given) ? Number(given) : given;
    if (typeof value === "number" && value >= min && value <= max) return value + 0;
    throw this.refuse(key, typeof value === "number" ? `from ${min} to ${max}` : "a number");
  }

  whole(key: string, usual?: number, min = 0, max = MAX_NUMBER): number {
    const value = this.number(key, usual, min, max);
    if (!Number.isInteger(value)) throw this.refuse(key, "a whole number");
    return value;
  }

  flag(key: string, usual = false): boolean {
    const at = [false, true, 0, 1, "0", "1", "false", "true"].indexOf((this.raw[key] ?? usual) as boolean);
    if (at < 0) throw this.refuse(key, "true or false");
    return at % 2 === 1;
  }

  text(key: string, usual?: string): string {
    const value = this.raw[key] ?? usual;
    if (typeof value !== "string") throw this.refuse(key, "text");
    return value;
  }

  choice<const Choice extends string>(key: string, choices: readonly Choice[], usual?: Choice): Choice {
    const value = (this.raw[key] ?? usual) as Choice;
    if (!choices.includes(value)) throw this.refuse(key, `one of ${listOf(choices)}`);
    return value;
  }

  /** The editors put the alpha first, and CSS last. */
  color(key: string): string | undefined {
    const text = this.text(key, "");
    if (text === "") return undefined;
    const [, alpha = "ff", rest] = /^#?([\da-f]{2})?([\da-f]{6})$/.exec(text.toLowerCase()) ?? [];
    if (!rest) throw this.refuse(key, 'a colour such as "#ff8800"');
    return `#${rest}${alpha === "ff" ? "" : alpha}`;
  }

  /** An array of exactly so many numbers. */
  numbers(key: string, count: number): number[] {
    const values = this.array(key);
    if (values.length !== count) throw this.refuse(key, `${count} numbers`);
    return values.map((value) => this.with({ [key]: value }).number(key));
  }

  array(key: string): unknown[] {
    const values = this.raw[key] ?? [];
    if (!Array.isArray(values)) throw this.refuse(key, "a list");
    return values;
  }

  /** One that is missing is empty. */
  record(key: string): Fields {
    return this.within(key, this.raw[key] ?? {});
  }

  /** Errors call each a `noun`, with its name, its id or its place in the list. */
  list(key: string, noun: string, nameKey = "name"): Fields[] {
    return this.array(key).map((raw, index) => {
      const name = (raw as Raw | null)?.[nameKey];
      const isId = nameKey === "id" && typeof name === "string" && NUMERAL.test(name);
      const label = name === undefined || name === "" ? `#${index + 1}` : show(isId ? Number(name) : name);
      return this.within(`${noun} ${label}`, raw);
    });
  }

  within(place: string, raw: unknown): Fields {
    return new Fields(raw, this.file, `${this.where}, ${place}`);
  }

  /** Other values, in the same place. */
  with(raw: Raw): Fields {
    return new Fields(raw, this.file, this.where);
  }
}
