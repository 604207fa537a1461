// What the shell promises in every game: no game is lost, no press strays, and a score means what it says.
import { createWorld, record, replayToLink, step } from "carom";
import { describe, expect, it } from "vitest";
import * as battleship from "../apps/battleship/src/rules/index.ts";
import {
  advance,
  button,
  GAME,
  heading,
  holdFrames,
  message,
  playOut,
  SITE,
  showing,
  tickOf,
} from "./support/arcade.ts";
import { noBrowser, useSite } from "./support/browser.ts";

const TODAY = "2031-05-20";
const DAILY = "battleship/?mode=daily&seed=daily";
/** Longer than a card takes to arrive, or a press to stop echoing. */
const MOMENT = 1000;

const card = (page) => page.getByRole("dialog").textContent();
const footer = (page) => page.locator("footer").textContent();
const choose = (page, name) => page.getByRole("dialog").getByRole("button", { name }).dispatchEvent("click");
const fleetOf = (seed) =>
  battleship.shipsOf(createWorld(battleship.daily, { seed }), "enemy").flatMap(({ posns }) => posns);
const firstRow = (count) => Array.from({ length: count }, (_, x) => ({ x, y: 0 }));

/** By the grid that screen readers get. */
function fire(page, cells) {
  return page.evaluate((all) => {
    for (const { x, y } of all) {
      document.querySelector("[role=grid]").querySelectorAll("button")[10 * y + x].click();
      window.advance(2);
    }
  }, cells);
}

async function ready(page) {
  await page.locator("[data-tick]").waitFor({ state: "attached" });
  await advance(page, 0);
  return page;
}

/** Goes to another address in the same tab. */
async function go(page, path) {
  await page.goto(new URL(`../${path}`, page.url()).href);
  return ready(page);
}

/** The day is `localStorage.day`, or else `TODAY`. */
async function prepare(page) {
  await holdFrames(page, 28);
  await page.addInitScript((day) => {
    const { now } = Date;
    Date.now = () => Date.parse(`${localStorage.day ?? day}T10:00Z`) + (now() % 3_600_000) / 1000;
  }, TODAY);
}

