import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";

const WINDOW_MS = 60_000;

/** What each address may ask of this process. It bounds how fast codes can be guessed, and rooms made. */
export class Allowances {
  readonly #perMinute: number;
  readonly #proxies: number;
  readonly #requests = new Map<string, number>();
  readonly #sockets = new Map<string, number>();
  #windowEnd = 0;

  constructor(perMinute: number, proxies: number) {
    this.#perMinute = perMinute;
    this.#proxies = proxies;
  }

  allowsRequest(request: IncomingMessage): boolean {
    if (performance.now() >= this.#windowEnd) {
      this.#requests.clear();
      this.#windowEnd = performance.now() + WINDOW_MS;
    }
    return add(this.#requests, this.#addressOf(request), 1) <= this.#perMinute;
  }

  /** If it does, the socket counts until it closes. */
  allowsSocket(request: IncomingMessage): boolean {
    const address = this.#addressOf(request);
    if (!this.allowsRequest(request) || (this.#sockets.get(address) ?? 0) >= this.#perMinute / 2) return false;
    add(this.#sockets, address, 1);
    request.socket.once("close", () => add(this.#sockets, address, -1));
    return true;
  }

  /** Each trusted proxy has added one address to the header. Any before those are the sender's own invention. */
  #addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
    const hops = [...forwarded.map((hop) => hop.trim()).filter(Boolean), socket.remoteAddress ?? ""];
    return networkOf(hops[Math.max(hops.length - 1 - this.#proxies, 0)]);
  }
}

function add(counts: Map<string, number>, key: string, change: number): number {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
  return count;
}

/** One household has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}
