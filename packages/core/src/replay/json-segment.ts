// A segment of inputs that are any JSON data has four parts:
//
//   kinds     a block of data for each kind of input, empty for `undefined`
//   runs      which kind each run of equal inputs is
//   lengths   how long each is
//   numbers   a block for each series of numbers
//
// A game of a few keys has few distinct inputs, and each is a kind. Where there are many, as with a pointer,
// a kind is only an outline, and each number in it comes from the series for that place in an input.
import { type ByteReader, latin1 } from "../format/byte-reader.ts";
import { ByteWriter } from "../format/byte-writer.ts";
import { copyData } from "../format/copy-data.ts";
import { readData } from "../format/read-data.ts";
import { ValueMeter } from "../format/value-meter.ts";
import { writeData } from "../format/write-data.ts";
import { checkUnpacked } from "./compression.ts";
import { type Run, readRuns, writeRuns } from "./input-runs.ts";
import { SeriesReader, SeriesWriter } from "./number-series.ts";
import { MAX_VALUES_EACH } from "./replay.ts";
import type { Draft } from "./segment.ts";

export const JSON_PARTS = 4;
/** With more distinct inputs than this, their numbers go into series. */
const MAX_WHOLE_KINDS = 64;
/** In bytes, of the inputs that differ from the last. Their values count too, as a few bytes can stand for many. */
const FULL_WEIGHT = 131_072;
const VALUES_TO_A_BYTE = 8;

const scratch = /* @__PURE__ */ new ByteWriter();

interface InputRun {
  readonly input: unknown;
  /** Equal for two inputs exactly when no rule could tell them apart. */
  readonly key: string;
  /** Of this run and all before it. */
  readonly weight: number;
  length: number;
}

export class JsonDraft implements Draft {
  ticks = 0;
  readonly #runs: InputRun[] = [];

  get isFull(): boolean {
    return (this.#runs.at(-1)?.weight ?? 0) >= FULL_WEIGHT;
  }

  push(where: string, input: unknown): void {
    const meter = new ValueMeter("replay").begin("one input", MAX_VALUES_EACH);
    scratch.length = 0;
    if (input !== undefined) writeData(scratch, where, input, meter);
    const [key, last] = [latin1(scratch.written()), this.#runs.at(-1)];
    if (last?.key === key) last.length++;
    else {
      const weight = (last?.weight ?? 0) + key.length + meter.total / VALUES_TO_A_BYTE;
      this.#runs.push({ input: input === undefined ? input : copyData(where, input), key, weight, length: 1 });
    }
    this.ticks++;
  }

  truncate(ticks: number): void {
    while (this.ticks > ticks) {
      const last = this.#runs[this.#runs.length - 1];
      const dropped = Math.min(last.length, this.ticks - ticks);
      last.length -= dropped;
      this.ticks -= dropped;
      if (last.length === 0) this.#runs.pop();
    }
  }

  inputs(): unknown[] {
    const inputs = new Array(this.ticks);
    let tick = 0;
    for (const { input, length } of this.#runs) {
      inputs.fill(input, tick, tick + length);
      tick += length;
    }
    return inputs;
  }

  parts(): Uint8Array[] {
    const [kinds, runs, lengths, numbers] = Array.from({ length: JSON_PARTS }, () => new ByteWriter());
    const [meter, series] = [new ValueMeter("replay"), new SeriesWriter()];
    const sink = new Set(this.#runs.map(({ key }) => key)).size > MAX_WHOLE_KINDS ? series.add : undefined;
    const kindByOutline = new Map<string, number>();
    /** Inputs that take no number from a series are read once, and so written once. */
    const kindByKey = new Map<string, number>();
    const kindOf = ({ input, key }: InputRun): number => {
      const numbersBefore = series.count;
      scratch.length = 0;
      if (input !== undefined) writeData(scratch, "replay: an input", input, meter.begin(), sink);
      const outline = latin1(scratch.written());
      const kind = kindByOutline.get(outline) ?? kindByOutline.size;
      if (kind === kindByOutline.size) kinds.block(scratch.written());
      kindByOutline.set(outline, kind);
      if (series.count === numbersBefore) kindByKey.set(key, kind);
      return kind;
    };
    const list = this.#runs.map((run): Run => ({ kind: kindByKey.get(run.key) ?? kindOf(run), length: run.length }));
    writeRuns(list, { runs, lengths });
    series.write(numbers);
    return [kinds, runs, lengths, numbers].map((part) => part.written());
  }
}

export function readJsonSegment(
  ticks: number,
  [kinds, runs, lengths, numbers]: readonly ByteReader[],
  meter: ValueMeter,
): unknown[] {
  const series = new SeriesReader(numbers);
  const cursor = kinds.fork();
  /** By kind: the input itself; or, for an outline, `undefined` there and 1 more than where its block begins here. */
  const [wholes, outlines] = [[] as unknown[], new Uint32Array(Math.min(ticks, runs.left))];
  const readKind = (reader: ByteReader): unknown => {
    const length = reader.count();
    const end = reader.skip(0) + length;
    meter.bytes += length;
    checkUnpacked(reader.noun, meter.bytes);
    meter.begin("one input", MAX_VALUES_EACH);
    const input = length > 0 ? readData(reader, meter, series.next) : undefined;
    if (reader.skip(0) !== end) throw reader.damaged("its inputs do not add up");
    return input;
  };
  const inputs = readRuns(ticks, { runs, lengths }, (kind) => {
    if (kind < wholes.length) return outlines[kind] > 0 ? readKind(cursor.seek(outlines[kind] - 1)) : wholes[kind];
    const [at, numbersBefore] = [kinds.skip(0), series.count];
    const input = readKind(kinds);
    if (series.count > numbersBefore) outlines[kind] = at + 1;
    wholes.push(outlines[kind] > 0 ? undefined : input);
    return input;
  });
  kinds.end();
  series.end();
  return inputs;
}
