// Every message begins with one varint: the protocol's version, and the message's kind in its low three bits.
import { FormatError } from "carom";
import { ByteReader, ByteWriter, badInput, isBytes } from "../../../core/src/internal.ts";

export const VERSION = 3;
const KINDS = 8;

/** To the host. */
export const INPUT = 0;
export const PING = 1;
export const RESYNC = 2;
/** To a client. */
export const WELCOME = 3;
export const TICKS = 4;

const writer = /* @__PURE__ */ new ByteWriter();

/** All messages share the writer, so copy each out before beginning the next. */
export function begin(kind: number): ByteWriter {
  writer.length = 0;
  writer.count(VERSION * KINDS + kind);
  return writer;
}

export function open(where: string, bytes: Uint8Array): { readonly kind: number; readonly reader: ByteReader } {
  if (!isBytes(bytes)) throw badInput(where, "a Uint8Array", bytes);
  const reader = new ByteReader("message", bytes);
  const head = reader.count();
  const version = Math.floor(head / KINDS);
  if (version === VERSION) return { kind: head % KINDS, reader };
  throw new FormatError(
    version > VERSION ? "newer-format" : "unrecognised",
    `This message is damaged, or from another version of Carom: expected protocol ${VERSION}, got ${version}.`,
  );
}
