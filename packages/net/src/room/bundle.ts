// A player's messages for a match go to the room several at a time, each after its length.
import { ByteReader, ByteWriter } from "../../../core/src/internal.ts";
import { MAX_MESSAGE_BYTES } from "./protocol.ts";

const MOST_MESSAGES = 16;
/** For Colyseus's own heading, and one length. */
const SPARE_BYTES = 8;

export class Bundle {
  readonly #writer = new ByteWriter();
  #count = 0;

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  hasRoomFor({ length }: Uint8Array): boolean {
    return this.#count < MOST_MESSAGES && this.#writer.length + length + SPARE_BYTES <= MAX_MESSAGE_BYTES;
  }

  add(message: Uint8Array): void {
    this.#writer.block(message);
    this.#count++;
  }

  /** Empties it. */
  take(): Uint8Array {
    const bytes = this.#writer.copy();
    this.#writer.length = this.#count = 0;
    return bytes;
  }
}

export function readBundle(bytes: Uint8Array): Uint8Array[] {
  const reader = new ByteReader("message", bytes);
  const messages: Uint8Array[] = [];
  while (reader.left > 0 && messages.length < MOST_MESSAGES) messages.push(reader.block());
  reader.end();
  return messages;
}
