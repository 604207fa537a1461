// A large message goes in pieces, and the next few are sent only as the receipts for the last come back. So on a slow
// link nothing waits long behind it, and the connection is seen to be alive.
import { ByteReader, ByteWriter } from "../../../core/src/internal.ts";

export interface Piece {
  /** Random, so that only a client which has read the piece can give its receipt. */
  readonly mark: number;
  /** Of the whole message. */
  readonly type: number;
  readonly length: number;
  /** Where its bytes begin in the message. */
  readonly offset: number;
  readonly bytes: Uint8Array;
}

export function writePiece({ mark, type, length, offset, bytes }: Piece): Uint8Array {
  const writer = new ByteWriter();
  for (const count of [mark, type, length, offset]) writer.count(count);
  writer.append(bytes);
  return writer.written();
}

export function readPiece(message: Uint8Array): Piece {
  const reader = new ByteReader("message", message);
  const [mark, type, length, offset] = [reader.count(), reader.count(), reader.count(), reader.count()];
  return { mark, type, length, offset, bytes: message.subarray(reader.skip(0)) };
}
