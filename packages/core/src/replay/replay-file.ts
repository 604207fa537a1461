// After the envelope: the number of ticks; the number of checksums, and the checksums; then a DEFLATE
// block for each of the format's parts. Format 3 is format 2 with the engine's revision at the end of its heading.
import { isRecord } from "../checks/arguments.ts";
import { badInput } from "../checks/errors.ts";
import { ByteReader } from "../format/byte-reader.ts";
import { ByteWriter } from "../format/byte-writer.ts";
import { type Format, isBytes, seal, type Unsealed, unseal } from "../format/envelope.ts";
import { damaged, tooLarge } from "../format/format-error.ts";
import { MAX_CAPACITY } from "../world/create-world.ts";
import { compress, inflate } from "./compression.ts";
import { readFormat1 } from "./format-1.ts";
import { readFormat2, writeFormat2 } from "./format-2.ts";
import { MAX_TICKS, missingChecksums, type Replay, revisionOf } from "./replay.ts";

export const REPLAY: Format = { noun: "replay", magic: "CRMR", version: 3, maxBytes: 16_000_000 };

const READERS = [
  { parts: 3, headingLength: 7, read: readFormat1 },
  { parts: 5, headingLength: 7, read: readFormat2 },
  { parts: 5, headingLength: 8, read: readFormat2 },
];

type Heading = Omit<Replay, "inputs" | "checksums" | "snapshot">;

/** A replay as the bytes of a compact file. */
export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  checkReplay("encodeReplay", replay);
  const { game, version, seed, capacity, options, checksumEvery, note, inputs, checksums, snapshot } = replay;
  const heading = [game, version, seed, capacity, options, checksumEvery, note ?? null, revisionOf(replay)];
  const parts = compress(writeFormat2({ heading, inputs, snapshot }));
  const file = new ByteWriter();
  return seal(REPLAY, file, () => {
    file.count(inputs.length);
    file.count(checksums.length);
    for (const checksum of checksums) file.word(checksum);
    for (const part of parts) file.block(part);
  });
}

/** Reads what `encodeReplay` wrote, in this or any earlier version. Bad bytes get a `FormatError`. */
export function decodeReplay(bytes: Uint8Array): Replay {
  return readReplay(unseal("decodeReplay", REPLAY, bytes));
}

export function readReplay({ reader: file, version }: Unsealed): Replay {
  const { noun } = file;
  const ticks = file.count();
  if (ticks > MAX_TICKS) throw tooLarge(noun, "ticks", MAX_TICKS, ticks);
  const checksumCount = file.count();
  if (checksumCount > Math.min(ticks + 1, file.left / 4)) throw file.damaged("its checksums do not add up");
  const checksums = Array.from({ length: checksumCount }, () => file.word());
  const format = READERS[version - 1];
  const blocks = Array.from({ length: format.parts }, () => file.block());
  file.end();

  const parts = inflate(noun, blocks).map((part) => new ByteReader(noun, part));
  const { heading, inputs, snapshot } = format.read(ticks, parts);
  const replay = {
    ...headingOf(noun, heading, format.headingLength),
    ...(snapshot && { snapshot }),
    inputs,
    checksums,
  };
  if (!hasItsChecksums(replay)) throw file.damaged("its checksums do not add up");
  return replay;
}

function headingOf(noun: string, values: unknown, length: number): Heading {
  if (!Array.isArray(values) || values.length !== length) throw damaged(noun, "its heading is incomplete");
  const [game, version, seed, capacity, options, checksumEvery, note, revision = 1] = values;
  const heading = {
    game,
    version,
    revision,
    seed,
    capacity,
    options,
    checksumEvery,
    ...(note === null ? {} : { note }),
  };
  if (typeof capacity === "number" && capacity > MAX_CAPACITY) throw tooLarge(noun, "entities", MAX_CAPACITY, capacity);
  if (!isHeading(heading)) throw damaged(noun, "its heading holds a value of the wrong kind");
  return heading;
}

/** For a replay that a caller hands in, which may have been put together by hand. */
export function checkReplay(caller: string, replay: Replay): void {
  const isWhole = isRecord(replay) && isHeading(replay) && [replay.inputs, replay.checksums].every(Array.isArray);
  if (!isWhole || !hasItsChecksums(replay) || !(replay.snapshot === undefined || isBytes(replay.snapshot))) {
    throw badInput(caller, "a replay, from a recording, decodeReplay or replayFromLink", replay);
  }
  if (replay.inputs.length > MAX_TICKS) throw tooLarge("replay", "ticks", MAX_TICKS, replay.inputs.length);
}

function isHeading({ game, version, revision = 1, seed, capacity, options, checksumEvery, note }: Heading): boolean {
  return (
    typeof game === "string" &&
    [version, revision, capacity, checksumEvery].every((value) => Number.isSafeInteger(value) && value > 0) &&
    (typeof seed === "string" || Number.isFinite(seed)) &&
    options !== undefined &&
    (note === undefined || typeof note === "string")
  );
}

/** All of them; or all but the last, where the last tick threw. Otherwise it could pass unverified. */
function hasItsChecksums(replay: Replay): boolean {
  const missing = missingChecksums(replay);
  return missing === 0 || (missing === 1 && replay.inputs.length > 0);
}
