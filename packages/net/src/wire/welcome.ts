// All that a client needs to take up a match from its present tick. It is sealed as stored formats are.
import { type ByteReader, ByteWriter, seal, unseal } from "../../../core/src/internal.ts";
import type { Row } from "../inputs.ts";
import { begin, VERSION, WELCOME } from "./header.ts";
import { readInput, writeInput } from "./input-codec.ts";
import type { Sender } from "./to-host.ts";

/** With the `world.tick` that its tick ended on. */
export interface PastEvent {
  readonly tick: number;
  readonly name: string;
  readonly data?: unknown;
}

/** A spectator's `seat` is past the last. */
export interface Welcome extends Sender {
  readonly game: string;
  readonly version: number;
  /** The host's `ENGINE_REVISION`. */
  readonly revision: number;
  /** What the world was created with. */
  readonly settings: { readonly seed: number | string; readonly capacity: number; readonly options: unknown };
  /** The input of an empty seat. */
  readonly empty: unknown;
  readonly tick: number;
  /** The inputs of the last tick. */
  readonly row: Row;
  /** The tick that the last of this seat's inputs to be used was meant for, or −1. */
  readonly used: number;
  readonly over: boolean;
  /** The client asked for it, and so is still on the same visit. */
  readonly isResync: boolean;
  /** Those that the seat's client may not have heard, oldest first. */
  readonly events: readonly PastEvent[];
  readonly snapshot: Uint8Array;
}

const FORMAT = { noun: "message", magic: "CRMW", version: VERSION, maxBytes: 100_000_000 };
/** A game's options, and an event's data, may nest deeper than an input. */
const DEPTH = -100;

export function writeWelcome({ snapshot, ...heading }: Welcome): Uint8Array {
  const [writer, body] = [begin(WELCOME), new ByteWriter()];
  writer.block(
    seal(FORMAT, body, () => {
      writeInput(body, heading, undefined, DEPTH);
      body.block(snapshot);
    }),
  );
  return writer.copy();
}

export function readWelcome(outer: ByteReader): Welcome {
  const { reader } = unseal("client.receive", FORMAT, outer.block());
  outer.end();
  const welcome = { ...(readInput(reader, undefined, DEPTH) as Welcome), snapshot: reader.block() };
  reader.end();
  if (![welcome.row, welcome.events].every(Array.isArray)) throw reader.damaged("a part of it is missing");
  return welcome;
}
