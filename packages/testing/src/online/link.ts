/** One direction of a simulated connection. It is reliable and ordered, so a late message holds up those behind it. */
export class Link {
  /** How many bytes have been put in. */
  bytes = 0;
  /** Nothing comes out before this time. */
  stalledUntil = 0;
  #queue: { readonly at: number; readonly bytes: Uint8Array; readonly onArrival?: () => void }[] = [];

  put(bytes: Uint8Array, arrival: number, onArrival?: () => void): void {
    this.bytes += bytes.length;
    this.#queue.push({ at: arrival, bytes, onArrival });
  }

  deliver(now: number, receive: (bytes: Uint8Array) => void): void {
    while (now >= this.stalledUntil && this.#queue.length > 0 && this.#queue[0].at <= now) {
      const [{ bytes, onArrival }] = this.#queue.splice(0, 1);
      receive(bytes);
      onArrival?.();
    }
  }

  /** What was on its way is lost. */
  cut(): void {
    this.#queue = [];
  }
}
