import { readFileSync } from "node:fs";
import {
  checksum,
  createPlayback,
  createWorld,
  emitted,
  Position,
  playReplay,
  read,
  replayFromLink,
  replayToLink,
  select,
  step,
} from "carom";
import { describe, expect, it } from "vitest";
import { hunter, quitter } from "../apps/survivor/src/rules/fixtures/bot.ts";
import { classic, GiftTaken, horde, parseSettings, practice, Zombie } from "../apps/survivor/src/rules/index.ts";
import { button, copiedLink, heading, holdFrames, message, readouts, SITE, showing, tickOf } from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";
import { withReleases } from "./support/stored-links.ts";

const PROMPT = "Enter the number of zombies, box size, move size, and sleep time:";
const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const WASD = { up: "KeyW", down: "KeyS", left: "KeyA", right: "KeyD" };
const held = { prepare: (page) => holdFrames(page, 10) };

/** Plays the same game here and in the page, to its end. */
async function playOut(page, twin, bot, keys) {
  await showing(page, 0);
  await page.evaluate(() => advance(0));
  for (let last = ""; !["won", "lost"].includes(twin.state.phase); ) {
    const { turn } = bot(twin);
    if (turn !== last) await page.keyboard.press(keys[turn]);
    last = turn;
    step(twin, { turn });
    await page.evaluate(() => advance(1));
  }
  expect(await tickOf(page)).toBe(twin.tick);
}

