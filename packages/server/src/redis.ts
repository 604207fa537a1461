import { setTimeout } from "node:timers/promises";
import type { Presence, ServerOptions } from "@colyseus/core";

const PATIENCE_MS = 3000;

/** Colyseus's own means of sharing rooms between processes. They are loaded only for a server that has Redis. */
export async function connectRedis(address: string): Promise<Pick<ServerOptions, "presence" | "driver">> {
  // The address may hold a password, so no error repeats it.
  if (!URL.canParse(address) || !/^rediss?:$/.test(new URL(address).protocol)) {
    throw new TypeError("redis: expected an address such as redis://localhost:6379, got something else.");
  }
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import("@colyseus/redis-presence"),
    import("@colyseus/redis-driver"),
  ]);
  const presence = new RedisPresence(address);
  if (await answers(presence)) return { presence, driver: new RedisDriver(address) };
  // Its own `shutdown` would wait to say goodbye, and go on trying for ever.
  const { pub, sub } = presence as unknown as Record<string, { disconnect(): void }>;
  for (const connection of [pub, sub]) connection.disconnect();
  throw new Error(
    `Expected Redis to answer at ${new URL(address).host}, got nothing in ${PATIENCE_MS / 1000} seconds.`,
  );
}

export function answers(presence: Presence): Promise<boolean> {
  const reply = Promise.resolve(presence.exists("carom")).then(
    () => true,
    () => false,
  );
  return Promise.race([reply, setTimeout(PATIENCE_MS, false, { ref: false })]);
}
