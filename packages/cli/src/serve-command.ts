import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { existingFile, MAX_PORT, wholeFlag } from "./arguments.ts";
import { checkInstalled } from "./installed.ts";

/** As they were typed. */
export type ServeFlags = Partial<Record<keyof typeof SERVE_FLAGS, string>>;

const TEXT = { type: "string" } as const;
export const SERVE_FLAGS = {
  port: TEXT,
  host: TEXT,
  site: TEXT,
  redis: TEXT,
  "public-address": TEXT,
  proxies: TEXT,
  "max-rooms": TEXT,
  "requests-per-minute": TEXT,
};

const DEFAULT_PORT = 2567;
const PACKAGES = ["@colyseus/core", "@colyseus/ws-transport", "express", "ws"];
/** After this long, a stop that has not finished is forced. */
const STOP_MS = 10_000;

export async function serveGame(given: string | undefined, flags: ServeFlags): Promise<void> {
  const module = existingFile(given ?? "src/rooms.ts");
  const port = wholeFlag("port", flags.port, 0, MAX_PORT) ?? DEFAULT_PORT;
  const host = flags.host?.trim() ?? "localhost";
  if (host === "") throw new Error(`--host: expected an address such as 0.0.0.0, got "${flags.host}".`);
  // A password on a command line can be read by anyone on the machine.
  const redis = flags.redis ?? (process.env.CAROM_REDIS || undefined);
  const site = flags.site === undefined ? undefined : resolve(flags.site);
  if (site !== undefined && !existsSync(join(site, "index.html"))) {
    throw new Error(`--site: expected a built site, found no index.html in "${flags.site}". Run: npm run build`);
  }
  if (redis !== undefined && site === undefined) {
    throw new Error(`${flags.redis === undefined ? "CAROM_REDIS" : "--redis"} is for a built site: add --site dist.`);
  }
  if (redis === undefined && flags["public-address"] !== undefined) {
    throw new Error(
      `--public-address: expected none without --redis or CAROM_REDIS, got "${flags["public-address"]}".`,
    );
  }
  const options = {
    redis,
    publicAddress: flags["public-address"]?.trim().replace(/^\w+:\/\/|\/+$/g, ""),
    proxies: wholeFlag("proxies", flags.proxies, 0, 10),
    maxRooms: wholeFlag("max-rooms", flags["max-rooms"], 1, 1_000_000),
    requestsPerMinute: wholeFlag("requests-per-minute", flags["requests-per-minute"], 2, 1_000_000),
  };
  const needsVite = site === undefined || !/\.m?js$/.test(module);
  checkInstalled("carom serve", [
    ...PACKAGES,
    ...(redis === undefined ? [] : ["ioredis"]),
    ...(needsVite ? ["vite"] : []),
  ]);

  const { serveBuilt, serveSources } = await import("./game-server.ts");
  const where = { module, port, host, options };
  const server = await (site === undefined ? serveSources(where) : serveBuilt(where, site));
  console.log(`Serving the game and its rooms\n\n  ${server.url}\n\nPress Ctrl+C to stop.`);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Not `once`: a terminal signals every process of a command, and npm passes the signal on too.
    process.on(signal, () => {
      setTimeout(() => process.exit(1), STOP_MS);
      void server.stop().then(() => process.exit(0));
    });
  }
}