describe.skipIf(noBrowser)("the shell", () => {
  const site = useSite(() => SITE);
  const open = async (path, visit) =>
    ready(await site(path, { viewport: { width: 500, height: 600 }, prepare, ...visit }));

  async function anotherTab(page, path) {
    const tab = await page.context().newPage();
    await prepare(tab);
    await tab.goto(new URL(`../${path}`, page.url()).href);
    return ready(tab);
  }

  describe("never loses a game without asking", () => {
    it("keeps today's game through a friend's link to another day's, and offers it first", async () => {
      const page = await open(DAILY);
      await fire(page, firstRow(5));
      await choose(await go(page, "battleship/?mode=daily&seed=2031-05-19"), "Play 2031-05-19");
      await fire(await ready(page), firstRow(1));
      await choose(await go(page, "battleship/"), "New game");
      expect(await page.locator(".carom-choices > button").allTextContents()).toEqual([
        `Continue Daily of ${TODAY}, 5 shots in`,
        "Continue Daily of 2031-05-19, 1 shot in",
      ]);
      await page.keyboard.press("Enter");
      expect(await tickOf(page)).toBe(5);
    });

    it("has an older tab follow the newer, and mutes both", async () => {
      const older = await open(DAILY);
      await fire(older, firstRow(2));
      const newer = await anotherTab(older, DAILY);
      await choose(newer, "Resume");
      await advance(newer, 0);
      await fire(newer, firstRow(5));
      await heading(older, "Played on in another tab").waitFor();
      await choose(older, "Resume");
      await showing(older, 5);
      await newer.keyboard.press("KeyM");
      await older.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    });

    it("asks before a restart, and does not bring back what was given up", async () => {
      const page = await open("battleship/?mode=classic&seed=7");
      await fire(page, firstRow(3));
      await page.keyboard.press("Escape");
      await choose(page, "Restart");
      await choose(page, "Keep playing");
      expect(await tickOf(page)).toBe(3);
      await page.keyboard.press("Escape");
      for (const _ of ["once", "and confirmed"]) await choose(page, "Restart");
      await page.reload();
      expect([await tickOf(await ready(page)), await page.getByRole("dialog").count()]).toEqual([0, 0]);
    });

    it("pauses on losing the focus, and asks before R or leaving ends a run", async () => {
      const page = await open(GAME);
      await advance(page, 5);
      await page.evaluate(() => window.dispatchEvent(new Event("blur")));
      expect(await card(page)).toMatch(/^Paused/);
      const isLetGo = () => page.evaluate(() => window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
      await page.keyboard.press("KeyR");
      expect([await card(page), await tickOf(page), await isLetGo()]).toEqual([
        expect.stringMatching(/^Give up/),
        5,
        false,
      ]);
      await page.keyboard.press("KeyR");
      expect([await tickOf(page), await isLetGo(), await page.locator("footer a").count()]).toEqual([0, true, 0]);
    });

    it("pauses after seconds with no frame, unless the game has yet to move", async () => {
      const page = await open(GAME);
      for (const ticks of [6 * 28, 3]) await advance(page, ticks);
      expect([await page.getByRole("dialog").count(), await tickOf(page)]).toEqual([0, 3]);
      await advance(page, 6 * 28);
      expect([await card(page), await tickOf(page)]).toEqual([expect.stringMatching(/^Paused/), 3]);
    });

    it("keeps a fleet that is being placed, and its level, over a reload", async () => {
      const page = await open("battleship/?mode=versus");
      await page.getByRole("radio", { name: "Easy" }).dispatchEvent("click");
      await choose(page, /^Play$/);
      await advance(page, 0);
      await page.keyboard.press("KeyS");
      await advance(page, 2);
      const placed = await message(page);
      await page.reload();
      expect(await card(await ready(page))).toMatch(/^Game in progressVersus \(easy\)/);
      await choose(page, "Resume");
      await advance(page, 0);
      expect([placed, await message(page)]).toEqual([expect.stringMatching(/^Carrier: [A-J]\d+ to/), placed]);
    });

    it("says when storage is full", async () => {
      const page = await open(DAILY);
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
      await fire(page, firstRow(2));
      expect([await footer(page), await tickOf(page)]).toEqual([expect.stringMatching(/^Not being saved/), 2]);
    });
  });

  describe("keeps a press to its own screen", () => {
    it("does not let Enter that is hammered choose on the end card, until it has been left alone", async () => {
      const page = await open(GAME);
      await playOut(page);
      // In the page, so that a busy machine cannot space them out.
      await page.evaluate(async () => {
        for (let i = 0; i < 8; i++) {
          document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { key: "Enter", code: "Enter", bubbles: true }),
          );
          await new Promise((resolve) => setTimeout(resolve, 200));
        }
      });
      expect(await card(page)).toMatch(/^Game over/);
      await page.waitForTimeout(MOMENT);
      await page.keyboard.press("Enter");
      await showing(page, 0);
    });

    it("fires no shot for a double click on Play, but does for a click that comes later", async () => {
      const page = await open("battleship/?mode=classic");
      const { x, y, width, height } = await button(page, "Play").boundingBox();
      const spot = [x + width / 2, y + height / 2];
      await page.mouse.dblclick(...spot);
      for (const ticks of [0, 3]) await advance(page, ticks);
      expect([await page.getByRole("dialog").count(), await tickOf(page)]).toEqual([0, 0]);
      await page.waitForTimeout(MOMENT);
      await page.mouse.click(...spot);
      await advance(page, 3);
      expect(await tickOf(page)).toBe(1);
    });
  });

  describe("has scores that mean what they say", () => {
    it("counts one try a day, keeps its result to copy, and counts the streak", async () => {
      const page = await open(DAILY);
      const misses = firstRow(10)
        .filter(({ x }) => !fleetOf(TODAY).some((cell) => cell.x === x && cell.y === 0))
        .slice(0, 2);
      await fire(page, [...misses, ...fleetOf(TODAY)]);
      expect(await card(page)).toMatch(/Streak: 1 day · Next game in 14 h 0 min.*New best!19 shots/);
      await choose(page, "Copy link");
      expect(await page.getByRole("alert").textContent()).toMatch(/gives away the fleet/);

      expect(await card(await go(page, DAILY))).toMatch(/Fleet sunk in 19 shots/);
      await choose(page, "Practise");
      await fire(await ready(page), fleetOf(TODAY));
      expect(await card(page)).toMatch(/Not scored: you have seen the fleet.*Best19 shots/);
      await choose(page, "Copy result");
      expect(await page.getByRole("textbox").inputValue()).toMatch(/^Practice, not a first try/);

      await choose(await go(page, "battleship/"), "Today's result");
      await choose(page, "Copy result");
      expect(await page.getByRole("textbox").inputValue()).toMatch(/^Battleship 2031-05-20.*19 shots/s);

      // The start screen is left open overnight.
      await choose(page, "New game");
      await page.evaluate(() => localStorage.setItem("day", "2031-05-21"));
      await button(page, "Play").dispatchEvent("click");
      await advance(page, 0);
      await fire(page, fleetOf("2031-05-21"));
      expect(await card(page)).toMatch(/Streak: 2 days.*New best!17 shots/);
    });

    it("counts a hint as a shot, once, and has no confetti for a loss to the computer", async () => {
      const page = await open("battleship/?mode=classic&seed=7");
      await button(page, "Hint +1").dispatchEvent("click");
      await advance(page, 2);
      await choose(await go(page, "battleship/?mode=classic&seed=7"), "Resume");
      await advance(page, 0);
      await button(page, "Hint +1").dispatchEvent("click");
      await advance(page, 2);
      const cells = Array.from({ length: 100 }, (_, at) => ({ x: at % 10, y: Math.floor(at / 10) }));
      const misses = cells.filter(({ x, y }) => !fleetOf("7").some((cell) => cell.x === x && cell.y === y));
      await fire(page, [...misses, ...fleetOf("7")]);
      expect(await card(page)).toMatch(/It took 101 shots, counting 1 hint. The computer beat you.*New best!101 shots/);
      expect(await page.locator(".confetti").count()).toBe(0);
    });

    it("names an earlier day, sets a friend's result beside the player's, and refuses a day to come", async () => {
      const page = await open(`battleship/?mode=daily&seed=2031-05-19&friend=${"m".repeat(20)}`);
      await choose(page, "Play 2031-05-19");
      await fire(await ready(page), fleetOf("2031-05-19"));
      expect(await card(page)).toMatch(
        /The game of 2031-05-19.*You: 17Friend: 20You beat your friend by 3Today's is open/,
      );
      await choose(page, "Copy result");
      expect(await page.getByRole("textbox").inputValue()).toMatch(/seed=2031-05-19&friend=[hs]{17}$/);
      await choose(page, "Play today's");
      expect(await footer(page)).toContain(`Seed ${TODAY}`);
      expect(await card(await go(page, "battleship/?mode=daily&seed=2031-05-21"))).toMatch(
        /has not come yet.*Mon17Tue–/,
      );
    });

    it("keeps today's fleet from the other modes, and asks before a friend's replay shows it", async () => {
      const page = await open("battleship/?mode=classic");
      await choose(page, "Today's seed");
      expect(await footer(page)).toContain(`Seed ${TODAY} classic`);
      const world = createWorld(battleship.daily, { seed: TODAY });
      const recording = record(world);
      for (const shot of fleetOf(TODAY)) step(world, { shot });
      await page.goto(new URL(replayToLink(recording.replay(), "./"), page.url()).href);
      expect(await card(page)).toMatch(/^Play it first/);
      await choose(page, "Watch anyway");
      expect(await footer(await go(page, DAILY))).toMatch(/^Not scored/);
    });

    it("enters no score of 0, and none of a run that was stepped in the inspector", async () => {
      const page = await open(GAME);
      await playOut(page);
      expect(await card(page)).not.toMatch(/best/i);
      await choose(page, "Play again");
      await page.keyboard.press("KeyP");
      await choose(page, "Inspect");
      await button(page, "Step").dispatchEvent("click");
      for (const ticks of [0, 3]) await advance(page, ticks);
      expect([await tickOf(page), await footer(page)]).toEqual([
        1,
        expect.stringMatching(/^Not scored: it was stepped/),
      ]);
    });

    it("remembers the mode and its settings, and shows their best, older rules' too", async () => {
      const page = await open("survivor/?mode=practice&settings=3");
      await page.evaluate(() => {
        for (const [key, score] of [
          ["practice/3/a", 18],
          ["practice@2/3/b", 12],
        ]) {
          localStorage.setItem(`carom/scores/survivor/${key}`, JSON.stringify({ version: 1, score, time: 1 }));
        }
      });
      await go(page, "survivor/");
      expect([await page.getByRole("textbox").inputValue(), await card(page)]).toEqual([
        "3",
        expect.stringMatching(/Best12 movesUnder earlier rules18 moves/),
      ]);
      await choose(page, /^Play$/);
      expect(await footer(page)).toMatch(/^Best 12 moves/);
    });
  });

  it("resumes a game that was paused and stepped, by the inspector's Run or by its own Resume", async () => {
    const page = await open(GAME);
    for (const [round, name] of ["Run", "Resume"].entries()) {
      await page.keyboard.press("KeyP");
      await choose(page, "Inspect");
      await button(page, "Step").dispatchEvent("click");
      for (const ticks of [0, 3]) await advance(page, ticks);
      await button(page, name).dispatchEvent("click");
      for (const ticks of [0, 3]) await advance(page, ticks);
      expect(await tickOf(page), name).toBe(4 * (round + 1));
    }
  });

  it.each([
    [1366, 650],
    [760, 640],
  ])("has all of Battleship's board in sight at %i × %i", async (width, height) => {
    for (const mode of ["daily", "versus"]) {
      const page = await open(`battleship/?mode=${mode}`, { viewport: { width, height } });
      for (const key of ["Enter", "KeyS", "Enter", ...Array(9).fill("ArrowDown"), "Enter"]) {
        await page.keyboard.press(key);
        await advance(page, 20);
      }
      const [board, room] = await Promise.all(["canvas", ".scene"].map((part) => page.locator(part).boundingBox()));
      expect(Math.max(room.y - board.y, board.y + board.height - room.y - room.height)).toBeLessThan(1);
    }
  });

  it("takes a tap on its tip as putting the tip away, and not as a shot", async () => {
    const page = await open("battleship/?mode=classic&seed=7", { hasTouch: true, isMobile: true });
    await page.locator(".primer").tap();
    await advance(page, 3);
    expect([await tickOf(page), await page.locator(".primer").isHidden()]).toEqual([0, true]);
  });

  it("starts in a sandboxed frame, which may use neither storage nor a worker", async () => {
    const page = await open(GAME);
    // Such a frame has no origin, so its scripts come as from another.
    await page.route("**/assets/**", async (route) =>
      route.fulfill({
        response: await route.fetch(),
        headers: {
          "access-control-allow-origin": "*",
          "content-type": route.request().url().endsWith("css") ? "text/css" : "text/javascript",
        },
      }),
    );
    await page.setContent(`<iframe sandbox="allow-scripts" src="${page.url()}" height="500"></iframe>`);
    await page.frameLocator("iframe").locator("[data-tick]").waitFor({ state: "attached" });
  });

  it("shows the controls before anything moves", async () => {
    const page = await open("missile-defence/?mode=classic");
    await advance(page, 5);
    expect([await card(page), await tickOf(page)]).toEqual([expect.stringMatching(/Turn.*Fire/), 0]);
  });

  it("puts the end card aside, and goes from a replay's own ending back to it", async () => {
    const page = await open(GAME);
    await playOut(page);
    await choose(page, "Put aside");
    expect(await page.getByRole("dialog").count()).toBe(0);
    await button(page, "Result").dispatchEvent("click");
    await choose(page, "Watch");
    await page.getByRole("slider").waitFor({ state: "attached" });
    await page.keyboard.press("End");
    await expect
      .poll(async () => [await advance(page, 1), await page.locator(".banner").textContent()][1])
      .toBe("Game over");
    await button(page, "Copy link").dispatchEvent("click");
    expect(await page.getByRole("textbox").inputValue()).toContain("#replay=");
    await button(page, "Result").dispatchEvent("click");
    await choose(page, "Watch");
    await button(page, "Take over from here").dispatchEvent("click");
    await page.keyboard.press("KeyP");
    expect(await footer(page)).toBe("Not scored: it was taken over from a replay. Seed 7");
  });
});
