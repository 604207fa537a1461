/** One direction of a simulated connection. It is reliable and ordered, so a late message holds up those behind it. */
export class Link {
  /** How many bytes have been put in. */
  bytes = 0;
  /** Nothing comes out before this time. */
  stalledUntil = 0;
  #queue: { readonly at: number; readonly bytes: Uint8Array }[] = [];

  put(bytes: Uint8Array, arrival: number): void {
    this.bytes += bytes.length;
    this.#queue.push({ at: arrival, bytes });
  }

  deliver(now: number, receive: (bytes: Uint8Array) => void): void {
    while (now >= this.stalledUntil && this.#queue.length > 0 && this.#queue[0].at <= now) {
      receive((this.#queue.shift() as { bytes: Uint8Array }).bytes);
    }
  }

  /** What was on its way is lost. */
  cut(): void {
    this.#queue = [];
  }
}
