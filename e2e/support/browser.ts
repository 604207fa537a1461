import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { PNG } from "pngjs";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { CHROMIUM, findProgram } from "./programs.ts";

const executablePath = findProgram(CHROMIUM);
export const noBrowser = executablePath === undefined;

/** Everything is served from a sub-path, so that any absolute link fails. */
const SUB_PATH = "/some/sub-path";

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}

/** The test fails on any console error, uncaught error or failed request in the page. */
export function failOnErrors(page: Page): void {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("response", (response) => response.status() >= 400 && errors.push(`${response.status()} ${response.url()}`));
  onTestFinished(() => expect(errors).toEqual([]));
}

export interface Visit extends BrowserContextOptions {
  /** Runs before the page loads. */
  readonly prepare?: (page: Page) => Promise<unknown>;
}

export interface Site {
  (path: string, visit?: Visit): Promise<Page>;
  /** Has the server drop every connection, or stop doing so. */
  setOffline(offline: boolean): void;
}

/**
 * Serves a folder, with any `headers`, and starts a browser for the enclosing suite. Returns a function that opens a
 * page of it, under `failOnErrors`.
 */
export function useSite(
  folder: () => string | Promise<string>,
  args: string[] = [],
  headers: Record<string, string> = {},
): Site {
  const server = createServer();
  let browser: Browser;
  let isOffline = false;

  beforeAll(async () => {
    const files = sirv(await folder(), { dev: true });
    server.on("request", (request, response) => {
      if (isOffline) return void request.socket.destroy();
      if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
      request.url = request.url.slice(SUB_PATH.length);
      response.setHeaders(new Map(Object.entries(headers)));
      files(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    browser = await launchChromium(args);
  });

  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  const open = async (path: string, { prepare, ...options }: Visit = {}) => {
    const context = await browser.newContext({
      viewport: { width: 800, height: 760 },
      serviceWorkers: "block",
      ...options,
    });
    const page = await context.newPage();
    failOnErrors(page);
    onTestFinished(() => page.context().close());
    await prepare?.(page);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/${path}`);
    return page;
  };
  return Object.assign(open, {
    setOffline(offline: boolean) {
      isOffline = offline;
    },
  });
}

/** What is on the screen now, as a function from a point of the scene to its "#rrggbb". A stretched one needs its height. */
export async function coloursOf(
  page: Page,
  sceneWidth: number,
  sceneHeight?: number,
): Promise<(x: number, y: number) => string> {
  const clip = await page.locator("canvas").boundingBox();
  if (!clip) throw new Error("The canvas is not on the screen.");
  const { data, width, height } = PNG.sync.read(await page.screenshot({ clip }));
  return (x, y) => {
    const at =
      4 *
      (Math.floor(sceneHeight ? (y * height) / sceneHeight : (y * width) / sceneWidth) * width +
        Math.floor((x * width) / sceneWidth));
    return `#${data.subarray(at, at + 3).toString("hex")}`;
  };
}
