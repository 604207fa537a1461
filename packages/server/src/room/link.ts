import { randomInt } from "node:crypto";
import { type Client, CloseCode } from "@colyseus/core";
import * as protocol from "../../../net/src/internal.ts";
import { MAX_UNSENT_BYTES } from "../limits.ts";
import { BEAT_MS } from "./metronome.ts";

const PIECE_BYTES = 16_384;
/** No more are on their way at once. */
const WINDOW = 8;
/** It bounds the receipts that a client must send. */
export const PIECES_A_BEAT = 4;
/** About what a message of data takes. */
const LOBBY_BYTES = 500;
const NOTHING = new Uint8Array(0);

interface Waiting {
  readonly type: number;
  /** Bytes, or else data. */
  readonly message: unknown;
  /** How many of its bytes have gone. */
  offset: number;
}

/** One connection to a room. It sends large messages in pieces, and finds out when the other end has gone. */
export class Link {
  /** The room's time of the last receipt, if one has come. */
  heardAt: number | undefined;
  readonly #client: Pick<Client, "send" | "sendBytes" | "leave">;
  /** In order. The first is large. */
  #queue: Waiting[] = [];
  #queuedBytes = 0;
  /** It gives way to all else. */
  #replay: Waiting | undefined;
  /** Of the pieces that have no receipt yet. */
  readonly #marks: number[] = [];
  /** When the last receipt came, or a piece went while none was awaited. */
  #movedAt: number;
  #now: number;
  #toldStride = 1;
  #state: "open" | "parting" | "closed" = "open";

  constructor(client: Pick<Client, "send" | "sendBytes" | "leave">, now: number) {
    this.#client = client;
    this.#now = this.#movedAt = now;
    this.probe();
  }

  get isClosed(): boolean {
    return this.#state === "closed";
  }

  send(type: number, message: unknown): void {
    if (this.#state !== "open") return;
    const size = message instanceof Uint8Array ? message.length : LOBBY_BYTES;
    if (this.#queue.length === 0 && size <= PIECE_BYTES) this.#sendWhole(type, message);
    else if (this.#queuedBytes > MAX_UNSENT_BYTES) this.close();
    else {
      this.#queue.push({ type, message, offset: 0 });
      this.#queuedBytes += size;
    }
  }

  /** In place of any that has not all gone. */
  sendReplay(bytes: Uint8Array | undefined): void {
    this.#replay = bytes && { type: protocol.REPLAY, message: bytes, offset: 0 };
    this.#pump();
  }

  /** Asks for a receipt. */
  probe(): void {
    if (this.#marks.length === 0) this.#sendPiece({ type: protocol.PIECE, message: NOTHING, offset: 0 });
  }

  takeReceipt(mark: unknown): void {
    if (mark === undefined || mark !== this.#marks[0]) return;
    this.#marks.shift();
    this.heardAt = this.#movedAt = this.#now;
  }

  /** Call it at each of the room's beats, which come once in `stride` sixtieths of a second. */
  beat(now: number, stride = 1): void {
    this.#now = now;
    if (this.isClosed) return;
    if (stride !== this.#toldStride) this.#client.send(protocol.HOLD, stride === 1 ? 0 : (stride - 0.5) * BEAT_MS);
    this.#toldStride = stride;
    this.#pump();
    const silence = now - this.#movedAt;
    if (this.#marks.length > 0) {
      if (silence > protocol.SILENT_HEARTBEATS * protocol.HEARTBEAT_MS) this.close();
    } else if (this.#state === "parting") this.close(CloseCode.CONSENTED);
    else if (silence >= protocol.HEARTBEAT_MS) this.probe();
  }

  /** Says why, and closes once that and the rest of the replay have arrived. */
  part(reason: string): void {
    if (this.#state !== "open") return;
    this.#state = "parting";
    this.#queue = [];
    this.#pump();
    this.#client.send(protocol.FAREWELL, reason);
    this.#sendPiece({ type: protocol.PIECE, message: NOTHING, offset: 0 });
  }

  close(code: number = CloseCode.MAY_TRY_RECONNECT): void {
    if (!this.isClosed) this.#client.leave(code);
    this.#state = "closed";
  }

  #pump(): void {
    for (let pieces = 0; pieces < PIECES_A_BEAT && this.#marks.length < WINDOW && !this.isClosed; pieces++) {
      const next = this.#queue[0] ?? this.#replay;
      if (!next) return;
      if (!this.#sendPiece(next)) continue;
      if (next === this.#replay) this.#replay = undefined;
      else {
        const behind = this.#queue.slice(1);
        [this.#queue, this.#queuedBytes] = [[], 0];
        for (const { type, message } of behind) this.send(type, message);
      }
    }
  }

  #sendWhole(type: number, message: unknown): void {
    if (message instanceof Uint8Array) this.#client.sendBytes(type, message);
    else this.#client.send(type, message);
  }

  /** Returns whether it was the last. */
  #sendPiece(waiting: Waiting): boolean {
    const [{ type, offset }, whole] = [waiting, waiting.message as Uint8Array];
    const [mark, bytes] = [randomInt(2 ** 31), whole.subarray(offset, offset + PIECE_BYTES)];
    if (this.#marks.push(mark) === 1) this.#movedAt = this.#now;
    this.#client.sendBytes(protocol.PIECE, protocol.writePiece({ mark, type, length: whole.length, offset, bytes }));
    waiting.offset += bytes.length;
    return waiting.offset === whole.length;
  }
}
