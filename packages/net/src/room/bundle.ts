// A player's messages for a match go to the room several at a time, each after its length. Before them is a tag,
// by which the room drops those that were on their way when the match or the player's seat changed.
import { ByteReader, ByteWriter, MAX_PLAYERS } from "../../../core/src/internal.ts";
import { MAX_MESSAGE_BYTES } from "./protocol.ts";

const MOST_MESSAGES = 16;
/** For Colyseus's own heading, and one length. */
const SPARE_BYTES = 8;

/** A spectator's `seat` is −1. */
export function tagOf({ round, seat }: { readonly round: number; readonly seat: number }): number {
  return round * (MAX_PLAYERS + 1) + seat + 1;
}

export class Bundle {
  readonly #writer = new ByteWriter();
  #count = 0;
  #tag = 0;

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  hasRoomFor(tag: number, { length }: Uint8Array): boolean {
    return (
      tag === this.#tag &&
      this.#count < MOST_MESSAGES &&
      this.#writer.length + length + SPARE_BYTES <= MAX_MESSAGE_BYTES
    );
  }

  add(tag: number, message: Uint8Array): void {
    if (this.isEmpty) this.#writer.count(tag);
    this.#tag = tag;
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

/** Its messages, or none if it has another tag. */
export function readBundle(bytes: Uint8Array, tag: number): Uint8Array[] {
  const reader = new ByteReader("message", bytes);
  if (reader.count() !== tag) return [];
  const messages: Uint8Array[] = [];
  while (reader.left > 0 && messages.length < MOST_MESSAGES) messages.push(reader.block());
  reader.end();
  return messages;
}
