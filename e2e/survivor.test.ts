import { checksum, createWorld, Position, playReplay, read, replayFromLink, select, step } from "carom";
import { describe, expect, it } from "vitest";
import { hunter, quitter } from "../apps/survivor/src/rules/fixtures/bot.ts";
import { classic, parseSettings, practice, Zombie } from "../apps/survivor/src/rules/index.ts";
import {
  button,
  copiedLink,
  heading,
  holdFrames,
  readouts,
  SITE,
  showing,
  tickOf,
  untilTick,
} from "./support/arcade.ts";
import { coloursOf, noBrowser, useSite } from "./support/browser.ts";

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
    await field.fill("12, 0;  5");
    await field.press("Enter");
    await untilTick(page, 2);
    expect(await readouts(page)).toEqual(["Zombies 12", "Eliminated 0"]);
    expect(await page.locator("footer a").getAttribute("href")).toMatch(/mode=classic.*&settings=12\+760\+5\+100$/);
  });

  it("draws the three kinds in their colours, and waits for the first move", async () => {
    const page = await open("survivor/?mode=classic&seed=7", held);
    await showing(page, 0);
    await page.evaluate(() => [advance(0), advance(2), advance(2)]);
    const twin = createWorld(classic, { seed: 7 });
    const { x, y } = read(twin, select(twin, Zombie)[0], Position);
    const at = await coloursOf(page, 800);
    expect([await tickOf(page), at(200, 400), at(600, 200), at(x, y)]).toEqual([4, "#3ddc97", "#ff5d5d", "#a78bfa"]);
  });

  it("is won with the arrows, and its link plays the same game", async () => {
    const page = await open("survivor/?mode=classic&seed=3&settings=2+400+10+100", held);
    const twin = createWorld(classic, { seed: 3, options: parseSettings("2 400") });
    await playOut(page, twin, hunter, ARROWS);
    expect([await heading(page, "YOU WIN!").isVisible(), await readouts(page)]).toEqual([
      true,
      ["Zombies 0", "Eliminated 2"],
    ]);
    const link = await copiedLink(page);
    expect(checksum(playReplay(classic, replayFromLink(link)))).toBe(checksum(twin));

    const watcher = await open(link.slice(link.indexOf("survivor/")));
    await watcher.getByRole("slider").fill(String(twin.tick));
    await showing(watcher, twin.tick);
    expect(await readouts(watcher)).toEqual(["Zombies 0", "Eliminated 2"]);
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
    await playOut(page, createWorld(practice, { seed: 7, options: { zombies: 30 } }), hunter, ARROWS);
    expect([await heading(page, "YOU WIN!").isVisible(), await readouts(page)]).toEqual([
      true,
      ["Zombies 29", "Eliminated 1"],
    ]);
  });

  it("shows a link's bad settings in the prompt", async () => {
    const page = await open("survivor/?mode=classic&seed=7&settings=10+20");
    expect(await page.getByRole("alert").textContent()).toMatch("The box size, “20”, is less than the least, 40.");
    expect(await page.getByRole("textbox", { name: PROMPT }).inputValue()).toBe("10 20");
  });

  it("goes on answering with 10,000 zombies and ticks of a millisecond", async () => {
    const page = await open("survivor/?mode=classic&seed=7&settings=10000+760+1+1");
    await untilTick(page, 1);
    await page.keyboard.press("ArrowDown");
    await page
      .getByRole("status")
      .getByText(/^[1-9]\d{1,2}$/)
      .waitFor();
    await button(page, "Pause").click();
    expect(await heading(page, "Paused").isVisible()).toBe(true);
  });
});