describe.skipIf(noBrowser)("Survivor, built", () => {
  const open = useSite(() => SITE);

  it("is reached from the home page, and keeps a bad answer beside a message that names it", async () => {
    const page = await open("");
    await page.getByRole("link", { name: /Survivor/ }).click();
    await page.getByRole("radio", { name: "Classic" }).check();
    const field = page.getByRole("textbox", { name: PROMPT });
    await field.fill("12 <b>wide</b>");
    await field.press("Enter");
    expect(await page.getByRole("alert").textContent()).toBe("The box size, “<b>wide</b>”, is not a whole number.");
    expect(await field.inputValue()).toBe("12 <b>wide</b>");
    await field.fill("2,500");
    await field.press("Enter");
    expect(await page.getByRole("alert").textContent()).toMatch("“2,500” could be one value or two.");
    await button(page, "Beginner").click();
    expect([await field.inputValue(), await page.getByRole("alert").count()]).toEqual(["3 400 2 50", 0]);
    await field.fill("12, 0;  5");
    await field.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await readouts(page)).toEqual(["Zombies 12", "Eliminated 0", "Moves 0"]);
    await page.reload();
    expect(await field.inputValue()).toBe("12 760 5 100");
  });

  it("draws the three kinds in their colours, and waits for the first move", async () => {
    const page = await open("survivor/?mode=classic&seed=7", held);
    await showing(page, 0);
    await page.evaluate(() => [advance(0), advance(2), advance(2)]);
    const twin = createWorld(classic, { seed: 7 });
    const { x, y } = read(twin, select(twin, Zombie)[0], Position);
    const at = await coloursOf(page, 800);
    expect([await tickOf(page), at(200, 400), at(600, 200), at(x, y)]).toEqual([0, "#3ddc97", "#ff5d5d", "#a78bfa"]);
  });

  it("is won with the arrows, and its link plays the same game", async () => {
    const page = await open("survivor/?mode=classic&seed=3&settings=2+400+10+100", held);
    const twin = createWorld(classic, { seed: 3, options: parseSettings("2 400") });
    await playOut(page, twin, hunter, ARROWS);
    expect([await heading(page, "YOU WIN!").isVisible(), await readouts(page)]).toEqual([
      true,
      ["Zombies 0", "Eliminated 2", `Moves ${twin.tick}`],
    ]);
    const link = await copiedLink(page);
    expect(checksum(playReplay(classic, replayFromLink(link)))).toBe(checksum(twin));

    const watcher = await open(link.slice(link.indexOf("survivor/")));
    await watcher.getByRole("slider").fill(String(twin.tick));
    await showing(watcher, twin.tick);
    expect(await readouts(watcher)).toEqual(["Zombies 0", "Eliminated 2", `Moves ${twin.tick}`]);
  });

  it("is lost with WASD", async () => {
    const page = await open("survivor/?mode=classic&seed=7", held);
    await playOut(page, createWorld(classic, { seed: 7 }), quitter, WASD);
    expect(await heading(page, "YOU LOSE!").isVisible()).toBe(true);
  });

  it("asks only for the zombies in Practice, which is won at the first", async () => {
    const page = await open("survivor/?seed=7", held);
    await page.getByRole("radio", { name: "Practice" }).dispatchEvent("click");
    await page.getByRole("textbox", { name: "Enter the number of zombies:" }).fill("30");
    await button(page, "Play").dispatchEvent("click");
    const twin = createWorld(practice, { seed: 7, options: { zombies: 30 } });
    await playOut(page, twin, hunter, ARROWS);
    expect([await heading(page, "YOU WIN!").isVisible(), await readouts(page)]).toEqual([
      true,
      ["Zombies 29", "Eliminated 1", `Moves ${twin.tick}`],
    ]);
  });

  it("shows a link's bad settings in the prompt", async () => {
    const page = await open("survivor/?mode=classic&seed=7&settings=10+20");
    expect(await page.getByRole("alert").textContent()).toMatch("The box size, “20”, is less than the least, 40.");
    expect(await page.getByRole("textbox", { name: PROMPT }).inputValue()).toBe("10 20");
  });

  it("goes on answering with 10,000 zombies and ticks of a millisecond", async () => {
    const page = await open("survivor/?mode=classic&seed=7&settings=10000+760+1+1");
    await showing(page, 0);
    await page.keyboard.press("ArrowDown");
    await page
      .getByRole("status")
      .filter({ hasText: "Eliminated" })
      .getByText(/^[1-9]\d{1,2}$/)
      .waitFor();
    await button(page, "Pause").click();
    expect(await heading(page, "Paused").isVisible()).toBe(true);
  });

  /** Horde's stored replay, stopped a tick before something first holds. */
  async function watchUpTo(holds) {
    const file = new URL("../apps/survivor/src/rules/fixtures/horde-2.link", import.meta.url);
    const stored = replayFromLink(readFileSync(file, "utf8"));
    const playback = createPlayback(await withReleases(horde, stored), stored);
    while (!holds(playback.world)) expect(playback.advance()).toBe(true);
    const { replay, tick } = playback;
    const page = await open(replayToLink(replay, "survivor/"), { prepare: (opened) => holdFrames(opened, 30) });
    await page.getByRole("slider").fill(String(tick - 1));
    await expect.poll(async () => [await page.evaluate(() => advance(1)), await tickOf(page)][1]).toBe(tick - 1);
    return page;
  }

  it("says that a shield was taken in Horde", async () => {
    const page = await watchUpTo((world) => emitted(world, GiftTaken).some(({ gift }) => gift === "shield"));
    await button(page, "Play").dispatchEvent("click");
    await page.evaluate(() => [advance(0), advance(2)]);
    expect(await message(page)).toMatch(/Shield taken: you have \d shields?/);
  });

  it("waits for an upgrade between Horde's levels, and takes none from a press that came too soon", async () => {
    const page = await watchUpTo((world) => world.state.offer.length > 0);
    for (const name of ["Step forward", "Take over from here", "Play"]) {
      await button(page, name).dispatchEvent("click");
      await page.evaluate(() => advance(0));
    }
    await page.keyboard.press("Digit1");
    await page.evaluate(() => [advance(7), advance(7), advance(7), advance(7)]);
    const cards = page.getByRole("group", { name: "Upgrades" }).getByRole("button", { disabled: false });
    expect([await cards.count(), (await readouts(page))[0]]).toEqual([3, "Level 1"]);
    const name = await cards.nth(1).locator("b").textContent();
    await page.keyboard.press("Digit2");
    await page.evaluate(() => advance(2));
    expect([await cards.count(), (await readouts(page))[0], await message(page)]).toEqual([
      0,
      "Level 2",
      `Upgrade: ${name}`,
    ]);
  });
});
