import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { heading, holdFrames, SITE } from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";

const BUILD_WORKER = join(import.meta.dirname, "../apps/arcade/offline/build.js");
const FIRST_WORKER = readFileSync(join(import.meta.dirname, "fixtures/offline/first-worker.js"), "utf8");
/** A part that a page fetches only when it needs it, and that the next version lacks. */
const OLD_PART = "assets/part-0ld.js";

describe.skipIf(noBrowser)("the site, installed", () => {
  const copy = mkdtempSync(join(tmpdir(), "carom-site-"));
  const open = useSite(() => copy);
  beforeEach(() => {
    open.setOffline(false);
    cpSync(SITE, copy, { recursive: true });
  });
  afterAll(() => rmSync(copy, { recursive: true }));

  const buildWorker = () => execFileSync(process.execPath, [BUILD_WORKER, copy]);

  async function install() {
    const page = await open("", { serviceWorkers: "allow", prepare: holdFrames });
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100, timeout: 60_000 });
    return { page, home: page.url() };
  }

  it("can be installed, and opens pages that it has never seen while offline", async () => {
    const { page, home } = await install();
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    open.setOffline(true);
    await page.goto(`${home}survivor?seed=7`);
    await heading(page, "Survivor").waitFor();
    expect(page.url()).toMatch(/\/survivor\/\?.*seed=7/);
    await page.goto(`${home}examples/index.html?game=billiards`);
    await page.frameLocator("iframe").locator("canvas").waitFor();
    await page.goto(`${home}reference`);
    await page.goto(
      await page
        .getByRole("link", { name: "carom/pixi" })
        .first()
        .evaluate((link) => link.href),
    );
    await page.getByRole("link", { name: "showReplay" }).first().waitFor();
  });

  it.each([
    ["Workbox's", buildWorker],
    [
      "the first, hand-written",
      () => {
        const site = JSON.stringify({ version: "first", files: ["./", `./${OLD_PART}`] });
        writeFileSync(join(copy, "worker.js"), `const SITE = ${site};\n${FIRST_WORKER}`);
      },
    ],
  ])("goes from %s worker to a new version at the next visit, and breaks no open tab", async (_, writeWorker) => {
    writeFileSync(join(copy, OLD_PART), "old part");
    writeWorker();
    const { page, home } = await install();
    await page.evaluate(async () => {
      await caches.open("carom https://example.test/another-site/ first");
      navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { isUpdated: true });
    });

    rmSync(join(copy, OLD_PART));
    const survivor = join(copy, "survivor/index.html");
    writeFileSync(survivor, readFileSync(survivor, "utf8").replace("Survivor · Carom", "Survivor, anew"));
    buildWorker();
    async function titleOfVisit() {
      await page.evaluate(() => {
        document.querySelector("iframe")?.remove();
        document.body.append(Object.assign(document.createElement("iframe"), { src: "survivor/" }));
      });
      await heading(page.frameLocator("iframe"), "Survivor").waitFor();
      return page.frames()[1].title();
    }
    expect(await titleOfVisit()).toBe("Survivor, anew");
    const isActive = () => window.isUpdated && navigator.serviceWorker.controller.state === "activated";
    await page.waitForFunction(isActive, null, { polling: 100, timeout: 60_000 });

    open.setOffline(true);
    expect(await titleOfVisit()).toBe("Survivor, anew");
    expect(await page.evaluate(async (part) => (await fetch(part)).text(), OLD_PART)).toBe("old part");
    expect((await page.evaluate(() => caches.keys())).sort()).toEqual([
      "carom https://example.test/another-site/ first",
      `carom-outgoing-${home}`,
      `workbox-precache-v2-${home}`,
    ]);
  });
});
