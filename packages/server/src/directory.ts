// How processes that share a Redis find each other's rooms. Redis holds only which process has each code, and how full
// each process is. Both expire, and are written again, so Redis may stop or lose everything, and no match notices.
import type { Redis } from "ioredis";

const PROCESSES = "carom:processes";
const REFRESH_MS = 1000;
const PROCESS_LIFE_MS = 5000;
/** Codes are written again after a third of this. */
const CODE_LIFE_MS = 90_000;
const CONNECT_MS = 3000;

export interface Peer {
  readonly address: string;
  rooms: number;
  readonly maxRooms: number;
}

/** What this process tells the others. */
export interface Listing {
  readonly address: string;
  readonly maxRooms: number;
  codes(): string[];
}

export class Directory {
  /** As they last said. */
  peers: Peer[] = [];
  readonly #redis: Redis;
  readonly #own: Listing;
  readonly #timer = setInterval(() => void this.refresh(), REFRESH_MS);
  /** When every code was last written. */
  #listedAt = Number.NEGATIVE_INFINITY;

  constructor(redis: Redis, own: Listing) {
    this.#redis = redis;
    this.#own = own;
    redis.on("ready", () => void this.refresh()).on("close", this.#forget);
  }

  /** Where that room is, if it is in another process. It rejects if Redis does not answer. */
  async find(code: string): Promise<string | undefined> {
    const address = await this.#redis.get(codeKey(code));
    return address === null || address === this.#own.address ? undefined : address;
  }

  async add(code: string): Promise<void> {
    await this.#redis.set(codeKey(code), this.#own.address, "PX", CODE_LIFE_MS).catch(this.#forget);
  }

  remove(code: string): void {
    this.#redis.del(codeKey(code)).catch(this.#forget);
  }

  answers(): Promise<boolean> {
    return this.#redis.ping().then(
      () => true,
      () => false,
    );
  }

  refresh(): Promise<void> {
    return this.#exchange().catch(this.#forget);
  }

  /** No new room is sent here from now on. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#redis.del(processKey(this.#own.address)).catch(this.#forget);
    this.#redis.disconnect();
  }

  async #exchange(): Promise<void> {
    const [redis, { address, maxRooms }, codes] = [this.#redis, this.#own, this.#own.codes()];
    await redis.set(
      processKey(address),
      JSON.stringify({ address, rooms: codes.length, maxRooms }),
      "PX",
      PROCESS_LIFE_MS,
    );
    const wasLost = (await redis.sadd(PROCESSES, address)) === 1;
    if (wasLost || performance.now() - this.#listedAt > CODE_LIFE_MS / 3) {
      this.#listedAt = performance.now();
      await Promise.all(this.#own.codes().map((code) => this.add(code)));
    }
    const others = (await redis.smembers(PROCESSES)).filter((other) => other !== address);
    const listings = await Promise.all(others.map((other) => redis.get(processKey(other))));
    this.peers = listings.flatMap((listing) => (listing === null ? [] : [JSON.parse(listing)]));
    await Promise.all(others.map((other, index) => listings[index] ?? redis.srem(PROCESSES, other)));
  }

  /** After any failure, all is written again as soon as Redis answers. */
  readonly #forget = (): void => {
    this.#listedAt = Number.NEGATIVE_INFINITY;
    this.peers = [];
  };
}

/** ioredis is loaded only for a server that has Redis. */
export async function openDirectory(url: string, own: Listing): Promise<Directory> {
  // The address may hold a password, so no error repeats it.
  if (!URL.canParse(url) || !/^rediss?:$/.test(new URL(url).protocol)) {
    throw new TypeError("redis: expected an address such as redis://localhost:6379, got something else.");
  }
  const { Redis } = await import("ioredis");
  // While Redis is away, a command fails at once, and nothing piles up.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    connectTimeout: CONNECT_MS,
    commandTimeout: 2 * REFRESH_MS,
    retryStrategy: () => REFRESH_MS / 2,
  });
  let reason = "nothing";
  redis.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    reason = code ?? message;
  });
  await redis.connect().catch(() => {
    redis.disconnect();
    throw new Error(`Expected Redis to answer at ${new URL(url).host}, got ${reason}.`);
  });
  const directory = new Directory(redis, own);
  await directory.refresh();
  return directory;
}

const codeKey = (code: string): string => `carom:room:${code}`;
const processKey = (address: string): string => `carom:process:${address}`;
