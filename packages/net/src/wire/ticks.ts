// What the host has run since its last message. The frames are the same for every seat, so they are written once.
import type { ByteReader, ByteWriter } from "../../../core/src/internal.ts";
import type { Row } from "../inputs.ts";
import { CHECKSUM_EVERY } from "../limits.ts";
import { begin, TICKS } from "./header.ts";
import { ROW_DEPTH, readInput, writeInput } from "./input-codec.ts";

/** One tick, as the host ran it. */
export interface Frame {
  readonly row: Row;
  /** Of the world after it, if `hasChecksum` of the tick that it ended on. */
  readonly checksum: number | undefined;
}

/** The answer to a ping. */
export interface Pong {
  readonly id: number;
  /** The host's tick when the ping came. */
  readonly tick: number;
  /** The tick that the last input to be taken in before then was meant for, or −1. Any after it were refused. */
  readonly taken: number;
}

/** What differs from seat to seat. */
export interface TicksHeading {
  /** The host's tick before the first frame. */
  readonly from: number;
  /** As in a welcome. */
  readonly used: number;
  /** If the match ends with these ticks, the checksum of its last world. */
  readonly ending: number | undefined;
  readonly pong: Pong | undefined;
}

const OVER = 1;
const HAS_PONG = 2;
const FLAGS = 4;

export function hasChecksum(tick: number): boolean {
  return tick % CHECKSUM_EVERY === 0;
}

export function writeFrame(writer: ByteWriter, { row, checksum }: Frame, before: Row): void {
  writeInput(writer, row, before, ROW_DEPTH);
  if (checksum !== undefined) writer.word(checksum);
}

export function writeTicks({ from, used, ending, pong }: TicksHeading, count: number, frames: Uint8Array): Uint8Array {
  const writer = begin(TICKS);
  writer.count(count * FLAGS + (ending === undefined ? 0 : OVER) + (pong ? HAS_PONG : 0));
  writer.count(from);
  writer.signed(from - used);
  if (ending !== undefined) writer.word(ending);
  if (pong) {
    writer.count(pong.id);
    writer.signed(from - pong.tick);
    writer.signed(from - pong.taken);
  }
  writer.append(frames);
  return writer.copy();
}

/** `tick` and `row` are where the last message left off. */
export function readTicks(reader: ByteReader, tick: number, row: Row): TicksHeading & { readonly frames: Frame[] } {
  const head = reader.count();
  const from = reader.count();
  if (from !== tick) throw reader.damaged(`expected it to go on from tick ${tick}, got ${from}`);
  const used = from - reader.signed();
  const ending = head & OVER ? reader.word() : undefined;
  const pong =
    head & HAS_PONG ? { id: reader.count(), tick: from - reader.signed(), taken: from - reader.signed() } : undefined;
  const frames: Frame[] = [];
  while (frames.length < Math.floor(head / FLAGS)) {
    const next = readInput(reader, frames.at(-1)?.row ?? row, ROW_DEPTH);
    if (!Array.isArray(next) || next.length !== row.length) throw reader.damaged("it lacks an input for each seat");
    frames.push({ row: next, checksum: hasChecksum(from + frames.length + 1) ? reader.word() : undefined });
  }
  reader.end();
  return { from, used, ending, pong, frames };
}
