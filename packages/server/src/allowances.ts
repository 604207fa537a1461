import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyaddr from "proxy-addr";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** Joining and reconnecting are free, up to this many times the allowance. */
const FREE_FACTOR = 20;

/** What each address may ask of this process. It bounds how fast codes can be guessed, and rooms made. */
export class Allowances {
  readonly #perMinute: number;
  readonly #proxies: number;
  readonly #tries: RateLimiterMemory;
  readonly #requests: RateLimiterMemory;
  readonly #sockets = new Map<string, number>();

  constructor(perMinute: number, proxies: number) {
    this.#perMinute = perMinute;
    this.#proxies = proxies;
    this.#tries = new RateLimiterMemory({ points: perMinute, duration: 60 });
    this.#requests = new RateLimiterMemory({ points: FREE_FACTOR * perMinute, duration: 60 });
  }

  allowsRequest(request: IncomingMessage): Promise<boolean> {
    return allows(this.#requests, this.#networkOf(request));
  }

  /** For a new room, or a code that may be a guess. */
  allowsTry(request: IncomingMessage): Promise<boolean> {
    return allows(this.#tries, this.#networkOf(request));
  }

  /** The code was right. */
  refundTry(request: IncomingMessage): void {
    void this.#tries.reward(this.#networkOf(request));
  }

  /** If it does, the socket counts until it closes. */
  async allowsSocket(request: IncomingMessage): Promise<boolean> {
    const [network, sockets] = [this.#networkOf(request), this.#sockets];
    const isAllowed = await this.allowsRequest(request);
    const open = (): number => sockets.get(network) ?? 0;
    if (!isAllowed || open() >= this.#perMinute || request.socket.destroyed) return false;
    sockets.set(network, open() + 1);
    request.socket.once("close", () => (open() > 1 ? sockets.set(network, open() - 1) : sockets.delete(network)));
    return true;
  }

  /** One household has a whole /64 of IPv6 addresses. */
  #networkOf(request: IncomingMessage): string {
    const address = proxyaddr(request, (_, hop) => hop < this.#proxies);
    if (!ipaddr.isValid(address)) return String(address);
    const parsed = ipaddr.process(address);
    return (parsed.kind() === "ipv4" ? parsed : ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`)).toString();
  }
}

function allows(limiter: RateLimiterMemory, network: string): Promise<boolean> {
  return limiter.consume(network).then(
    () => true,
    () => false,
  );
}
