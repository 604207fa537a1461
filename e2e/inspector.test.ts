import { createWorld, Position, read, select, step } from "carom";
import { describe, expect, it } from "vitest";
import { classic, Missile } from "../apps/missile-defence/src/rules/index.ts";
import { button, GAME, holdFrames, SITE, showing, tickOf } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";

const reportIn = (page) => page.getByRole("complementary", { name: "Inspector" }).textContent();

describe.skipIf(noBrowser)("the inspector", () => {
  const open = useSite(() => SITE);

  it("shows counts, times and the entity under the pointer, holds the game and steps it", async () => {
    const page = await open(GAME, { prepare: holdFrames, viewport: { width: 1200, height: 760 } });
    await showing(page, 0);
    await page.keyboard.press("KeyI");
    await page.evaluate(() => [advance(0), advance(7), advance(7)]);
    await button(page, "Hold").dispatchEvent("click");
    await page.evaluate(() => advance(7));
    expect(await tickOf(page)).toBe(14);
    await button(page, "Step").dispatchEvent("click");

    const twin = createWorld(classic, { seed: 7 });
    while (twin.tick < 15) step(twin, {});
    const [missile] = select(twin, Missile);
    const { x, y } = read(twin, missile, Position);
    const box = await page.locator("canvas").boundingBox();
    await page.mouse.move(box.x + (x * box.width) / 600, box.y + (y * box.width) / 600);
    await page.evaluate(() => advance(7));
    const report = await reportIn(page);
    expect(report).toMatch(new RegExp(`Entity +${missile}\n  Position\n    x +${x}\n    y +${y}\n`));
    expect(report).toMatch(new RegExp(`Tick +15\n[^]*  Missile +${select(twin, Missile).length}\n`));
    expect(report).toMatch(/when +[\d.]+ ms\n {2}steer +[\d.]+ ms\n[\s\S]* {2}collisions +[\d.]+ ms/);
    expect((await coloursOf(page, 600))(x + 10, y)).toBe("#b84dff");

    await page.keyboard.press("KeyI");
    await page.evaluate(() => [advance(0), advance(3)]);
    expect([await page.getByRole("complementary").count(), await tickOf(page)]).toEqual([0, 18]);
  });

  it.each([
    ["survivor", /Zombie +10\n/],
    ["battleship", /Hull +5\n/],
  ])("opens on the same key in %s", async (game, count) => {
    const page = await open(`${game}/?mode=classic&seed=7`);
    await page.locator("[data-tick]").waitFor({ state: "attached" });
    await page.keyboard.press("KeyI");
    expect(await reportIn(page)).toMatch(count);
  });
});
