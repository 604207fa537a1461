// A client's messages. Each stands alone, so that the host can refuse one and still read the next.
import { tooLarge } from "../../../core/src/internal.ts";
import { MAX_INPUT_BYTES } from "../limits.ts";
import type { InputRules } from "../rules.ts";
import { begin, INPUT, open, PING, RESYNC } from "./header.ts";

export interface Sender {
  readonly seat: number;
  /** Numbers the host's joins. What was sent before that seat's last is out of date. */
  readonly visit: number;
}

/** An input, with the tick that it is meant for. That also names it, as each is for a later tick than the last. */
export interface TimedInput {
  readonly tick: number;
  readonly input: unknown;
}

export type Request =
  | ({ readonly kind: typeof INPUT } & TimedInput)
  | { readonly kind: typeof PING; readonly id: number; readonly heardTick: number }
  | { readonly kind: typeof RESYNC };

type Coding = Pick<InputRules, "codec" | "idle">;

/** Room for all but the input. */
const HEADER_BYTES = 32;

export function writeRequest({ seat, visit }: Sender, request: Request, { codec, idle }: Coding): Uint8Array {
  const writer = begin(request.kind);
  writer.count(seat);
  writer.count(visit);
  if (request.kind === PING) {
    writer.count(request.id);
    writer.count(request.heardTick);
  }
  if (request.kind === INPUT) {
    writer.count(request.tick);
    const start = writer.length;
    codec.write(writer, request.input, idle);
    checkSize(writer.length - start, MAX_INPUT_BYTES);
  }
  return writer.copy();
}

export function readRequest(
  bytes: Uint8Array,
  { codec, idle }: Coding,
): { readonly from: Sender; readonly request: Request } {
  const { kind, reader } = open("host.receive", bytes);
  checkSize(bytes.length, MAX_INPUT_BYTES + HEADER_BYTES);
  const from = { seat: reader.count(), visit: reader.count() };
  let request: Request;
  if (kind === INPUT) request = { kind, tick: reader.count(), input: codec.read(reader, idle) };
  else if (kind === PING) request = { kind, id: reader.count(), heardTick: reader.count() };
  else if (kind === RESYNC) request = { kind };
  else throw reader.damaged("it is of no kind that a client sends");
  reader.end();
  return { from, request };
}

function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw tooLarge("input", "bytes", MAX_INPUT_BYTES, bytes);
}
