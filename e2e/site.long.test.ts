import { gzipSync } from "node:zlib";
import { createWorld } from "carom";
import { describe, expect, it } from "vitest";
import { daily, posnName, shipsOf } from "../apps/battleship/src/rules/index.ts";
import {
  button,
  GAME,
  heading,
  holdFrames,
  message,
  playOut,
  readouts,
  SITE,
  showing,
  tickOf,
} from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";

const GAMES = ["missile-defence", "survivor", "battleship"];

describe.skipIf(noBrowser)("the built site", () => {
  const open = useSite(() => SITE);

  it("shows each game playing itself, unless the visitor asks for less motion", async () => {
    const changes = async (page) => {
      await page.locator("canvas").nth(2).waitFor();
      const [first] = [await page.screenshot(), await page.waitForTimeout(700)];
      return !first.equals(await page.screenshot());
    };
    const page = await open("");
    expect(await changes(page)).toBe(true);
    await page.getByRole("link", { name: "See the code" }).first().click();
    await page.getByText('name: "missile-defence/siege"').waitFor();
    expect(await changes(await open("", { reducedMotion: "reduce" }))).toBe(false);
  });

  it.each(GAMES)("loads %s in under 300 kB gzipped, sound included, from its own origin alone", async (game) => {
    const responses = [];
    const page = await open(`${game}/`, {
      prepare: async (opened) => opened.on("response", (one) => responses.push(one)),
    });
    await page.getByRole("dialog").waitFor();
    await page.keyboard.press("Enter");
    await expect.poll(() => responses.some((one) => /zzfx/i.test(one.url())), { timeout: 30_000 }).toBe(true);
    const sizes = await Promise.all(responses.map(async (one) => gzipSync(await one.body()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
    expect([...new Set(responses.map((one) => new URL(one.url()).origin))]).toEqual([new URL(page.url()).origin]);
  });

  it.each(GAMES)("has memory, textures and buffers flat over fifty restarts of %s", async (game) => {
    const countObjects = (page) =>
      page.addInitScript(() => {
        window.held = { Texture: 0, Buffer: 0 };
        for (const kind of Object.keys(window.held)) {
          for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
            const original = WebGL2RenderingContext.prototype[verb + kind];
            WebGL2RenderingContext.prototype[verb + kind] = function (...given) {
              window.held[kind] += change;
              return original.apply(this, given);
            };
          }
        }
      });
    const page = await open(`${game}/?seed=7`, {
      viewport: { width: 300, height: 500 },
      prepare: (opened) => Promise.all([holdFrames(opened), countObjects(opened)]),
    });
    await button(page, "Play").dispatchEvent("click");
    const session = await page.context().newCDPSession(page);
    async function after(restarts) {
      const held = await page.evaluate((count) => {
        const click = (text) =>
          [...document.querySelectorAll("button")].find((one) => one.textContent === text).click();
        for (let i = 0; i < count; i++) [click("Pause"), click("Restart"), advance(0)];
        return window.held;
      }, restarts);
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
      return { held, bytes: usedSize + backingStorageSize };
    }
    // Now and then the browser holds the last world until the next restart. A leak would be in every reading.
    const leastAfter = async (restarts) =>
      [await after(restarts), await after(1), await after(1)].sort((a, b) => a.bytes - b.bytes)[0];
    const [early, late] = [await leastAfter(20), await leastAfter(50)];
    expect(late.held).toEqual(early.held);
    expect(late.bytes - early.bytes).toBeLessThan(1_000_000);
  });

  it("plays sounds, until it is muted, and remembers that", async () => {
    const countSounds = (page) =>
      page.addInitScript(() => {
        window.sounds = 0;
        AudioBufferSourceNode.prototype.start = () => window.sounds++;
      });
    const page = await open(GAME, { prepare: countSounds });
    const fire = async () => [await page.keyboard.press("Space"), await page.evaluate("sounds")][1];
    await expect.poll(fire, { timeout: 30_000 }).toBeGreaterThan(0);
    await page.keyboard.press("KeyM");
    await page.reload();
    await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    for (const until = (await tickOf(page)) + 30; (await tickOf(page)) < until; ) expect(await fire()).toBe(0);
  });

  it("has Battleship's daily game read out, hinted, kept over a reload, scored and summed up for a chat", async () => {
    const fixDate = (page) => page.clock.setFixedTime("2031-03-10T12:00:00Z");
    const page = await open("battleship/", { prepare: fixDate, permissions: ["clipboard-read", "clipboard-write"] });
    await button(page, "Play").click();
    const [first, ...rest] = shipsOf(createWorld(daily, { seed: "2031-03-10" }), "enemy").flatMap(({ posns }) => posns);
    const cell = (posn) =>
      page
        .getByRole("grid", { name: "Enemy waters" })
        .getByRole("button", { name: new RegExp(`^${posnName(posn)}\\b`) });
    async function fire(posn, tick) {
      await cell(posn).press("Enter");
      await showing(page, tick);
    }
    await fire(first, 1);
    await page.keyboard.press("KeyH");
    await showing(page, 2);
    expect([await cell(first).getAttribute("aria-label"), await message(page)]).toEqual([
      `${posnName(first)}, hit`,
      expect.stringMatching(/Best: [A-J]\d+\.$/),
    ]);
    const [, column, row] = (await message(page)).match(/Best: (.)(\d+)/);
    const best = { x: "ABCDEFGHIJ".indexOf(column), y: row - 1 };
    await page.keyboard.press(best.x > 0 ? "ArrowLeft" : "ArrowRight");
    await cell({ x: best.x + (best.x > 0 ? -1 : 1), y: best.y })
      .and(page.locator(":focus"))
      .waitFor();

    await page.reload();
    await button(page, "Resume").click();
    expect(await readouts(page)).toEqual(["Shots 2", "Ships left 5"]);
    for (const [index, posn] of rest.entries()) await fire(posn, 3 + index);
    expect(await page.getByRole("dialog").textContent()).toMatch(
      /^You beat the computer by \d\dFleet sunk in 18 shots, counting 1 hint\..*You: 18Computer: \d\d.*New best!18 shots/,
    );
    await button(page, "Copy result").click();
    await page.getByText("Result copied.").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Battleship 2031-03-10: 18 shots, counting 1 hint\. I beat the computer by \d\d\.\n🟧🟧🟧🟧💥🟧🟧🟧💥🟧\n.*💥💡\nhttp.*\?mode=daily&seed=2031-03-10&friend=[hs]{17}q$/u,
    );

    await page.reload();
    await heading(page, "Battleship").waitFor();
    await page.getByRole("link", { name: "18 shots", exact: true }).click();
    const position = page.getByRole("slider", { name: "Position" });
    await expect.poll(() => position.getAttribute("aria-valuetext")).toMatch(/^Move\s+\d+ \/ 18$/);
  });

  it("plays on where storage is blocked", async () => {
    const block = (page) =>
      page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        }),
      );
    const page = await open("survivor/?mode=practice&seed=7&settings=9000+", {
      prepare: (opened) => Promise.all([holdFrames(opened, 10), block(opened)]),
    });
    await page.locator("[data-tick]").waitFor({ state: "attached" });
    await page.keyboard.press("ArrowUp");
    await playOut(page);
    expect(await page.getByRole("dialog").textContent()).toMatch(/YOU WIN!.*New best!\d+ moves?/);
  });
});
