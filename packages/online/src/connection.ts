import { CloseCode, type Room } from "@colyseus/sdk";
import * as protocol from "../../net/src/internal.ts";
import { hangUp } from "./enter.ts";

export interface ConnectionEvents {
  /** A whole message, however many pieces it came in. */
  onMessage(type: number, message: unknown): void;
  /** Once. `isRefused` if the server closed it for what was sent. */
  onClose(isRefused: boolean): void;
}

/** The close code of a WebSocket that was sent too large a message. */
const TOO_BIG = 1009;

/** One socket to a room. It puts pieces together, gives their receipts, and gives up if the room falls silent. */
export class Connection {
  readonly #room: Room;
  readonly #events: ConnectionEvents;
  readonly #watchdog: ReturnType<typeof setInterval>;
  /** By type, the message that is on its way. */
  readonly #partial = new Map<number, Uint8Array>();
  readonly #bundle = new protocol.Bundle();
  #holdMs = 0;
  #silentBeats = 0;
  #isOpen = true;

  constructor(room: Room, events: ConnectionEvents) {
    this.#room = room;
    this.#events = events;
    room.reconnection.enabled = false;
    // It counts its own calls and reads no clock, so that a page which was frozen first hears what is waiting.
    this.#watchdog = setInterval(() => {
      if (++this.#silentBeats <= protocol.SILENT_HEARTBEATS) return;
      hangUp(room);
      this.#close(false);
    }, protocol.HEARTBEAT_MS);
    room.onMessage("*", (type, message) => {
      this.#silentBeats = 0;
      if (!this.#isOpen) return;
      if (type === protocol.PIECE) this.#takePiece(message);
      else if (type === protocol.HOLD) this.#holdMs = message;
      else events.onMessage(type as number, message);
    });
    room.onLeave((code) => this.#close(code === CloseCode.WITH_ERROR || code === TOO_BIG));
  }

  send(type: number, message: unknown): void {
    if (type === protocol.WISH) this.#flush();
    if (!this.#isOpen || !this.#room.connection.isOpen) return;
    if (message instanceof Uint8Array) this.#room.sendBytes(type, message);
    else this.#room.send(type, message);
  }

  /** It goes with the others of this frame, or of the next few if the room is busy. */
  sendToMatch(tag: number, bytes: Uint8Array): void {
    if (!this.#bundle.hasRoomFor(tag, bytes)) this.#flush();
    if (this.#bundle.isEmpty && this.#holdMs > 0) setTimeout(() => this.#flush(), this.#holdMs);
    else if (this.#bundle.isEmpty) queueMicrotask(() => this.#flush());
    this.#bundle.add(tag, bytes);
  }

  /** Gives up the seat. */
  leave(): void {
    this.#flush();
    if (this.#isOpen && this.#room.connection.isOpen) void this.#room.leave();
    this.#close(false);
  }

  #flush(): void {
    if (!this.#bundle.isEmpty) this.send(protocol.MATCH, this.#bundle.take());
  }

  #takePiece(message: Uint8Array): void {
    const { mark, type, length, offset, bytes } = protocol.readPiece(message);
    this.send(protocol.RECEIPT, mark);
    if (type === protocol.PIECE) return;
    const whole = offset === 0 ? new Uint8Array(length) : (this.#partial.get(type) as Uint8Array);
    whole.set(bytes, offset);
    this.#partial.set(type, whole);
    if (offset + bytes.length < length) return;
    this.#partial.delete(type);
    this.#events.onMessage(type, whole);
  }

  #close(isRefused: boolean): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    clearInterval(this.#watchdog);
    this.#events.onClose(isRefused);
  }
}
