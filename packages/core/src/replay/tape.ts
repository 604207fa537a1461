import { ByteReader } from "../format/byte-reader.ts";
import { FormatError } from "../format/format-error.ts";
import { ValueMeter } from "../format/value-meter.ts";
import type { InputLayout } from "../input/layout.ts";
import { compress, inflate } from "./compression.ts";
import { DeclaredDraft, readDeclaredSegment } from "./declared-segment.ts";
import { JsonDraft, readJsonSegment } from "./json-segment.ts";
import type { Draft, Segment } from "./segment.ts";

/** In JSON values: what it costs to begin on a segment, however small. */
const FOR_A_SEGMENT = 1000;

/** A run's inputs, as they are added. All but the latest are kept compressed. */
export class Tape {
  /** Of the segments that have been compressed. */
  bytes = 0;
  readonly #layout: InputLayout | undefined;
  readonly #segments: Segment[] = [];
  #closedTicks = 0;
  #draft: Draft;

  constructor(layout: InputLayout | undefined, segments: readonly Segment[] = []) {
    this.#layout = layout;
    this.#draft = this.#newDraft();
    for (const segment of segments) this.#add(segment);
  }

  get length(): number {
    return this.#closedTicks + this.#draft.ticks;
  }

  push(where: string, input: unknown): void {
    if (this.#draft.isFull) this.#close();
    this.#draft.push(where, input);
  }

  truncate(length: number): void {
    while (length < this.#closedTicks) {
      const segment = this.#segments.pop() as Segment;
      this.#closedTicks -= segment.ticks;
      this.bytes -= bytesOf(segment);
      this.#draft = this.#newDraft();
      if (length < this.#closedTicks) continue;
      for (const input of readSegment("replay", segment, this.#layout)) this.#draft.push("replay: an input", input);
    }
    this.#draft.truncate(length - this.#closedTicks);
  }

  /** All that it has now, which later calls leave as it is. */
  cut(): Cut {
    return { segments: [...this.#segments], rest: this.#draft.inputs() };
  }

  /** Compresses the rest. */
  finish(): readonly Segment[] {
    if (this.#draft.ticks > 0) this.#close();
    return this.#segments;
  }

  #close(): void {
    this.#add({ ticks: this.#draft.ticks, blocks: this.#draft.parts().map(compress) });
    this.#draft = this.#newDraft();
  }

  #add(segment: Segment): void {
    this.#segments.push(segment);
    this.#closedTicks += segment.ticks;
    this.bytes += bytesOf(segment);
  }

  #newDraft(): Draft {
    return this.#layout ? new DeclaredDraft(this.#layout) : new JsonDraft();
  }
}

/** A run's inputs: those in the segments, and then the rest. */
export interface Cut {
  readonly segments: readonly Segment[];
  readonly rest: readonly unknown[];
}

/** One for each tick. If they would take too much memory, the array unpacks each segment as it is read. */
export function inputsIn(noun: string, cut: Cut, layout: InputLayout | undefined): readonly unknown[] {
  const meter = new ValueMeter(noun);
  try {
    return [...cut.segments.flatMap((segment) => readSegment(noun, segment, layout, meter)), ...cut.rest];
  } catch (error) {
    if (!(error instanceof FormatError && error.fault === "too-large" && cut.segments.length > 1)) throw error;
    return inputsOnDemand(noun, cut, layout);
  }
}

function inputsOnDemand(noun: string, { segments, rest }: Cut, layout: InputLayout | undefined): readonly unknown[] {
  const starts = [0];
  for (const { ticks } of segments) starts.push(starts[starts.length - 1] + ticks);
  const array: unknown[] = new Array(starts[segments.length] + rest.length);
  let [start, inputs] = [0, [] as readonly unknown[]];

  function inputAt(tick: number): unknown {
    if (tick < start || tick >= start + inputs.length) {
      const index = starts.findLastIndex((each) => each <= tick);
      inputs = index < segments.length ? readSegment(noun, segments[index], layout) : rest;
      start = starts[index];
    }
    return inputs[tick - start];
  }

  const isTick = (key: string | symbol): boolean => typeof key === "string" && /^\d+$/.test(key) && +key < array.length;
  return new Proxy(array, {
    get: (_, key) => (isTick(key) ? inputAt(Number(key)) : Reflect.get(array, key)),
    has: (_, key) => isTick(key) || key in array,
  });
}

function readSegment(
  noun: string,
  { ticks, blocks }: Segment,
  layout: InputLayout | undefined,
  meter = new ValueMeter(noun),
): unknown[] {
  const parts = inflate(noun, blocks).map((part) => new ByteReader(noun, part));
  meter.begin().add(FOR_A_SEGMENT);
  return layout ? readDeclaredSegment(ticks, parts[0], layout, meter) : readJsonSegment(ticks, parts, meter);
}

function bytesOf({ blocks }: Segment): number {
  return blocks.reduce((total, block) => total + block.length, 0);
}
