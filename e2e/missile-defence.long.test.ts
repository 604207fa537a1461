import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createWorld, Position, read, select, step } from "carom";
import { describe, expect, it } from "vitest";
import { Bullet, classic, Defender, healthOf, isOver, Missile } from "../apps/missile-defence/src/rules/index.ts";
import { arrived, GAME, heading, holdFrames, readouts, SITE, tickOf, untilTick } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";

it("names its dependencies' licences in the built site", () => {
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  expect(licences).toMatch(/bitecs - 0\.4\.0 \(MPL-2\.0\)/);
  expect(licences).toMatch(/pixi\.js - .* \(MIT\)/);
  expect(readFileSync(join(SITE, "index.html"), "utf8")).toContain('href="licences.txt"');
});

describe.skipIf(noBrowser)("Missile Defence, built", () => {
  const open = useSite(() => SITE);

  it("is reached from the home page, and waits on a start screen that shows the controls", async () => {
    const page = await open("");
    await page.getByRole("link", { name: /^Missile Defence/ }).click();
    await page.getByRole("radio", { name: "Classic" }).check();
    expect(await page.getByRole("dialog").textContent()).toMatch(/←→Turn.*SpaceFire.*Pause/);
    expect([await tickOf(page), await readouts(page)]).toEqual([0, ["Health 5", "Score 0"]]);
    await page.getByRole("button", { name: "Play" }).click();
    await untilTick(page, 10);
    await page.getByRole("link", { name: /Arcade/ }).click();
    await page.getByRole("heading", { name: "Carom arcade" }).waitFor();
  });

  it("plays as its rules do: turns, fires, destroys a missile, loses health, ends, and starts again", async () => {
    const page = await open(GAME, { prepare: holdFrames });
    await page.locator("[data-tick]").waitFor({ state: "attached" });
    await page.evaluate(() => advance(0));

    // The same game runs here, to aim by and to compare with.
    const twin = createWorld(classic, { seed: 7 });
    const places = (kind) => select(twin, kind).map((entity) => read(twin, entity, Position));
    async function play(input = {}, ticks = 1) {
      if (input.turn) await page.keyboard.press(input.turn === "left" ? "ArrowLeft" : "ArrowRight");
      if (input.fire) await page.keyboard.press("Space");
      for (let i = 0; i < ticks && !isOver(twin); i++) step(twin, i === 0 ? input : {});
      await page.evaluate((count) => advance(count), ticks);
      expect(await readouts(page)).toEqual([`Health ${healthOf(twin)}`, `Score ${twin.state.score}`]);
      expect(await tickOf(page)).toBe(twin.tick);
    }

    await play({ turn: "right", fire: true }, 7);
    await play({}, 3);
    // A frame that falls exactly on a tick shows where that tick began.
    const at = await coloursOf(page, 600);
    expect([places(Defender), places(Bullet)]).toEqual([[{ x: 400, y: 590 }], [{ x: 300, y: 540 }]]);
    expect([at(372, 590), at(408, 590), at(412, 590), at(300, 545)]).toEqual([
      "#000000",
      "#000000",
      "#f6f2e8",
      "#000000",
    ]);
    expect(at(places(Missile)[0].x, 45)).toBe("#e0261c");

    const [target] = places(Missile);
    const offset = () => target.x - places(Defender)[0].x;
    while (Math.abs(offset()) > 10) await play({ turn: offset() < 0 ? "left" : "right" });
    await play({ fire: true });
    while (!isOver(twin)) await play({}, 7);
    expect(twin.state.score).toBeGreaterThan(0);
    expect(await page.getByRole("dialog").textContent()).toMatch(`Game overYou shot down ${twin.state.score} missile`);

    await arrived(page);
    await page.keyboard.press("Space");
    expect(await heading(page, "Game over").isVisible()).toBe(true);
    await page.keyboard.press("Enter");
    expect([await tickOf(page), await readouts(page)]).toEqual([0, ["Health 5", "Score 0"]]);
    await page.evaluate(() => [advance(0), advance(5)]);
    const again = await coloursOf(page, 600);
    expect([again(260, 590), again(300, 570), again(target.x, 20)]).toEqual(["#000000", "#f6f2e8", "#e0261c"]);
  });

  it("pauses by key, by button and when the tab is hidden, and resumes where it was", async () => {
    const page = await open(GAME, { prepare: holdFrames });
    await page.locator("[data-tick]").waitFor({ state: "attached" });
    const hide = () =>
      page.evaluate(() => {
        for (const value of [true, false]) {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }
      });
    const ways = [
      [() => page.keyboard.press("KeyP"), "KeyP"],
      [() => page.getByRole("button", { name: "Pause" }).dispatchEvent("click"), "Escape"],
      [hide, "Enter"],
    ];
    for (const [index, [pause, resumeKey]] of ways.entries()) {
      await page.evaluate(() => [advance(0), advance(4)]);
      await pause();
      await page.evaluate(() => advance(5 * 60 * 28));
      expect([await heading(page, "Paused").isVisible(), await tickOf(page)]).toEqual([true, 4 * (index + 1)]);
      await page.keyboard.press(resumeKey);
      expect(await page.getByRole("dialog").count()).toBe(0);
    }
  });

  it("shows a bad link's text as text, with a way to the game", async () => {
    const page = await open("missile-defence/?mode=<b>hard</b>");
    expect(await page.getByRole("dialog").textContent()).toContain("the mode “<b>hard</b>”");
    await page.getByRole("button", { name: "Go to the game" }).click();
    await heading(page, "Missile Defence").waitFor();
  });
});

describe.skipIf(noBrowser)("without WebGL", () => {
  const open = useSite(() => SITE, ["--disable-3d-apis"]);

  it("says so in plain words", async () => {
    const page = await open(GAME);
    expect(await page.getByRole("alert").textContent()).toMatch(/draws with WebGL, which this browser lacks/);
  });
});
