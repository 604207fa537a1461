// After the envelope: the number of ticks; the number of checksums, and the checksums; a DEFLATE block for the heading,
// and one for the snapshot; then the segments, each as its number of ticks and a DEFLATE block for each of its parts.
// Formats 1 to 3 have a fixed number of blocks after the checksums.
import { isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { ByteReader } from "../format/byte-reader.ts";
import { ByteWriter } from "../format/byte-writer.ts";
import { type Format, isBytes, seal, type Unsealed, unseal } from "../format/envelope.ts";
import { tooLarge } from "../format/format-error.ts";
import { ValueMeter } from "../format/value-meter.ts";
import { layoutFor } from "../input/layout.ts";
import { compress, inflate } from "./compression.ts";
import { DECLARED_PARTS } from "./declared-segment.ts";
import { readFormat1 } from "./format-1.ts";
import { readFormat2 } from "./format-2.ts";
import { headingOf, isHeading, readOpening, writeOpening } from "./heading.ts";
import { JSON_PARTS } from "./json-segment.ts";
import { MAX_FILE_BYTES, MAX_TICKS, missingChecksums, type Replay } from "./replay.ts";
import type { Segment } from "./segment.ts";
import { type Cut, inputsIn, Tape } from "./tape.ts";

export const REPLAY: Format = { noun: "replay", magic: "CRMR", version: 4, maxBytes: MAX_FILE_BYTES };

/** More than any run within the other limits can fill. Each takes memory, however few bytes it has. */
const MAX_SEGMENTS = 250_000;

/** What recordings have compressed already, by the replay that they gave. */
const cuts = /* @__PURE__ */ new WeakMap<Replay, Cut>();

/** A replay with these inputs. Those that are compressed stay so until something reads `inputs`. */
export function replayWith(rest: Omit<Replay, "inputs">, cut: Cut): Replay {
  if (cut.segments.length === 0) return { ...rest, inputs: cut.rest };
  let inputs: readonly unknown[] | undefined;
  const replay = {
    ...rest,
    get inputs(): readonly unknown[] {
      inputs ??= inputsIn("replay", cut, layoutFor(rest.declared ?? {}));
      return inputs;
    },
  };
  cuts.set(replay, cut);
  return replay;
}

/** A replay as the bytes of a compact file. */
export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  if (!cuts.has(replay)) checkReplay("encodeReplay", replay);
  const { segments, rest } = cuts.get(replay) ?? { segments: [], rest: replay.inputs };
  const opening = writeOpening(replay).map(compress);
  const tape = new Tape(layoutFor(replay.declared ?? {}), segments);
  for (const input of rest) tape.push(`replay: inputs[${tape.length}]`, input);
  if (tape.finish().length > MAX_SEGMENTS) throw tooLarge("replay", "segments", MAX_SEGMENTS, "more");
  const file = new ByteWriter();
  // Room for about all of it at once, as to grow a long one would copy it several times.
  file.claim(Math.ceil(1.01 * tape.bytes) + 5 * replay.checksums.length);
  return seal(REPLAY, file, () => {
    file.count(tape.length);
    file.count(replay.checksums.length);
    for (const checksum of replay.checksums) file.word(checksum);
    for (const block of opening) file.block(block);
    for (const { ticks, blocks } of tape.finish()) {
      file.count(ticks);
      for (const block of blocks) file.block(block);
    }
  });
}

/** Reads what `encodeReplay` wrote, in this or any earlier version. Bad bytes get a `FormatError`. */
export function decodeReplay(bytes: Uint8Array): Replay {
  return readReplay(unseal("decodeReplay", REPLAY, bytes));
}

export function readReplay({ reader: file, version }: Unsealed): Replay {
  const ticks = file.count();
  if (ticks > MAX_TICKS) throw tooLarge(file.noun, "ticks", MAX_TICKS, ticks);
  const checksumCount = file.count();
  if (checksumCount > Math.min(ticks + 1, file.left / 4)) throw file.damaged("its checksums do not add up");
  const checksums = Array.from({ length: checksumCount }, () => file.word());
  const { snapshot, ...body } = (version < 4 ? readEarlierBody : readBody)(file, ticks, version);
  const replay = { ...body, ...(snapshot && { snapshot }), checksums };
  if (!hasItsChecksums(replay)) throw file.damaged("its checksums do not add up");
  return replay;
}

function readBody(file: ByteReader, ticks: number, version: number): Omit<Replay, "checksums"> {
  const [first, start] = readParts(file, 2);
  const { heading: values, snapshot } = readOpening(first, start, new ValueMeter(file.noun));
  first.end();
  const heading = headingOf(file.noun, values, version);
  const parts = { length: heading.declared ? DECLARED_PARTS : JSON_PARTS };
  // A copy, as a long replay goes on reading from it.
  const rest = new ByteReader(file.noun, new Uint8Array(file.since(file.skip(file.left))));
  const segments: Segment[] = [];
  for (let left = ticks; left > 0; ) {
    if (segments.length === MAX_SEGMENTS) throw tooLarge(file.noun, "segments", MAX_SEGMENTS, "more");
    const segment = { ticks: rest.count(), blocks: Array.from(parts, () => rest.block()) };
    if (segment.ticks === 0 || segment.ticks > left) throw file.damaged("its inputs do not add up");
    segments.push(segment);
    left -= segment.ticks;
  }
  rest.end();
  return {
    ...heading,
    snapshot,
    inputs: inputsIn(file.noun, { segments, rest: [] }, layoutFor(heading.declared ?? {})),
  };
}

function readEarlierBody(file: ByteReader, ticks: number, version: number): Omit<Replay, "checksums"> {
  const parts = readParts(file, version === 1 ? 3 : 5);
  file.end();
  const { heading, ...body } = (version === 1 ? readFormat1 : readFormat2)(ticks, parts);
  return { ...headingOf(file.noun, heading, version), ...body };
}

function readParts(file: ByteReader, length: number): ByteReader[] {
  const blocks = Array.from({ length }, () => file.block());
  return inflate(file.noun, blocks).map((part) => new ByteReader(file.noun, part));
}

/** For a replay that a caller hands in, which may have been put together by hand. */
export function checkReplay(caller: string, replay: Replay): void {
  const isWhole = isRecord(replay) && isHeading(replay) && [replay.inputs, replay.checksums].every(Array.isArray);
  if (!isWhole || !hasItsChecksums(replay) || !(replay.snapshot === undefined || isBytes(replay.snapshot))) {
    throw badInput(caller, "a replay, from a recording, decodeReplay or replayFromLink", replay);
  }
  if (replay.inputs.length > MAX_TICKS) throw tooLarge("replay", "ticks", MAX_TICKS, replay.inputs.length);
}

/** All of them; or all but the last, where the last tick threw. Otherwise it could pass unverified. */
function hasItsChecksums(replay: Replay): boolean {
  const missing = missingChecksums(replay);
  return missing === 0 || (missing === 1 && replay.inputs.length > 0);
}
