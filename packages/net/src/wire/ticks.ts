// What the host has run since its last message. The frames are the same for every seat, so they are written once.
import type { ByteReader, ByteWriter } from "../../../core/src/internal.ts";
import { type Row, sameInput } from "../inputs.ts";
import { CHECKSUM_EVERY } from "../limits.ts";
import { begin, TICKS } from "./header.ts";
import type { InputCodec } from "./input-codec.ts";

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

/** A bit for each seat whose input has changed, and then those inputs. */
export function writeFrame(writer: ByteWriter, codec: InputCodec, { row, checksum }: Frame, before: Row): void {
  let changed = 0;
  for (let seat = 0; seat < row.length; seat++) if (!sameInput(row[seat], before[seat])) changed |= 1 << seat;
  writer.count(changed >>> 0);
  for (let seat = 0; seat < row.length; seat++) if (changed & (1 << seat)) codec.write(writer, row[seat], before[seat]);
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
export function readTicks(
  reader: ByteReader,
  codec: InputCodec,
  tick: number,
  row: Row,
): TicksHeading & { readonly frames: Frame[] } {
  const head = reader.count();
  const from = reader.count();
  if (from !== tick) throw reader.damaged(`expected it to go on from tick ${tick}, got ${from}`);
  const used = from - reader.signed();
  const ending = head & OVER ? reader.word() : undefined;
  const pong =
    head & HAS_PONG ? { id: reader.count(), tick: from - reader.signed(), taken: from - reader.signed() } : undefined;
  const frames: Frame[] = [];
  while (frames.length < Math.floor(head / FLAGS)) {
    const [changed, before] = [reader.count(), frames.at(-1)?.row ?? row];
    if (changed >= 2 ** row.length) throw reader.damaged("it has an input for a seat that is not there");
    const next = before.map((last, seat) => (changed & (1 << seat) ? codec.read(reader, last) : last));
    frames.push({ row: next, checksum: hasChecksum(from + frames.length + 1) ? reader.word() : undefined });
  }
  reader.end();
  return { from, used, ending, pong, frames };
}
