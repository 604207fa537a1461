// What players kept from a release, in the built site.
import { readFileSync } from "node:fs";
import { replayFromLink } from "carom";
import { describe, expect, it } from "vitest";
import { button, heading, SITE, showing, tickOf, untilTick } from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";
import { STORED_LINKS } from "./support/stored-links.ts";

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../packages/shell/src/storage/fixtures/${name}.json`, import.meta.url), "utf8"));
const [FINISHED, IN_PROGRESS] = ["format-1", "format-1-in-progress"].map(stored);
const keeping = (storage) => (page) =>
  page.addInitScript((records) => {
    if (localStorage.length > 0) return;
    for (const [key, value] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(value));
  }, storage);
const frozenLoads = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => /\/0\.1\.0-/.test(name)).length);

describe.skipIf(noBrowser)("the built site", () => {
  const open = useSite(() => SITE);

  it.each(STORED_LINKS)("winds $name to its end and back, and takes it over", async ({ link, replay, isExample }) => {
    const page = await open(link, { viewport: { width: 500, height: 600 } });
    // Winding gets a few milliseconds of each frame, and a software GPU draws few frames.
    page.setDefaultTimeout(100_000);
    const [slider, { length }] = [page.getByRole("slider"), replay.inputs];
    const middle = Math.floor(length / 2);
    for (const tick of [length, middle]) {
      await slider.fill(String(tick));
      // An example's page has no tick of its own to wait for, so its viewer plays on from there.
      if (!isExample) await showing(page, tick);
    }
    if (isExample) {
      await slider.fill(String(length - 2));
      await button(page, "Play").click();
      await page.waitForFunction((end) => Number(document.querySelector("[type=range]").value) === end, length);
      await button(page, "Play").waitFor();
    }
    expect([await page.getByRole("alert").allTextContents(), await frozenLoads(page)]).toEqual([
      [],
      Number(replay.revision === 1),
    ]);
    if (isExample || /duel|together/.test(replay.game)) return;

    await button(page, "Take over from here").click();
    await heading(page, "Your turn").waitFor();
    expect(await tickOf(page)).toBe(middle);
    if (replay.game.startsWith("battleship")) return;
    await button(page, "Play").click();
    await untilTick(page, middle + 1);
  });

  it.each(["", "missile-defence/", "survivor/", "battleship/", "examples/play.html"])(
    "loads no frozen build for the page %j, whatever is stored",
    async (path) => {
      const page = await open(path, { prepare: keeping({ ...FINISHED, ...IN_PROGRESS }) });
      await page
        .locator("canvas")
        .nth(path === "" ? 2 : 0)
        .waitFor({ state: "attached" });
      if (/\/$/.test(path)) await page.getByRole("dialog").waitFor();
      expect(await frozenLoads(page)).toBe(0);
    },
  );

  it("plays the replay of a stored best score", async () => {
    const page = await open("survivor/?mode=practice", { prepare: keeping(FINISHED) });
    await page.getByRole("textbox").fill("3");
    await page.locator('a[href^="#replay="]').click();
    await button(page, "Take over from here").waitFor();
    await showing(page, replayFromLink(page.url()).inputs.length);
    expect([await page.getByRole("alert").count(), await frozenLoads(page)]).toEqual([0, 1]);
  });

  it("carries on a Battleship game in progress, which keeps its beginning", async () => {
    const before = replayFromLink(Object.values(IN_PROGRESS)[0].replay).inputs;
    const page = await open("battleship/?mode=classic", { prepare: keeping(IN_PROGRESS) });
    await heading(page, "Game in progress").waitFor();
    await button(page, "Resume").click();
    await expect
      .poll(
        async () => {
          for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
          return tickOf(page);
        },
        { timeout: 20_000 },
      )
      .toBeGreaterThan(before.length);
    const saves = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("/games/")));
    const after = saves.map(([, value]) => replayFromLink(JSON.parse(value).replay).inputs);
    expect(after.map((inputs) => inputs.slice(0, before.length))).toEqual([before]);
    expect(after[0].length).toBeGreaterThan(before.length);
  });
});
