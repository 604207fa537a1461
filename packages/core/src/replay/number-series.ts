// One number of an input, such as a pointer's x, from run to run. It is stored as its difference from
// a prediction, which is small, and so compresses well. Each series has its own scale and order:
//
//   scale  1, 100 or the like: what makes most of its numbers whole
//   order  1 predicts the last number again; 2 predicts the last step again
//
// Each number is then a signed count: twice its difference, or an odd code for one that no scale fits.
import { ByteReader } from "../format/byte-reader.ts";
import { ByteWriter } from "../format/byte-writer.ts";
import type { NumberSource } from "../format/read-data.ts";
import type { NumberSink } from "../format/write-data.ts";

/** Any further places in an input share the last. */
const MAX_SERIES = 1024;
const SCALES = [1, 10, 100, 1000, 10_000, 1_000_000, 256, 65_536];
/** Keeps every sum and difference exact. */
const MAX_SCALED = 0x400000000000;
/** Eight bytes follow. */
const FLOAT = 1;
const LAST_FLOAT_AGAIN = -1;

/** Collects a series for each place in an input. */
export class SeriesWriter {
  /** Of the numbers in all the series. */
  count = 0;
  readonly #indexByPath = new Map<string, number>();
  readonly #series: number[][] = [];

  readonly add: NumberSink = (value, path) => {
    const place = path.join();
    const index = this.#indexByPath.get(place) ?? Math.min(this.#series.length, MAX_SERIES - 1);
    if (index === this.#series.length) {
      this.#indexByPath.set(place, index);
      this.#series.push([]);
    }
    this.#series[index].push(value);
    this.count++;
    return index;
  };

  write(writer: ByteWriter): void {
    const block = new ByteWriter();
    for (const values of this.#series) {
      block.length = 0;
      writeSeries(block, values);
      writer.block(block.written());
    }
  }
}

export class SeriesReader {
  /** Of the numbers that have been given. */
  count = 0;
  readonly #reader: ByteReader;
  readonly #blocks: ByteReader[] = [];
  readonly #series: readonly (() => number)[];

  constructor(reader: ByteReader) {
    this.#reader = reader;
    while (reader.left > 0 && this.#blocks.length < MAX_SERIES) {
      this.#blocks.push(new ByteReader(reader.noun, reader.block()));
    }
    this.#series = this.#blocks.map(readSeries);
  }

  readonly next: NumberSource = (index) => {
    if (index >= this.#series.length) throw this.#reader.damaged("its inputs do not add up");
    this.count++;
    return this.#series[index]();
  };

  end(): void {
    for (const reader of [this.#reader, ...this.#blocks]) reader.end();
  }
}

export function writeSeries(writer: ByteWriter, values: readonly number[], scale = bestScale(values)): void {
  const order = cheapest([1, 2], (each) => estimateBits(values, scale, each));
  writer.count(scale);
  writer.count(order);
  const predictor = new Predictor(order);
  let lastFloat = 0;
  for (const value of values) {
    if (fits(value, scale)) writer.signed(2 * predictor.errorOf(Math.round(value * scale)));
    else if (Object.is(value, lastFloat)) writer.signed(LAST_FLOAT_AGAIN);
    else {
      writer.signed(FLOAT);
      writer.float(value);
      lastFloat = value;
    }
  }
}

/** Returns a function that gives each number in turn. */
export function readSeries(reader: ByteReader): () => number {
  const [scale, order] = [reader.count(), reader.count()];
  const damaged = (): Error => reader.damaged("a number in its inputs is out of range");
  if (scale === 0 || order < 1 || order > 2) throw damaged();
  const predictor = new Predictor(order);
  let lastFloat = 0;
  return () => {
    const code = reader.signed();
    if (code === FLOAT) lastFloat = reader.float();
    if (code === FLOAT || code === LAST_FLOAT_AGAIN) return lastFloat;
    const scaled = predictor.valueFrom(code / 2);
    if (code % 2 !== 0 || Math.abs(scaled) > MAX_SCALED) throw damaged();
    return scaled / scale;
  };
}

function bestScale(values: readonly number[]): number {
  return cheapest(SCALES, (scale) => values.reduce((misfits, value) => misfits + +!fits(value, scale), 0));
}

class Predictor {
  readonly #order: number;
  #last = 0;
  #next = 0;

  constructor(order: number) {
    this.#order = order;
  }

  errorOf(value: number): number {
    const error = value - this.#next;
    this.valueFrom(error);
    return error;
  }

  valueFrom(error: number): number {
    const value = this.#next + error;
    this.#next = this.#order === 1 ? value : 2 * value - this.#last;
    this.#last = value;
    return value;
  }
}

/** Whether it comes back to the bit. Adding 0 turns −0 into the 0 that a reader would get. */
function fits(value: number, scale: number): boolean {
  const scaled = Math.round(value * scale) + 0;
  return Math.abs(scaled) <= MAX_SCALED && Object.is(scaled / scale, value);
}

/** In whole numbers, so that every engine makes the same choice, and so the same bytes. */
function estimateBits(values: readonly number[], scale: number, order: number): number {
  const predictor = new Predictor(order);
  let bits = 0;
  for (const value of values) {
    if (fits(value, scale)) bits += 32 - Math.clz32(Math.abs(predictor.errorOf(Math.round(value * scale))));
  }
  return bits;
}

/** The first of those that cost least. */
function cheapest(choices: readonly number[], costOf: (choice: number) => number): number {
  const costs = choices.map(costOf);
  return choices[costs.indexOf(Math.min(...costs))];
}
