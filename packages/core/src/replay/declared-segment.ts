// A segment of a declared input has one part, with a series for each of a tick's codes in turn.
import type { ByteReader } from "../format/byte-reader.ts";
import { ByteWriter } from "../format/byte-writer.ts";
import type { ValueMeter } from "../format/value-meter.ts";
import type { InputLayout } from "../input/layout.ts";
import { withRoom } from "../math/arrays.ts";
import { readSeries, writeSeries } from "./number-series.ts";
import type { Draft } from "./segment.ts";

export const DECLARED_PARTS = 1;
const FULL_CODES = 16_384;
/** A seat's objects take about as much memory as this many JSON values, for each of its codes. */
const VALUES_A_CODE = 4;

export class DeclaredDraft implements Draft {
  ticks = 0;
  readonly #layout: InputLayout;
  #codes = new Int32Array(0);

  constructor(layout: InputLayout) {
    this.#layout = layout;
  }

  get isFull(): boolean {
    return this.ticks * this.#layout.width >= FULL_CODES;
  }

  push(_where: string, input: unknown): void {
    const { width } = this.#layout;
    this.#codes = withRoom(this.#codes, (this.ticks + 1) * width);
    this.#layout.pack(input, this.#codes, this.ticks * width);
    this.ticks++;
  }

  truncate(ticks: number): void {
    this.ticks = ticks;
  }

  inputs(): unknown[] {
    return inputsOf(this.#layout, this.#codes, this.ticks);
  }

  parts(): Uint8Array[] {
    const [writer, { width }] = [new ByteWriter(), this.#layout];
    const series = new Array<number>(this.ticks);
    for (let column = 0; column < width; column++) {
      for (let tick = 0; tick < this.ticks; tick++) series[tick] = this.#codes[tick * width + column];
      writeSeries(writer, series, 1);
    }
    return [writer.written()];
  }
}

export function readDeclaredSegment(
  ticks: number,
  reader: ByteReader,
  layout: InputLayout,
  meter: ValueMeter,
): unknown[] {
  const { width, sizes } = layout;
  if ((ticks - 1) * width >= FULL_CODES) throw reader.damaged("its inputs do not add up");
  meter.begin().add(ticks * width * VALUES_A_CODE);
  const codes = new Int32Array(ticks * width);
  for (let column = 0; column < width; column++) {
    const next = readSeries(reader);
    for (let at = column; at < codes.length; at += width) {
      const code = next();
      if (!Number.isInteger(code) || code < 0 || code >= sizes[column % sizes.length]) {
        throw reader.damaged("a number in its inputs is out of range");
      }
      codes[at] = code;
    }
  }
  reader.end();
  return inputsOf(layout, codes, ticks);
}

function inputsOf(layout: InputLayout, codes: Int32Array, ticks: number): unknown[] {
  const { width } = layout;
  const inputs: unknown[] = [];
  for (let start = 0; inputs.length < ticks; start += width) {
    let at = start;
    while (at < start + width && start > 0 && codes[at] === codes[at - width]) at++;
    inputs.push(at === start + width ? inputs[inputs.length - 1] : layout.unpack(codes, start));
  }
  return inputs;
}
