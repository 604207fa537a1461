// Servers of the tests' own, on free ports of this machine, and a bad network to put before them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { SITE } from "./arcade.ts";
import { launchChromium } from "./browser.ts";

const ROOT = join(import.meta.dirname, "../..");
export const ARCADE_ROOMS = "apps/arcade/server/rooms.ts";

/** Starts a program that stops with the test, and waits until it prints a match of `ready`. */
export async function start(
  [command, ...args]: string[],
  ready: RegExp,
  settings: { cwd?: string; env?: NodeJS.ProcessEnv; detached?: boolean } = {},
): Promise<{ child: ChildProcess; printed: string; stop(): Promise<void> }> {
  const env = { ...process.env, NO_COLOR: "1", ...settings.env };
  const child = spawn(command, args, { cwd: ROOT, ...settings, env });
  const stop = async () => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    // One that is detached leads a group, which is all that it has started.
    process.kill(settings.detached ? -(child.pid as number) : (child.pid as number));
    await once(child, "close");
  };
  onTestFinished(stop);
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const [printed] = output.match(ready) ?? [];
        if (printed) resolve({ child, printed, stop });
      });
    }
    child.on("close", () => reject(new Error(output)));
  });
}

/** Runs `carom serve` on the built site, with the rooms that a module of this repository exports. */
export async function serveRooms(
  module: string,
  flags: string[] = [],
  node = process.execPath,
): Promise<{ url: string; child: ChildProcess }> {
  const command = [node, "--import", "tsx", "packages/cli/src/main.ts", "serve", module, "--site", SITE];
  const { child, printed } = await start(
    [...command, "--port", "0", "--host", "127.0.0.1", ...flags],
    /http:\S+\/(?=\n)/,
    {
      env: { TSX_TSCONFIG_PATH: "tsconfig.base.json" },
    },
  );
  return { url: printed, child };
}

export interface BadNetwork {
  /** The server's address, by way of this network. */
  readonly url: string;
  /** Cuts every connection, and refuses new ones for this long. */
  drop(milliseconds: number): void;
  /** Passes nothing more on the connections that are open, and does not close them. */
  swallow(): void;
  /** All that the server has sent. */
  received(): Buffer;
}

/** A TCP proxy that holds everything back by `latency` milliseconds, each way, and passes so many bytes a second. */
export async function badNetwork(
  serverUrl: string,
  latency = 75,
  bandwidth = Number.POSITIVE_INFINITY,
): Promise<BadNetwork> {
  const { hostname, port } = new URL(serverUrl);
  const [sockets, swallowed, received] = [new Set<Socket>(), new Set<Socket>(), [] as Buffer[]];
  let downUntil = 0;

  function relay(from: Socket, to: Socket): void {
    let [freeAt, last] = [0, Promise.resolve<unknown>(undefined)];
    const later = (act: () => void, bytes = 0) => {
      freeAt = Math.max(freeAt, performance.now()) + (1000 * bytes) / bandwidth;
      last = Promise.all([last, setTimeout(freeAt + latency - performance.now())]).then(
        () => swallowed.has(from) || act(),
      );
    };
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.write(chunk), chunk.length));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }

  const proxy = createServer((near) => {
    if (Date.now() < downUntil) return void near.destroy();
    const far = connect(Number(port), hostname).on("data", (chunk) => received.push(chunk));
    relay(near, far);
    relay(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  function drop(milliseconds: number): void {
    downUntil = Date.now() + milliseconds;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }
  onTestFinished(() => {
    drop(0);
    proxy.close();
  });
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    drop,
    swallow: () => sockets.forEach((socket) => void swallowed.add(socket)),
    received: () => Buffer.concat(received),
  };
}

/**
 * A page in a browser of its own. The test fails on an uncaught error in it, but not on a failed request, which a
 * dropped connection brings. The window is small, as two of them share a software GPU.
 */
export async function newPlayer(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(() => expect(errors).toEqual([]));
  context.setDefaultTimeout(90_000);
  await page.goto(url);
  return page;
}

/** Waits until the lobby shows that stage. */
export const lobbyAt = (page: Page, stage: string) =>
  page.locator(`.carom-lobby[data-stage="${stage}"]`).waitFor({ state: "attached" });

/** The link that a lobby shows, by way of another player's network. */
export async function linkFrom(page: Page, network: BadNetwork): Promise<string> {
  const { pathname, search } = new URL(await page.getByRole("textbox", { name: "Link to this room" }).inputValue());
  return new URL(pathname + search, network.url).href;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
