// The two ways to serve a game with its rooms: from its sources through Vite, or as it was built.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, posix } from "node:path";
import { attachRooms, type RoomsOptions, roomsPlugin } from "carom/server";
import { levelsPlugin } from "carom/vite";
import express, { type RequestHandler } from "express";
import { roomsIn, withServerTag } from "../../server/src/internal.ts";
import { loadModule } from "./load-module.ts";

interface Where {
  /** The file that exports the rooms. */
  readonly module: string;
  readonly port: number;
  readonly host: string;
  readonly options: RoomsOptions;
}

interface GameServer {
  readonly url: string;
  stop(): Promise<void>;
}

export async function serveSources({ module, port, host, options }: Where): Promise<GameServer> {
  const { createServer: createVite } = await import("vite");
  const vite = await createVite({
    plugins: [levelsPlugin(), roomsPlugin(module, options)],
    server: { port, host },
    logLevel: "warn",
  });
  await vite.listen();
  const { local = [], network = [] } = vite.resolvedUrls ?? {};
  return { url: [...local, ...network].join("\n  "), stop: () => vite.close() };
}

export async function serveBuilt({ module, port, host, options }: Where, site: string): Promise<GameServer> {
  const classes = roomsIn(await loadModule(module), module);
  const app = express().disable("x-powered-by").set("env", "production").use(pages(site), express.static(site));
  const server = createServer(app);
  await once(server.listen(port, host), "listening").catch(({ code }) => {
    throw new Error(`Could not listen on ${host}:${port} (${code}). Choose another --port or --host.`);
  });
  const address = `${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  try {
    const isEverywhere = host === "0.0.0.0" || host === "::";
    const publicAddress = options.publicAddress ?? (options.redis && !isEverywhere ? address : undefined);
    const rooms = await attachRooms(server, classes, { ...options, publicAddress });
    return { url: `http://${address}/`, stop: () => rooms.stop().then(() => void server.close()) };
  } catch (error) {
    server.close();
    throw error;
  }
}

/** Serves each page with the tag that tells it of the rooms. */
function pages(site: string): RequestHandler {
  return ({ method, path }, response, next) => {
    // Only plain names, so that nothing outside the site, and no hidden file, can be named.
    if (method !== "GET" || !/^(\/\w[\w.-]*)*(\/|\.html)$/.test(path)) return next();
    readFile(join(site, path.endsWith("/") ? posix.join(path, "index.html") : path), "utf8").then(
      (html) => response.set("Cache-Control", "no-cache").send(withServerTag(html)),
      () => next(),
    );
  };
}
