// What a replay file says before its inputs: its heading, which is a list of values, and the world that it begins with.
import type { ByteReader } from "../format/byte-reader.ts";
import { ByteWriter } from "../format/byte-writer.ts";
import { damaged, tooLarge } from "../format/format-error.ts";
import { readData } from "../format/read-data.ts";
import { ValueMeter } from "../format/value-meter.ts";
import { writeData } from "../format/write-data.ts";
import { copyDeclaration } from "../input/declaration.ts";
import { copyControls } from "../input/layout.ts";
import { checkSnapshot } from "../snapshot/restore.ts";
import { MAX_CAPACITY } from "../world/create-world.ts";
import { MAX_VALUES_EACH, type Replay, type ReplayBody, revisionOf } from "./replay.ts";

export type Heading = Omit<Replay, "inputs" | "checksums" | "snapshot">;

/** By format. Format 3 added the engine's revision, and format 4 the declared input. */
const LENGTHS = [7, 7, 8, 9];

/** The heading's part, and the snapshot's. */
export function writeOpening(replay: Replay): Uint8Array[] {
  const { game, version, seed, capacity, options, checksumEvery, note = null, declared = null, snapshot } = replay;
  const heading = [game, version, seed, capacity, options, checksumEvery, note, revisionOf(replay), declared];
  const [writer, meter] = [new ByteWriter(), new ValueMeter("replay")];
  writeData(writer, "encodeReplay: heading", heading, meter.begin("its heading", MAX_VALUES_EACH));
  countStart(snapshot, meter);
  return [writer.written(), snapshot ?? new Uint8Array(0)];
}

export function readOpening(first: ByteReader, start: ByteReader, meter: ValueMeter): Omit<ReplayBody, "inputs"> {
  const heading = readData(first, meter.begin("its heading", MAX_VALUES_EACH));
  const snapshot = start.left > 0 ? start.since(start.skip(start.left)).slice() : undefined;
  countStart(snapshot, meter);
  return { heading, snapshot };
}

export function headingOf(noun: string, values: unknown, format: number): Heading {
  if (!Array.isArray(values) || values.length !== LENGTHS[format - 1]) throw damaged(noun, "its heading is incomplete");
  const [game, version, seed, capacity, options, checksumEvery, note, revision = 1, declared = null] = values;
  const heading = {
    game,
    version,
    revision,
    seed,
    capacity,
    options,
    checksumEvery,
    ...(note === null ? {} : { note }),
    ...(declared === null ? {} : { declared }),
  };
  if (typeof capacity === "number" && capacity > MAX_CAPACITY) throw tooLarge(noun, "entities", MAX_CAPACITY, capacity);
  if (!isHeading(heading)) throw damaged(noun, "its heading holds a value of the wrong kind");
  return heading;
}

export function isHeading(heading: Heading): boolean {
  const { game, version, revision = 1, seed, capacity, options, checksumEvery, note, declared } = heading;
  return (
    typeof game === "string" &&
    [version, revision, capacity, checksumEvery].every((value) => Number.isSafeInteger(value) && value > 0) &&
    (typeof seed === "string" || Number.isFinite(seed)) &&
    options !== undefined &&
    (note === undefined || typeof note === "string") &&
    (declared === undefined || declaresInput(declared))
  );
}

function declaresInput(declared: Required<Heading>["declared"]): boolean {
  try {
    return copyDeclaration("replay", declared, copyControls).input !== undefined;
  } catch {
    return false;
  }
}

/** Here a snapshot is compressed, so its length no longer bounds what its state costs to restore and to sum up. */
function countStart(snapshot: Uint8Array | undefined, meter: ValueMeter): void {
  if (snapshot) checkSnapshot(snapshot, meter.begin("the state that it begins with", MAX_VALUES_EACH));
}
