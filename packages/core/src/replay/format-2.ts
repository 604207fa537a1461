// Reads formats 2 and 3, which are no longer written. They have five parts: those of one segment of JSON data, with
// the heading at the start of the first, and then the world that the replay begins with, if that is not a new one.
import type { ByteReader } from "../format/byte-reader.ts";
import { ValueMeter } from "../format/value-meter.ts";
import { readOpening } from "./heading.ts";
import { JSON_PARTS, readJsonSegment } from "./json-segment.ts";
import type { ReplayBody } from "./replay.ts";

export function readFormat2(ticks: number, parts: readonly ByteReader[]): ReplayBody {
  const meter = new ValueMeter(parts[0].noun);
  return { ...readOpening(parts[0], parts[JSON_PARTS], meter), inputs: readJsonSegment(ticks, parts, meter) };
}
